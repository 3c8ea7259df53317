#include "app/core/settings/Settings.h"

namespace gravwall {

QVariant Settings::value(const Setting& setting) const {
    for (const Values* layer :
         {&commandLine, &live, &onTrial, &presetValues(), &saved.own, &operatorFile, &saved.inherited}) {
        if (layer->contains(setting.key)) {
            return layer->value(setting.key);
        }
    }
    return setting.fallback;
}

Settings::Origin Settings::origin(const Setting& setting) const {
    if (commandLine.contains(setting.key)) {
        return Origin::CommandLine;
    }
    if (presetValues().contains(setting.key)) {
        return Origin::Preset;
    }
    if (saved.own.contains(setting.key) || onTrial.contains(setting.key)) {
        return Origin::Saved;
    }
    return operatorFile.contains(setting.key)      ? Origin::OperatorFile
           : saved.inherited.contains(setting.key) ? Origin::Inherited
                                                   : Origin::Default;
}

bool Settings::readsAs(const Setting& setting, const QVariant& value) const {
    return value == setting.disclosed(this->value(setting));
}

QVariant Settings::beneathSaved(const Setting& setting) const {
    return operatorFile.value(setting.key, setting.fallback);
}

Remarks Settings::doubts() const {
    Remarks remarks;
    for (const Setting& row : SettingsTable::rows()) {
        if (const std::optional<Doubt> doubt = row.doubtAbout(value(row))) {
            remarks.append({row.key, doubt->remark});
        }
    }
    return remarks;
}

} // namespace gravwall
