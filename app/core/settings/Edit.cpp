#include "app/core/settings/Edit.h"

#include "app/core/settings/Presets.h"
#include "app/core/settings/Subjects.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"

namespace gravwall {
namespace {

using namespace edits;

QVariant orBeneath(const QVariant& value, const Setting& setting, const Settings& settings) {
    return value.isNull() ? settings.beneathSaved(setting) : value;
}

/// The chosen preset's layer, and the passing one's if there is one.
QList<Values*> presetLayersOf(Settings& settings) {
    return settings.scheduled ? QList{&settings.saved.presetValues, &settings.scheduled->values}
                              : QList{&settings.saved.presetValues};
}

void makeOwn(Settings& settings, const Setting& setting, const QVariant& value) {
    for (Values* preset : presetLayersOf(settings)) {
        preset->remove(setting.key);
    }
    settings.saved.inherited.remove(setting.key);
    settings.onTrial.remove(setting.key);
    settings.live.remove(setting.key);
    if (orBeneath(value, setting, settings) == settings.beneathSaved(setting)) {
        settings.saved.own.remove(setting.key);
    } else {
        settings.saved.own.insert(setting.key, value);
    }
}

/// The file or the text that has just been chosen is shown in place of the other, which is kept.
void bringToFront(Settings& settings, const keys::PlacedKeys& placed, bool isText) {
    // A preset's other subject is blanked and not taken out, so that the venue's own stays safe beneath it.
    const QString other = (isText ? placed.file : placed.text).key;
    for (Values* preset : presetLayersOf(settings)) {
        if (preset->contains(other)) {
            preset->insert(other, "");
        }
    }
    if (showsText(placed, settings.withoutPreset()) != isText) {
        makeOwn(settings, placed.shows, isText ? "text" : "file");
    }
}

/// A choice that would otherwise have no effect brings another with it, unless that one is among the `named` keys.
void choose(Settings& settings, const Values& values, const QStringList& named) {
    const QVariant colours = values.value(keys::kOwnColours.key);
    if (!colours.isNull() && colours != settings.value(keys::kOwnColours) && !named.contains(keys::kPalette.key) &&
        !settings.commandLine.contains(keys::kPalette.key)) {
        makeOwn(settings, keys::kPalette, "custom");
    }
    for (auto value = values.begin(); value != values.end(); ++value) {
        makeOwn(settings, SettingsTable::require(value.key()), *value);
    }
    for (const keys::PlacedKeys* placed : {&keys::kPicture, &keys::kObstacle}) {
        const bool isText = !values.value(placed->text.key).toString().isEmpty();
        const bool isFile = !values.value(placed->file.key).toString().isEmpty();
        if (isText != isFile && !values.contains(placed->shows.key)) {
            bringToFront(settings, *placed, isText);
        }
    }
}

void carryOut(Settings& settings, const Choose& edit, Lifetime lifetime) {
    if (lifetime == Lifetime::Live) {
        settings.live.insert(edit.values);
    } else {
        choose(settings, edit.values, edit.values.keys());
    }
}

void carryOut(Settings& settings, const Merge& edit, Lifetime /*lifetime*/) {
    Values differing = edit.values;
    differing.removeIf(
        [&](const auto& value) { return settings.readsAs(SettingsTable::require(value.key()), value.value()); });
    // A file or a text that is named alone asks to be shown, even if it is set already and waits behind the other.
    for (const keys::PlacedKeys* placed : {&keys::kPicture, &keys::kObstacle}) {
        const bool isText = showsText(*placed, settings);
        const QString hidden = (isText ? placed->file : placed->text).key;
        if (!edit.values.value(hidden).toString().isEmpty() &&
            !edit.values.contains((isText ? placed->text : placed->file).key)) {
            differing.insert(hidden, edit.values[hidden]);
        }
    }
    choose(settings, differing, edit.values.keys());
}

void carryOut(Settings& settings, const Adjust& edit, Lifetime /*lifetime*/) {
    for (auto value = edit.values.begin(); value != edit.values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        if (Values& preset = *presetLayersOf(settings).back(); preset.contains(setting.key)) {
            preset.insert(setting.key, orBeneath(*value, setting, settings));
            settings.live.remove(setting.key);
        } else {
            makeOwn(settings, setting, *value);
        }
    }
}

void carryOut(Settings& settings, const ShowSubject& edit, Lifetime lifetime) {
    const keys::PlacedKeys& placed = *edit.placed;
    Settings own = settings.withoutPreset();
    own.commandLine = settings.commandLine;
    Values cleared;
    Values chosen;
    for (auto value = edit.values.begin(); value != edit.values.end(); ++value) {
        (value->toString().isEmpty() ? cleared : chosen).insert(value.key(), *value);
    }
    if (placed.file.page == Page::Picture && !chosen.isEmpty() && own[placed.file].isEmpty() &&
        own[placed.text].isEmpty() && own.origin(keys::kRefill) == Settings::Origin::Default) {
        chosen.insert(keys::kRefill.key, true);
    }
    carryOut(settings, Adjust{cleared}, lifetime);
    carryOut(settings, Choose{chosen}, lifetime);
}

void carryOut(Settings& settings, const ChoosePreset& edit, Lifetime lifetime) {
    if (lifetime == Lifetime::WhileScheduled) {
        settings.scheduled =
            edit.name.isEmpty() ? std::nullopt : std::optional(Settings::Scheduled{edit.name, edit.values});
        return;
    }
    settings.live.clear();
    if (lifetime == Lifetime::Today) {
        settings.scheduled = {.preset = edit.name, .values = edit.values, .byStaff = true};
    } else {
        settings.scheduled.reset();
        settings.saved.preset = edit.name;
        settings.saved.presetValues = edit.values;
    }
}

void carryOut(Settings& settings, const LeavePreset& /*edit*/, Lifetime lifetime) {
    carryOut(settings, ChoosePreset{}, lifetime);
}

void carryOut(Settings& settings, const RenamePreset& edit, Lifetime /*lifetime*/) {
    if (Presets::folded(settings.saved.preset) == Presets::folded(edit.from)) {
        settings.saved.preset = edit.to;
    }
    if (settings.scheduled && Presets::folded(settings.scheduled->preset) == Presets::folded(edit.from)) {
        settings.scheduled->preset = edit.to;
    }
}

void carryOut(Settings& settings, const Replace& edit, Lifetime /*lifetime*/) {
    settings.saved = edit.choices;
    settings.onTrial.clear();
    settings.live.clear();
}

void carryOut(Settings& settings, const ApplyDiff& edit, Lifetime /*lifetime*/) {
    const auto& [from, to] = edit;
    settings.onTrial.removeIf([&](const auto& value) {
        return edit.from.saved.own.value(value.key()) != edit.to.saved.own.value(value.key());
    });
    settings.saved = settings.saved.withDiffApplied(from.saved, to.saved);
    settings.onTrial = withDiffApplied(settings.onTrial, from.onTrial, to.onTrial);
    settings.live = withDiffApplied(settings.live, from.live, to.live);
    if (from.scheduled != to.scheduled) {
        settings.scheduled = to.scheduled;
    }
}

void carryOut(Settings& settings, const EndTrial& edit, Lifetime /*lifetime*/) {
    const Values tried = std::exchange(settings.onTrial, {});
    if (edit.keep) {
        choose(settings, tried, tried.keys());
    }
}

void carryOut(Settings& settings, const ReadOperatorFile& edit, Lifetime /*lifetime*/) {
    settings.operatorFile = edit.values;
}

/// The values that somebody has entered. An import, an undo or a file that is read has none.
Values enteredBy(const Edit& edit) {
    return std::visit(
        []<typename Action>(const Action& action) {
            if constexpr (std::is_same_v<Action, Choose> || std::is_same_v<Action, Merge> ||
                          std::is_same_v<Action, Adjust>) {
                return action.values;
            } else {
                return Values();
            }
        },
        edit.action);
}

/// New hours for a weekday would have no effect with the switch off, so they turn it on, unless it is named too.
void turnHoursOn(Settings& settings, const Settings& before, const Values& entered) {
    const auto isNew = [&](const Setting& day) {
        return !entered.value(day.key).isNull() && settings.value(day) != before.value(day);
    };
    const QString& switchKey = keys::kHoursEnabled.key;
    if (std::ranges::any_of(keys::kWeekdays, isNew) && !settings[keys::kHoursEnabled] && !entered.contains(switchKey) &&
        !settings.commandLine.contains(switchKey)) {
        makeOwn(settings, keys::kHoursEnabled, true);
    }
}

/// Moves each new value that may shut the operator out from the saved layer into the trial's.
void putRisksOnTrial(Settings& settings, const Settings& before) {
    const Settings confirmed{
        .operatorFile = before.operatorFile, .saved = before.saved, .commandLine = before.commandLine};
    const Settings wanted{
        .operatorFile = settings.operatorFile, .saved = settings.saved, .commandLine = settings.commandLine};
    for (const Setting& row : SettingsTable::rows()) {
        const bool risky = row.alwaysOnTrial || (row.onTrialWhile != nullptr && confirmed[*row.onTrialWhile]);
        if (risky && wanted.value(row) != confirmed.value(row)) {
            makeOwn(settings, row, confirmed.value(row));
            settings.onTrial.insert(row.key, wanted.value(row));
        }
    }
}

/// A live value goes when the lasting one beneath it changes, unless the same edit has brought it.
void dropOutdatedLiveValues(Settings& settings, const Settings& before) {
    settings.live.removeIf([&, was = before.lasting(), is = settings.lasting()](const auto& value) {
        const Setting& setting = SettingsTable::require(value.key());
        return value.value() == before.live.value(setting.key) && was.value(setting) != is.value(setting);
    });
}

} // namespace

Settings apply(Settings settings, const Edit& edit) {
    const Settings before = settings;
    std::visit([&](const auto& action) { carryOut(settings, action, edit.lifetime); }, edit.action);
    if (edit.lifetime != Lifetime::Live) {
        turnHoursOn(settings, before, enteredBy(edit));
    }
    if (edit.lifetime == Lifetime::OnTrial) {
        putRisksOnTrial(settings, before);
    }
    dropOutdatedLiveValues(settings, before);
    return settings;
}

} // namespace gravwall
