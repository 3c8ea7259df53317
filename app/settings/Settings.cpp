#include "app/settings/Settings.h"

namespace gravwall {

QVariant Settings::value(const Setting& setting) const {
    for (const Values* layer : {&commandLine, &live, &onTrial, &presetValues(), &saved.own}) {
        if (layer->contains(setting.key)) {
            return layer->value(setting.key);
        }
    }
    return beneathSaved(setting);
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
    return operatorFile.contains(setting.key) ? Origin::OperatorFile : Origin::Default;
}

QVariant Settings::beneathSaved(const Setting& setting) const {
    return operatorFile.value(setting.key, setting.fallback);
}

QStringList Settings::remarks() const {
    QStringList messages;
    for (const Setting& row : SettingsTable::rows()) {
        if (const std::optional<Setting::Doubt> doubt = row.doubtAbout(value(row))) {
            messages.append(row.key + ": " + doubt->remark);
        }
    }
    return messages;
}

void Settings::choose(const Setting& setting, const QVariant& value) {
    saved.presetValues.remove(setting.key);
    // Moving a preset's picture must not move the venue's own, which comes back later.
    if (goesWithSubjectIn(saved.presetValues, setting)) {
        if (value != saved.own.value(setting.key, beneathSaved(setting))) {
            saved.presetValues.insert(setting.key, value);
        }
        return;
    }
    // A value that changes nothing is not kept, so that a later edit of the operator's file still counts.
    if (value == beneathSaved(setting)) {
        saved.own.remove(setting.key);
    } else {
        saved.own.insert(setting.key, value);
    }
}

bool goesWithSubjectIn(const Values& presetValues, const Setting& setting) {
    const auto isSubject = [&](const Setting& row) {
        return row.page == setting.page && row.inPresets == InPresets::Subject && presetValues.contains(row.key);
    };
    return setting.inPresets == InPresets::WithSubject && std::ranges::any_of(SettingsTable::rows(), isSubject);
}

} // namespace gravwall
