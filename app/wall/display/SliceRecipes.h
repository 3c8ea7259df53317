#pragma once

#include "app/core/settings/Slices.h"

namespace gravwall {

/// What the wall can be shown on, in pixels.
struct WallOutputs {
    QSize present;
    /// The screens that a span would cover, from its top left. Empty if the wall is in a window or on a named screen.
    QList<QRect> screens{};
};

/// Works out the slices from a few numbers that a technician knows. Every door offers these same recipes.
struct SliceRecipe {
    struct Result {
        Slices slices;
        bool spans = false; ///< The slices are for all screens together.
    };

    QString name;
    const char* title;
    const char* help;
    std::vector<Setting> fields; ///< Each is a whole number.
    /// Takes a valid number for each field. Throws BadInput if the outputs cannot show that.
    Result (*make)(const QList<int>& numbers, const WallOutputs& outputs);
    /// The numbers that would have made these slices, if this recipe has.
    QList<int> (*guess)(const Slices& slices, const WallOutputs& outputs);

    /// The numbers from which it makes exactly these slices, if there are any.
    [[nodiscard]] std::optional<QList<int>> numbersFor(const Slices& slices, const WallOutputs& outputs) const;

    static const std::vector<SliceRecipe>& all();
    /// Throws BadInput with the nearest name.
    static const SliceRecipe& named(const QString& name);
};

} // namespace gravwall
