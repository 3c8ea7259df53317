#include "app/control/SettingsEditor.h"

#include "app/control/Rights.h"
#include "app/control/Scheduler.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/SceneryKeys.h"

#include <cmath>

namespace gravwall {

/// The most settings that a step's name lists, since the name has to fit a button.
constexpr qsizetype kMostLabels = 3;

QString SettingsEditor::whyLocked(Role role, const Setting& setting) const {
    if (settings().commandLine.contains(setting.key)) {
        return tr("Locked: the wall was started with --set for this value.");
    }
    return whyRoleCannotChange(role, setting);
}

void SettingsEditor::requireUnlocked(Role role, const Setting& setting) const {
    if (const QString refusal = whyLocked(role, setting); !refusal.isEmpty()) {
        throw Forbidden(setting.key + ": " + refusal);
    }
}

Values SettingsEditor::checked(Role role, const Values& values) const {
    require(role, Verb::ChangeSettings);
    Values valid;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        const QVariant wanted = value->isNull() ? QVariant() : setting.validated(*value);
        const bool isNew = !settings().readsAs(setting, wanted);
        if (isNew) {
            requireUnlocked(role, setting);
        }
        if (isNew && !wanted.isNull()) {
            requireReachable(role, setting, wanted, m_store.sources());
            m_limits.check(setting, wanted, settings());
        }
        if (&setting == &keys::kScheduledPresets) {
            requireScheduledPresets(wanted.toStringList(), settings(), m_presets);
        }
        if (whyLocked(role, setting).isEmpty()) {
            valid.insert(setting.key, wanted);
        }
    }
    return valid;
}

QString SettingsEditor::nameOfChange(const Values& values) const {
    QStringList keys = values.keys();
    keys.removeIf([&](const QString& key) { return settings().readsAs(SettingsTable::require(key), values[key]); });
    keys = keys.isEmpty() ? values.keys() : keys;
    QStringList labels;
    for (const QString& key : keys) {
        labels.append(translated(SettingsTable::require(key).label));
    }
    labels.removeDuplicates();
    return tr("the change of %1")
        .arg(labels.size() > kMostLabels ? tr("%1 settings").arg(keys.size()) : labels.join(", "));
}

void SettingsEditor::set(Role role, const Values& values, UndoGroup group) {
    const Values valid = checked(role, values);
    m_recorder.takeStep(role, edits::Choose{valid}, {nameOfChange(valid)}, group);
}

void SettingsEditor::merge(Role role, const Values& values, UndoGroup group) {
    const Values valid = checked(role, values);
    m_recorder.takeStep(role, edits::Merge{valid}, {nameOfChange(valid)}, group);
}

void SettingsEditor::adjust(Role role, const Values& values, UndoGroup group) {
    const Values valid = checked(role, values);
    m_recorder.takeStep(role, edits::Adjust{valid}, {nameOfChange(valid)}, group);
}

void SettingsEditor::unset(Role role, const QStringList& keys) {
    Values nothing;
    for (const QString& key : keys) {
        nothing.insert(key, {});
    }
    set(role, nothing);
}

QVariant SettingsEditor::checkedLive(Role role, const Setting& setting, const QVariant& value) const {
    requireUnlocked(std::min(role, Role::ShowControl), setting);
    return setting.validated(value);
}

void SettingsEditor::setLive(Role role, const Values& values) {
    Values live;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        live.insert(setting.key, checkedLive(role, setting, *value));
    }
    // The history is not told, so a fader costs it nothing. An undo leaves alone the live values that came after its
    // step.
    m_store.take({edits::Choose{live}, Lifetime::Live});
}

void SettingsEditor::endTrial(Role role, bool keep) {
    require(role, Verb::EndTrial);
    m_recorder.follow({edits::EndTrial{keep}});
}

void SettingsEditor::show(Role role, const keys::PlacedKeys& placed, const Values& values) {
    const Values valid = checked(role, values);
    m_recorder.takeStep(role, edits::ShowSubject{&placed, valid}, {nameOfChange(valid)});
}

void SettingsEditor::place(Role role, const keys::PlacedKeys& placed, QPointF centre, std::optional<double> size,
                           UndoGroup group) {
    Values values;
    for (const auto& [key, value] :
         {std::pair(&placed.x, std::optional(centre.x())), {&placed.y, centre.y()}, {&placed.size, size}}) {
        if (value) {
            values.insert(key->key, std::clamp(std::round(1e4 * *value) / 1e4, key->range.low, key->range.high));
        }
    }
    m_recorder.takeStep(role, edits::Adjust{checked(role, values)}, {tr("the move on the glass")}, group);
}

void SettingsEditor::draw(Role role, const Stroke& stroke) {
    const QStringList drawing = settings()[keys::kDrawing] + stroke.entries();
    if (drawing.size() > keys::kMostStrokes) {
        throw BadInput(tr("The drawing is full. Undo a line, or clear it."));
    }
    set(role, {{keys::kDrawing.key, drawing}});
}

bool SettingsEditor::awaitsRestart(const Setting& setting) const {
    return setting.needsRestart && settings().value(setting) != m_atStart.value(setting);
}

} // namespace gravwall
