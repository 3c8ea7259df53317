#include "app/control/Operation.h"

#include "app/control/HoldRecord.h"
#include "app/control/Rights.h"
#include "app/core/base/Errors.h"

namespace gravwall {
namespace {

QDateTime nextReading(QTime time, const QDateTime& now) {
    const QDate day = now.date().addDays(time > now.time() ? 0 : 1);
    // Counted from the hour before if daylight saving skips that time.
    const QDateTime exact(day, time);
    return exact.isValid() ? exact : QDateTime(day, time.addSecs(-3600)).addSecs(3600);
}

} // namespace

Operation::Operation(Control& control, Director& director, Clock clock)
    : m_control(control), m_director(director), m_clock(std::move(clock)), m_access(control.credentials.pin(), m_clock),
      m_scenery(director, control.sources(), m_clock) {
    if (director.pacing().machine().safeMode) {
        control.previews.leaveOutScenery();
    }
    control.scheduler.tick({});
    passOnSettings();
    director.setHold(storedHold(control.store.folder()));
    connect(&control.store, &SettingsStore::changed, this, &Operation::passOnSettings);
    connect(&control.store.folder(), &StateFolder::edited, this, [this](const QString& name) {
        if (name == StateFolder::kHold) {
            m_director.setHold(storedHold(m_control.store.folder()));
            emit directed();
        }
    });
    connect(&control.importer, &Importer::wasReset, this, [this] { putOnHold({}); });
    connect(&control.importer, &Importer::filesKept, this,
            [this](const QStringList& messages) { m_filesKept = messages; });
    connect(&m_access, &Access::stateChanged, &control.store, &SettingsStore::save);
}

void Operation::passOnSettings() {
    m_director.configure(m_control.settings());
    m_scenery.configure(m_control.settings());
    emit directed();
}

void Operation::tick() {
    m_director.tick();
    m_control.scheduler.tick(m_director.visitors().lastTouch());
    m_scenery.tick();
    if (const std::optional<glm::vec2> world = m_director.worldSize()) {
        m_control.previews.setWorldSize(*world);
    }
    m_learning.tick(m_director.visitors().filtered(), m_director.worldSize().value_or(glm::vec2(1)));
    m_access.tick();
    m_control.recorder.tick();
}

TimedHold Operation::held() const {
    const TimedHold& hold = m_director.calendar().hold();
    return hold.at(m_clock.localTime()) == Hold::None ? TimedHold() : hold;
}

void Operation::putOnHold(const TimedHold& hold) {
    storeHold(m_control.store.folder(), hold);
    m_director.setHold(hold);
    emit directed();
}

void Operation::hold(Role role, Hold hold) {
    require(role, Verb::Hold);
    putOnHold({hold});
}

void Operation::followCalendar(Role role) {
    require(role, Verb::FollowCalendar);
    m_control.scheduler.resume();
    putOnHold({});
}

void Operation::stayOpen(Role role, QTime until) {
    require(role, Verb::HoldForToday);
    if (!until.isValid()) {
        throw BadInput(tr("That is no time of day."));
    }
    putOnHold({Hold::Awake, nextReading(until, m_clock.localTime())});
}

void Operation::closeForToday(Role role) {
    require(role, Verb::HoldForToday);
    m_access.close();
    putOnHold({Hold::Asleep, nextReading(QTime(kHourOfNewDay, 0), m_clock.localTime())});
}

void Operation::clean(Role role, int seconds) {
    require(role, Verb::Clean);
    if (seconds < 1 || seconds > Access::kLongestCleaningSeconds) {
        throw BadInput(tr("A pause for cleaning lasts up to %1 minutes.").arg(Access::kLongestCleaningSeconds / 60));
    }
    m_access.startCleaning(seconds);
}

void Operation::endCleaning(Role role) {
    require(role, Verb::Clean);
    if (m_access.cleaning()) {
        m_access.close();
    }
}

void Operation::scatter(Role role) {
    require(role, Verb::Scatter);
    m_director.scatter();
}

void Operation::calibrate(Role role) {
    require(role, Verb::Calibrate);
    emit calibrationRequested();
}

void Operation::restart(Role role) {
    require(role, Verb::Restart);
    emit restartRequested();
}

void Operation::quit(Role role) {
    require(role, Verb::Quit);
    emit quitRequested();
}

bool Operation::followsCalendar() const {
    return held().hold == Hold::None && !m_control.scheduler.isOverruled();
}

Faults Operation::faults() const {
    Faults found = m_control.faults();
    found.add(FaultKind::Settings, holdFault(m_control.store.folder()));
    found.add(FaultKind::Picture, m_scenery.made().faults());
    return found;
}

QStringList Operation::remarks() const {
    return m_control.remarks() + m_scenery.made().remarks() + holdRemarks(held()) + m_filesKept;
}

} // namespace gravwall
