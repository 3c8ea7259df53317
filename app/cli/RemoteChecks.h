#pragma once

#include "app/cli/MachineChecks.h"
#include "app/core/settings/OperatorFile.h"

namespace gravwall {

/// What `doctor` finds of the web remote: its ports, its certificates, and plain HTTP on a network. `urls` are those of
/// the running wall, and none if no wall runs. A running wall's faults are left to its own report.
QList<Finding> checkRemote(const Settings& settings, const SettingsSources& sources,
                           const std::optional<QStringList>& urls);

} // namespace gravwall
