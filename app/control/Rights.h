#pragma once

#include "app/settings/OperatorFile.h"

namespace gravwall {

/// Throws Forbidden unless the role is at least the one that is needed.
void require(Role role, Role needed);

/// For the verbs that can do no harm, which staff may use too.
void requireStaffOr(Role role, Role needed);

/// Why that role cannot change the setting, or empty.
QString whyRoleCannotChange(Role role, const Setting& setting);

/// Throws Forbidden if the valid value names a file that the role must not reach.
void requireReachable(Role role, const Setting& setting, const QVariant& value, const SettingsSources& sources);

} // namespace gravwall
