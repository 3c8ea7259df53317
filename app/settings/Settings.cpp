#include "app/settings/Settings.h"

#include "app/settings/SettingsTable.h"

namespace gravwall {

QVariant Settings::value(const QString& key) const {
    return commandLine.value(key, saved.value(key, beneathSaved(key)));
}

Settings::Origin Settings::origin(const QString& key) const {
    if (commandLine.contains(key)) {
        return Origin::CommandLine;
    }
    if (saved.contains(key)) {
        return Origin::Saved;
    }
    return operatorFile.contains(key) ? Origin::OperatorFile : Origin::Default;
}

QVariant Settings::beneathSaved(const QString& key) const {
    return operatorFile.value(key, SettingsTable::require(key).fallback);
}

std::optional<double> Settings::numberUnlessAuto(const QString& key) const {
    return text(key) == kAuto ? std::nullopt : std::optional(number(key));
}

} // namespace gravwall
