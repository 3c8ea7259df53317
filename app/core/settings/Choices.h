#pragma once

#include "app/core/settings/Setting.h"

namespace gravwall {

/// The values, with all that differs between `from` and `to` as it is in `to`.
Values withDiffApplied(Values values, const Values& from, const Values& to);

/// What has been chosen on the settings screen. A preset lies over the operator's own values, and leaves them whole.
struct Choices {
    Values own{};
    QString preset{};      ///< Empty while none is in use.
    Values presetValues{}; ///< All that the preset says, but for what has been chosen since.
    /// Values that an import has brought from an operator's file. They lie beneath this wall's file, and no key is both
    /// here and in `own`.
    Values inherited{};

    /// The own values, with the preset's over them.
    [[nodiscard]] Values inForce() const;
    /// These choices, with all that differs between `from` and `to` as it is in `to`.
    [[nodiscard]] Choices withDiffApplied(const Choices& from, const Choices& to) const;

    bool operator==(const Choices&) const = default;
};

} // namespace gravwall
