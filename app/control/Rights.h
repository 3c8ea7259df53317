#pragma once

#include "app/core/settings/OperatorFile.h"

namespace gravwall {

/// What a caller may ask for. Rights.cpp has the table of who may.
enum class Verb {
    ChangeByRoute,  ///< Any request but a GET, over HTTP or the local socket.
    ChangeSettings, ///< Each setting also declares the lowest role that may change it.
    Undo,
    EndTrial,
    ChoosePreset,
    LeavePreset,
    SavePreset,
    ChangePreset, ///< Update, rename or delete one.
    FollowCalendar,
    Hold,
    HoldForToday,
    Clean,
    Scatter,
    Restart,
    Quit,
    Calibrate,
    ReadLayout, ///< The controls on the glass, with their texts. A token may be among them.
    SetUp,
    ManageCredentials,
    Transfer, ///< Export, import, its undo, and the factory reset.
};

[[nodiscard]] bool may(Role role, Verb verb);

/// Throws Forbidden unless the role may use the verb.
void require(Role role, Verb verb);

/// Why that role cannot change the setting, or empty.
QString whyRoleCannotChange(Role role, const Setting& setting);

/// Throws Forbidden if the valid value names a file that the role must not reach.
void requireReachable(Role role, const Setting& setting, const QVariant& value, const SettingsSources& sources);

} // namespace gravwall
