#include "app/ui/MonthModel.h"

#include "app/control/CalendarRules.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <QLocale>

namespace gravwall {

MonthModel::MonthModel(const Control& control) : m_control(control) {
    connect(&control.store, &SettingsStore::changed, this, &MonthModel::changed);
    connect(&control.presets, &Presets::changed, this, &MonthModel::changed);
}

void MonthModel::reset() {
    m_month = QDate::currentDate();
    clearPicks();
}

void MonthModel::turn(int months) {
    m_month = m_month.addMonths(months);
    emit changed();
}

void MonthModel::pick(const MonthDay& day) {
    if (std::exchange(m_offered, false) || !m_first.isValid() || severalPicked()) {
        m_first = m_last = day.date;
    } else if (day.date == m_first) {
        m_first = m_last = {};
    } else {
        (day.date < m_first ? m_first : m_last) = day.date;
    }
    emit changed();
}

void MonthModel::clearPicks() {
    m_first = m_last = {};
    m_yearly = false;
    emit changed();
}

void MonthModel::offer(const std::optional<DateRange>& dates) {
    std::tie(m_first, m_last) = dates ? dates->endsFrom(QDate::currentDate()) : std::pair<QDate, QDate>();
    m_yearly = dates && dates->isYearly();
    m_month = dates ? m_first : m_month;
    m_offered = true;
    emit changed();
}

QString MonthModel::title() const {
    return QLocale::c().toString(m_month, "MMMM yyyy");
}

QList<MonthDay> MonthModel::days() const {
    constexpr int kDaysInView = 6 * 7;
    Settings settings = m_control.settings();
    settings.commandLine.insert(keys::kHoursEnabled.key, true);
    const QDate first(m_month.year(), m_month.month(), 1);
    const QDate monday = first.addDays(1 - first.dayOfWeek());
    QList<MonthDay> cells;
    for (const PlannedDay& day : plannedDays(settings, m_control.scheduler.schedule(), monday, kDaysInView)) {
        cells.append({.date = day.date,
                      .hours = {day.hours},
                      .inMonth = day.date.month() == first.month(),
                      .today = day.date == QDate::currentDate(),
                      .picked = m_first <= day.date && day.date <= m_last,
                      .unusual = !day.usual,
                      .hasPreset = !day.presets.empty()});
    }
    return cells;
}

std::optional<DateRange> MonthModel::picked() const {
    return m_first.isValid() ? std::optional(DateRange::picked(m_first, m_last, m_yearly)) : std::nullopt;
}

QString MonthModel::pickedText() const {
    return m_first.isValid() ? DateRange(m_first, m_last, m_yearly).inWords() : QString();
}

} // namespace gravwall
