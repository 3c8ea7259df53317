#include "app/ui/TodayModel.h"

namespace gravwall {
namespace {

QString dateAndTimeText(const QDateTime& time) {
    return time.toString("dddd d MMMM yyyy, HH:mm");
}

} // namespace

TodayModel::TodayModel(const Operation& operation, const Calendar& calendar)
    : m_operation(operation), m_calendar(calendar) {
    connect(&operation, &Operation::directed, this, &TodayModel::refresh);
}

void TodayModel::refresh() {
    m_now = QDateTime::currentDateTime();
    emit changed();
}

QString TodayModel::clock() const {
    return dateAndTimeText(m_now) + ", " + timeZoneOf(m_now);
}

QString TodayModel::outlook() const {
    const auto [open, reason] = m_calendar.openness(m_now);
    if (reason == Openness::Reason::Today) {
        return open ? tr("It stays open until %1.").arg(m_calendar.hold().until.toString("HH:mm"))
                    : tr("Closed for today. Tomorrow it follows its hours again.");
    }
    if (reason == Openness::Reason::Hold) {
        return open ? tr("It was told to stay open, whatever its hours.")
                    : tr("It was told to stay closed, whatever its hours.");
    }
    if (const QDateTime next = m_calendar.hours().nextChange(m_now); next.isValid()) {
        return (open ? tr("Open. It closes on %1.") : tr("Closed. It opens on %1.")).arg(dateAndTimeText(next));
    }
    return open ? tr("Open, with no closing ahead.") : tr("Closed, with no opening in the next year.");
}

bool TodayModel::neverCloses() const {
    return isOpen() && m_calendar.hours().isOpen(m_now) && !m_calendar.hours().nextChange(m_now).isValid();
}

} // namespace gravwall
