#include "app/control/Control.h"

#include "app/base/Errors.h"
#include "app/control/HoldRecord.h"
#include "app/control/Rights.h"
#include "app/settings/keys/HoursKeys.h"

#include <QDeadlineTimer>

namespace gravwall {
namespace {

constexpr std::chrono::milliseconds kBetweenLooksAtSave{10};
constexpr std::chrono::seconds kLongestSave{8};
/// In the name of a step, which has to fit a button.
constexpr qsizetype kMostLabels = 3;

QStringList liveRemarks(const Settings& settings) {
    // It names no keys, or the log would get a line for each fader.
    return settings.live.isEmpty()
               ? QStringList()
               : QStringList{Control::tr(
                     "show control: values from OSC are in force, and are not saved; choosing a preset ends that")};
}

QStringList exceptionRemarks(const Settings& settings) {
    return settings[keys::kHoursEnabled] || settings[keys::kExceptions].isEmpty()
               ? QStringList()
               : QStringList{Control::tr("%1: it has no effect while %2 is false")
                                 .arg(keys::kExceptions.key, keys::kHoursEnabled.key)};
}

} // namespace

Control::Control(SettingsStore& store, Director& director, const Backend& backend, Clock clock)
    : m_store(store), m_director(director), m_clock(std::move(clock)), m_atStart(store.settings()),
      m_limits(director.pacing(), backend), m_presets(store.folder()), m_editor(store, m_clock),
      m_scheduler(store, m_editor, m_presets, director, m_clock), m_pin(store.folder()), m_tokens(store.folder()),
      m_access(m_pin, m_clock), m_calibrations(store.folder()), m_scenery(director, store.sources(), m_clock),
      m_lastImport(store.folder().path()) {
    if (director.pacing().machine().draws) {
        m_scheduler.tick();
    }
    director.configure(settings());
    director.setHold(storedHold(store.folder()));
    m_scenery.configure(settings());
    ensureTokens();
    recallImport();
    connect(&store.folder(), &StateFolder::edited, this, [this](const QString& name) {
        if (name == StateFolder::kHold) {
            m_director.setHold(storedHold(m_store.folder()));
        }
        ensureTokens();
        emit changed();
    });
    connect(&store, &SettingsStore::changed, this, [this] {
        m_director.configure(settings());
        m_scenery.configure(settings());
        ensureTokens();
        emit changed();
    });
    connect(&store.folder(), &StateFolder::saveFailureChanged, this, &Control::changed);
    connect(&m_presets, &Presets::changed, this, &Control::changed);
    connect(&m_access, &Access::stateChanged, &store, &SettingsStore::save);
}

void Control::tick() {
    m_director.tick();
    m_scheduler.tick();
    m_scenery.tick();
    m_access.tick();
    m_editor.tick();
}

void Control::whenSaved(const std::function<void(const QString&)>& done, const QString& file) {
    m_store.save();
    auto* look = new QTimer(this);
    connect(look, &QTimer::timeout, this, [this, look, done, file, deadline = QDeadlineTimer(kLongestSave)] {
        if (const bool settled = m_store.folder().isSettled(); settled || deadline.hasExpired()) {
            look->stop();
            look->deleteLater();
            const bool isSaved = !file.isEmpty() && !m_store.folder().isWaiting(file);
            done(isSaved ? QString() : settled ? saveFailure() : tr("the disk does not answer"));
        }
    });
    look->start(kBetweenLooksAtSave);
}

QString Control::whyLocked(Role role, const Setting& setting) const {
    if (settings().commandLine.contains(setting.key)) {
        return tr("Locked: the wall was started with --set for this value.");
    }
    return whyRoleCannotChange(role, setting);
}

void Control::requireUnlocked(Role role, const Setting& setting) const {
    if (const QString refusal = whyLocked(role, setting); !refusal.isEmpty()) {
        throw Forbidden(setting.key + ": " + refusal);
    }
}

Values Control::checked(Role role, const Values& values) const {
    require(role, Role::Network);
    Values valid;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        const QVariant wanted = value->isNull() ? QVariant() : setting.validated(*value);
        const bool isNew = !settings().readsAs(setting, wanted);
        if (isNew) {
            requireUnlocked(role, setting);
        }
        if (isNew && !wanted.isNull()) {
            requireReachable(role, setting, wanted, sources());
            m_limits.check(setting, wanted, settings());
        }
        if (&setting == &keys::kScheduledPresets) {
            m_scheduler.check(wanted.toStringList());
        }
        if (whyLocked(role, setting).isEmpty()) {
            valid.insert(setting.key, wanted);
        }
    }
    return valid;
}

QString Control::nameOfChange(const Values& values) const {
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

void Control::set(Role role, const Values& values, Gesture gesture) {
    const Values valid = checked(role, values);
    takeStep(role, edits::Choose{valid}, {nameOfChange(valid)}, gesture);
}

void Control::merge(Role role, const Values& values, Gesture gesture) {
    const Values valid = checked(role, values);
    takeStep(role, edits::Merge{valid}, {nameOfChange(valid)}, gesture);
}

void Control::adjust(Role role, const Values& values, Gesture gesture) {
    const Values valid = checked(role, values);
    takeStep(role, edits::Adjust{valid}, {nameOfChange(valid)}, gesture);
}

void Control::unset(Role role, const QStringList& keys) {
    Values nothing;
    for (const QString& key : keys) {
        nothing.insert(key, {});
    }
    set(role, nothing);
}

QVariant Control::checkedLive(Role role, const Setting& setting, const QVariant& value) const {
    requireUnlocked(std::min(role, Role::ShowControl), setting);
    return setting.validated(value);
}

void Control::setLive(Role role, const Values& values) {
    Values live;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        live.insert(setting.key, checkedLive(role, setting, *value));
    }
    // The history is not told, so a fader costs it nothing. An undo leaves alone the live values that came after its
    // step.
    m_store.take({edits::Choose{live}, Lifetime::Live});
}

void Control::takeStep(Role role, const Edit::Action& action, History::Step step, Gesture gesture) {
    keepSetUpDue(role);
    m_editor.takeStep(role, action, std::move(step), gesture);
}

void Control::endTrial(Role role, bool keep) {
    require(role, Role::Operator);
    m_editor.follow({edits::EndTrial{keep}});
}

void Control::choosePreset(Role role, const Preset& preset) {
    requireStaffOr(role, Role::ShowControl);
    switchPreset(role, tr("choosing the preset %1").arg(preset.name), preset.choice());
}

void Control::leavePreset(Role role) {
    requireStaffOr(role, Role::Network);
    switchPreset(role, tr("leaving the preset %1").arg(settings().preset()), {});
}

void Control::switchPreset(Role role, const QString& what, const edits::ChoosePreset& preset) {
    if (role == Role::Staff) {
        m_scheduler.chooseForToday(preset);
        return;
    }
    m_scheduler.catchUp();
    if (role == Role::ShowControl) {
        // Cues in a row are one step, or a show would push the operator's own changes out of reach.
        takeStep(role, preset, {tr("the presets that OSC has chosen")}, Gesture::Continues);
    } else {
        takeStep(role, preset, {what});
    }
}

void Control::savePreset(Role role, const QString& name, bool withIdle) {
    require(role, Role::Network);
    m_presets.save(name, settings(), withIdle);
}

void Control::requireChangeable(const Preset& preset) const {
    if (preset.builtIn) {
        throw BadInput(tr("Only your own presets can be changed."));
    }
    if (schedule().names(preset)) {
        throw BadInput(tr("The schedule uses this preset. Take it out of the schedule first."));
    }
}

void Control::renamePreset(Role role, const Preset& preset, const QString& name) {
    require(role, Role::Operator);
    requireChangeable(preset);
    const edits::RenamePreset renaming{preset.name, name.simplified()};
    m_presets.rename(preset, name);
    m_editor.follow({renaming});
}

void Control::removePreset(Role role, const Preset& preset) {
    require(role, Role::Operator);
    requireChangeable(preset);
    m_presets.remove(preset);
}

bool Control::awaitsRestart(const Setting& setting) const {
    return setting.needsRestart && settings().value(setting) != m_atStart.value(setting);
}

Faults Control::faults() const {
    QStringList ofFiles = m_store.faults() + m_presets.faults() + QStringList{m_pin.fault()};
    ofFiles.removeAll(saveFailure());
    Faults faults;
    faults.add(Trouble::Settings, ofFiles);
    faults.add(Trouble::Disk, saveFailure());
    faults.add(Trouble::Schedule, schedule().faults());
    faults.add(Trouble::Network, m_tokens.fault());
    faults.add(Trouble::Touch, m_calibrations.fault());
    faults.add(Trouble::Picture, m_scenery.made().faults());
    return faults;
}

QStringList Control::remarks() const {
    return settings().remarks() + sceneryRemarks(settings()) + refillRemarks(settings()) + m_scenery.made().remarks() +
           exceptionRemarks(settings()) + holdRemarks(held()) + liveRemarks(settings());
}

} // namespace gravwall
