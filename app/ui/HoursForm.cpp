#include "app/ui/HoursForm.h"

#include "app/core/calendar/CalendarEntries.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

template <std::size_t size> QList<bool> listOfBits(std::bitset<size> bits) {
    QList<bool> list;
    for (std::size_t bit = 0; bit < size; ++bit) {
        list.append(bits[bit]);
    }
    return list;
}

} // namespace

void HoursForm::start(const Entered& entered, Save save) {
    m_draft = HoursDraft(entered.hours.value_or(DayHours()));
    m_weekdays = entered.weekdays;
    m_ordinals = entered.ordinals;
    m_save = std::move(save);
    emit changed();
}

void HoursForm::clear() {
    m_draft = HoursDraft();
    emit changed();
}

void HoursForm::select(int index) {
    m_draft.select(index);
    emit changed();
}

void HoursForm::setFrom(int minutes) {
    m_draft.setFrom(minutes);
    emit changed();
}

void HoursForm::setTo(int minutes) {
    m_draft.setTo(minutes);
    emit changed();
}

void HoursForm::toggleBreak() {
    m_draft.toggleBreak();
    emit changed();
}

void HoursForm::toggleWeekday(int weekday) {
    m_weekdays.flip(weekday);
    emit changed();
}

void HoursForm::toggleOrdinal(int index) {
    m_ordinals.flip(index);
    emit changed();
}

void HoursForm::setEveryWeekday(bool every) {
    m_weekdays = every ? ~Weekdays() : Weekdays();
    emit changed();
}

QString HoursForm::save() const {
    return attempt([&] { store(hours().closed() ? std::nullopt : std::optional(m_draft.toHours())); });
}

QString HoursForm::saveTyped(const QString& text) const {
    return attempt([&] { store(text.trimmed().isEmpty() ? std::nullopt : std::optional(parseHours(text))); });
}

void HoursForm::store(const std::optional<DayHours>& hours) const {
    if (m_weekdays.none()) {
        throw BadInput(tr("Choose at least one day."));
    }
    m_save({hours, m_weekdays, m_ordinals});
}

QStringList HoursForm::spanLabels() const {
    QStringList labels;
    for (const DayHours::Span& span : m_draft.spans()) {
        labels.append(DayHours{{span}}.inWords());
    }
    return labels;
}

QList<bool> HoursForm::weekdays() const {
    return listOfBits(m_weekdays);
}

QList<bool> HoursForm::ordinals() const {
    return listOfBits(m_ordinals);
}

} // namespace gravwall
