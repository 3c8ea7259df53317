#include "app/control/Control.h"

#include "app/base/Errors.h"
#include "app/control/HoldRecord.h"
#include "app/control/Rights.h"
#include "app/control/Trial.h"
#include "app/settings/keys/HoursKeys.h"
#include "app/settings/keys/LookKeys.h"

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
      m_limits(director.pacing(), backend), m_presets(store.folder()), m_scheduler(store, m_presets, director, m_clock),
      m_pin(store.folder()), m_tokens(store.folder()), m_access(m_pin, m_clock), m_calibrations(store.folder()),
      m_scenery(director, store.sources(), m_clock), m_lastImport(store.folder().path()) {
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
    connect(&store, &SettingsStore::savedFileEdited, this, [this](const Choices& before, const Choices& after) {
        m_history.record({tr("the edit of %1").arg(StateFolder::kSaved), before, after}, Gesture::Begins);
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
    if (onTrial() && m_clock.seconds() >= m_trialEnds) {
        qInfo("a change on trial was not confirmed, and has lapsed");
        endTrial(Role::Operator, false);
    }
}

void Control::whenSaved(const std::function<void(const QString&)>& done) {
    m_store.save();
    auto* look = new QTimer(this);
    connect(look, &QTimer::timeout, this, [this, look, done, deadline = QDeadlineTimer(kLongestSave)] {
        if (const bool settled = m_store.folder().isSettled(); settled || deadline.hasExpired()) {
            look->stop();
            look->deleteLater();
            done(settled ? saveFailure() : tr("the disk does not answer"));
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

void Control::set(Role role, const Values& values, Gesture gesture) {
    require(role, Role::Network);
    Values valid;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        if (value->isNull()) {
            valid.insert(setting.key, settings().beneathSaved(setting));
            continue;
        }
        const QVariant wanted = setting.validated(*value);
        // So that all settings can be read, and written back with one of them changed.
        const bool isPassing = settings().scheduled && settings().origin(setting) == Settings::Origin::Preset &&
                               setting.inPresets != InPresets::Subject;
        if (wanted == settings().value(setting) && (isPassing || !whyLocked(role, setting).isEmpty())) {
            continue;
        }
        if (wanted != settings().value(setting)) {
            requireReachable(role, setting, wanted, sources());
            m_limits.check(setting, wanted, settings());
        }
        if (&setting == &keys::kScheduledPresets) {
            m_scheduler.check(wanted.toStringList());
        }
        valid.insert(setting.key, wanted);
    }
    // New colours would otherwise have no effect, and seem not to have been taken.
    if (!values.value(keys::kOwnColours.key).isNull() &&
        valid.value(keys::kOwnColours.key) != settings().value(keys::kOwnColours) &&
        !valid.contains(keys::kPalette.key) && whyLocked(role, keys::kPalette).isEmpty()) {
        valid.insert(keys::kPalette.key, "custom");
    }
    change(role, valid, gesture);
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
    Values live = settings().live;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        live.insert(setting.key, checkedLive(role, setting, *value));
    }
    m_store.replaceLive(live);
}

void Control::change(Role role, const Values& values, Gesture gesture, const QString& what) {
    Settings wanted = settings();
    wanted.saved = withTrialKept(settings());
    QStringList labels;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        requireUnlocked(role, setting);
        labels.append(translated(setting.label));
    }
    const Values lasting = m_scheduler.takeChanges(values);
    for (auto value = lasting.begin(); value != lasting.end(); ++value) {
        wanted.choose(SettingsTable::require(value.key()), *value);
    }
    labels.removeDuplicates();
    if (labels.size() > kMostLabels) {
        labels = QStringList{tr("%1 settings").arg(values.size())};
    }
    takeStep(role,
             {.what = what.isEmpty() ? tr("the change of %1").arg(labels.join(", ")) : what,
              .after = wanted.saved,
              .scheduled = wanted.scheduled},
             gesture);
    Values live = settings().live;
    live.removeIf([&](const auto& value) { return values.contains(value.key()); });
    m_store.replaceLive(live);
}

void Control::takeStep(Role role, History::Step step, Gesture gesture) {
    keepSetUpDue(role);
    step.before = withTrialKept(settings());
    m_history.record(step, gesture);
    bringIntoForce(role, step.after);
}

void Control::bringIntoForce(Role role, const Choices& wanted) {
    Settings confirmed = settings();
    if (!needsTrial(role)) {
        confirmed.saved = confirmed.saved.changedLike(withTrialKept(settings()), wanted);
    }
    const Settings next = withRisksOnTrial(confirmed, wanted);
    if (next.onTrial != settings().onTrial) {
        m_trialEnds = m_clock.seconds() + kTrialSeconds;
    }
    m_store.replace(next.saved, next.onTrial);
}

void Control::undo(Role role) {
    require(role, Role::Network);
    const Choices now = withTrialKept(settings());
    const History::Step* step = m_history.next(now);
    if (step == nullptr) {
        throw BadInput(tr("There is nothing to undo."));
    }
    if (const QString refusal = whyCannotUndo(role); !refusal.isEmpty()) {
        throw Forbidden(refusal);
    }
    if (step->isImport) {
        undoImport(role);
    } else {
        m_scheduler.restore(step->scheduled);
        bringIntoForce(role, m_history.undo(now));
    }
}

QString Control::whyCannotUndo(Role role) const {
    const Choices now = withTrialKept(settings());
    const History::Step* step = m_history.next(now);
    if (step == nullptr) {
        return {};
    }
    if (step->isImport && role < Role::Operator) {
        return tr("An import can be undone only at the wall or by a command.");
    }
    const Values earlier = now.changedLike(step->after, step->before).inForce();
    const Values present = now.inForce();
    for (const Setting& row : SettingsTable::rows()) {
        if (role < row.changedBy && earlier.value(row.key) != present.value(row.key)) {
            return tr("Undo would change %1. %2").arg(row.key, whyRoleCannotChange(role, row));
        }
    }
    return {};
}

QString Control::undoable() const {
    const History::Step* step = m_history.next(withTrialKept(settings()));
    return step == nullptr ? QString() : step->what;
}

void Control::endTrial(Role role, bool keep) {
    require(role, Role::Operator);
    m_store.replace(keep ? withTrialKept(settings()) : settings().saved, {});
}

void Control::factoryReset(Role role) {
    require(role, Role::Operator);
    m_store.forgetForeign();
    m_lastImport.forgetAll(); // It may hold a PIN and tokens.
    m_history.forgetImports();
    takeStep(role, {.what = tr("the factory reset of the settings")});
    m_store.replaceLive({});
    m_store.save();
    m_store.folder().remove(StateFolder::kSetUp);
    m_calibrations.clear();
    m_pin.remove();
    m_tokens.remove();
    ensureTokens();
    followCalendar(role);
}

void Control::choosePreset(Role role, const Preset& preset) {
    requireStaffOr(role, Role::ShowControl);
    Settings now = settings();
    now.saved = withTrialKept(now);
    switchPreset(role, tr("choosing the preset %1").arg(preset.name), preset.appliedTo(now));
}

void Control::leavePreset(Role role) {
    requireStaffOr(role, Role::Network);
    switchPreset(role, tr("leaving the preset %1").arg(settings().preset()), {.own = withTrialKept(settings()).own});
}

void Control::switchPreset(Role role, const QString& what, const Choices& choices) {
    if (role == Role::Staff) {
        m_scheduler.chooseForToday(choices.preset);
    } else {
        takeStep(role, {.what = what, .after = choices, .scheduled = settings().scheduled});
        m_scheduler.giveWay();
    }
    m_store.replaceLive({});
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
    Choices choices = settings().saved;
    const bool inUse = choices.preset == preset.name;
    m_presets.rename(preset, name);
    if (inUse) {
        choices.preset = name.simplified();
        m_store.replace(choices, settings().onTrial);
    }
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
