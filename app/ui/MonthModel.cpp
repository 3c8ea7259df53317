#include "app/ui/MonthModel.h"

#include "app/core/settings/Parameters.h"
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
    if (!m_first.isValid() || severalPicked()) {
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

QString MonthModel::title() const {
    return QLocale::c().toString(m_month, "MMMM yyyy");
}

QList<MonthDay> MonthModel::days() const {
    constexpr int kDaysInView = 6 * 7;
    Settings settings = m_control.settings();
    settings.commandLine.insert(keys::kHoursEnabled.key, true);
    const OpeningHours opening = openingHoursFrom(settings);
    const QDate first(m_month.year(), m_month.month(), 1);
    QList<MonthDay> cells;
    for (QDate date = first.addDays(1 - first.dayOfWeek()); cells.size() < kDaysInView; date = date.addDays(1)) {
        const DayHours hours = opening.on(date);
        const DayHours usual = DayHours::parse(settings[keys::kWeekdays.at(date.dayOfWeek() - 1)]);
        cells.append({.date = date,
                      .hours = {hours},
                      .inMonth = date.month() == first.month(),
                      .today = date == QDate::currentDate(),
                      .picked = m_first <= date && date <= m_last,
                      .unusual = hours.text() != usual.text(),
                      .hasPreset = !m_control.scheduler.schedule().on(date).isEmpty()});
    }
    return cells;
}

std::optional<DateRange> MonthModel::picked() const {
    return m_first.isValid() ? std::optional(DateRange(m_first, m_last, m_yearly)) : std::nullopt;
}

} // namespace gravwall
