#include "app/core/calendar/HoursDraft.h"

#include "app/core/base/Errors.h"

namespace gravwall {
namespace {

constexpr int kHour = 60;
constexpr int kDay = DayHours::kMinutesPerDay;
constexpr int kShortestSpanWithBreak = 3 * kHour;
/// The start of the latest break that is over before midnight.
constexpr int kLastEveningBreak = 22 * kHour + 30;

/// Returns the span from one reading of the clock to the next. Equal readings are all day only at midnight.
DayHours::Span between(int from, int to) {
    const int start = from % kDay;
    const int length = (to - start + kDay) % kDay;
    return {.from = start, .to = start == 0 && length == 0 ? kDay : start + length};
}

} // namespace

HoursDraft::HoursDraft(const DayHours& hours) {
    for (const Span& span : hours.spans) {
        m_spans.push_back(between(span.from, span.to));
    }
}

void HoursDraft::setFrom(int minutes) {
    replaceSelected(between(minutes, selectedSpan().to));
}

void HoursDraft::setTo(int minutes) {
    replaceSelected(between(selectedSpan().from, minutes));
}

void HoursDraft::replaceSelected(Span span) {
    m_spans.resize(std::max<std::size_t>(m_spans.size(), 1));
    m_spans.at(selected()) = span;
}

void HoursDraft::toggleBreak() {
    if (canToggleBreak()) {
        m_spans = m_spans.size() > 1 ? std::vector{between(m_spans.front().from, m_spans.back().to)} : splitByBreak();
    }
}

std::vector<HoursDraft::Span> HoursDraft::splitByBreak() const {
    const Span whole = selectedSpan();
    if (m_spans.empty() || whole.to - whole.from < kShortestSpanWithBreak) {
        return {};
    }
    // The break goes in the middle, unless the rest of a night would then be read as the morning of the same day.
    const int middle = (whole.from + whole.to) / 2 / kHour * kHour;
    for (const int start : {middle, kLastEveningBreak}) {
        const Span before = between(whole.from, start);
        const Span after = between(start + kHour, whole.to);
        DayHours read{{before}};
        read.append(after);
        if (start > whole.from && read.spans.back().to == whole.to) {
            return {before, after};
        }
    }
    return {};
}

DayHours HoursDraft::toHours() const {
    DayHours hours;
    for (const Span& span : m_spans) {
        const QString name = clockText(span.from) + "–" + clockText(span.to);
        if (span.from == span.to) {
            throw BadInput(name + " starts and ends at the same time. All day is 00:00–24:00.");
        }
        const int lastStart = hours.spans.empty() ? 0 : hours.spans.back().from;
        hours.append(span);
        if (hours.spans.back().from < lastStart) {
            throw BadInput(name + " would be earlier on the same day, and not after midnight. "
                                  "Put it first, or among the next day's hours.");
        }
    }
    return hours;
}

} // namespace gravwall
