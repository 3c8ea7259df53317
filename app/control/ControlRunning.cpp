// The verbs of Control that change what the wall is doing, and no setting.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/HoldRecord.h"
#include "app/control/Rights.h"

namespace gravwall {
namespace {

constexpr const char* kSetUpDue = "due\n";

QDateTime nextReading(QTime time, const QDateTime& now) {
    const QDate day = now.date().addDays(time > now.time() ? 0 : 1);
    // Counted from the hour before if daylight saving skips that time.
    const QDateTime exact(day, time);
    return exact.isValid() ? exact : QDateTime(day, time.addSecs(-3600)).addSecs(3600);
}

} // namespace

TimedHold Control::held() const {
    const TimedHold& hold = m_director.calendar().hold();
    return hold.at(m_clock.localTime()) == Hold::None ? TimedHold() : hold;
}

void Control::putOnHold(const TimedHold& hold) {
    storeHold(m_store.folder(), hold);
    m_director.setHold(hold);
    emit changed();
}

void Control::hold(Role role, Hold hold) {
    require(role, Role::ShowControl);
    putOnHold({hold});
}

void Control::followCalendar(Role role) {
    requireStaffOr(role, Role::Network);
    m_scheduler.resume();
    putOnHold({});
}

void Control::stayOpen(Role role, QTime until) {
    requireStaffOr(role, Role::Network);
    if (!until.isValid()) {
        throw BadInput(tr("That is no time of day."));
    }
    putOnHold({Hold::Awake, nextReading(until, m_clock.localTime())});
}

void Control::closeForToday(Role role) {
    requireStaffOr(role, Role::Network);
    m_access.close();
    putOnHold({Hold::Asleep, nextReading(QTime(kHourOfNewDay, 0), m_clock.localTime())});
}

void Control::clean(Role role, int seconds) {
    requireStaffOr(role, Role::Network);
    if (seconds < 1 || seconds > Access::kLongestCleaningSeconds) {
        throw BadInput(tr("A pause for cleaning lasts up to %1 minutes.").arg(Access::kLongestCleaningSeconds / 60));
    }
    m_access.startCleaning(seconds);
}

void Control::scatter(Role role) {
    require(role, Role::ShowControl);
    m_director.scatter();
}

void Control::noteSetUp(Role role) {
    require(role, Role::Operator);
    m_store.folder().write(StateFolder::kSetUp, "offered\n");
}

bool Control::isNew() const {
    const FileContents mark = m_store.folder().file(StateFolder::kSetUp);
    return !m_pin.isSet() && (mark.exists ? mark.bytes == kSetUpDue : settings().saved == Choices());
}

void Control::keepSetUpDue(Role role) {
    if (role != Role::Operator && !m_store.folder().file(StateFolder::kSetUp).exists && isNew()) {
        m_store.folder().write(StateFolder::kSetUp, kSetUpDue);
    }
}

void Control::calibrate(Role role) {
    require(role, Role::Operator);
    emit calibrationRequested();
}

void Control::restart(Role role) {
    requireStaffOr(role, Role::Network);
    emit restartRequested();
}

void Control::quit(Role role) {
    require(role, Role::Operator);
    emit quitRequested();
}

} // namespace gravwall
