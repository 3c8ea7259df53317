#pragma once

#include "app/cli/MachineChecks.h"
#include "app/core/platform/Firewall.h"
#include "app/core/settings/OperatorFile.h"

namespace gravwall {

/// For each port that the wall opens to other machines, whether the firewall lets them reach `program`.
QList<Finding> checkFirewall(const Settings& settings, const SettingsSources& sources,
                             const platform::Firewall& firewall, const QString& program);

} // namespace gravwall
