#pragma once

#include "app/settings/Choices.h"
#include "app/settings/Key.h"

namespace gravwall {

/// The layers of settings. A later one overrides an earlier one, and the defaults lie under them all.
struct Settings {
    enum class Origin { Default, OperatorFile, Saved, Preset, CommandLine };

    Values operatorFile{};
    Choices saved{};
    Values onTrial{}; ///< Changes that are in force, and are saved only once they are confirmed.
    Values live{};    ///< From show control. They are never saved, and origin() looks through them.
    Values commandLine{};

    template <typename Type> Type operator[](const Key<Type>& key) const { return key.read(value(key)); }

    [[nodiscard]] QVariant value(const Setting& setting) const;
    [[nodiscard]] Origin origin(const Setting& setting) const;
    /// What the operator's file, or else the default, gives.
    [[nodiscard]] QVariant beneathSaved(const Setting& setting) const;
    /// A message for each value in force that may not mean what it was typed for.
    [[nodiscard]] QStringList remarks() const;

    [[nodiscard]] Settings withoutLive() const { return {operatorFile, saved, onTrial, {}, commandLine}; }

    /// Makes a valid value the operator's own choice, which the preset in use then no longer hides.
    void choose(const Setting& setting, const QVariant& value);
};

} // namespace gravwall
