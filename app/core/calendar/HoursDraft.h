#pragma once

#include "app/core/calendar/DayHours.h"

namespace gravwall {

/// A day's hours while somebody edits them by touch. Each span starts at what the clock reads, and ends when the clock
/// next reads its end, so no tap has to say on which side of midnight a time lies.
class HoursDraft {
public:
    using Span = DayHours::Span;
    /// The span that is offered where there is none yet.
    static constexpr Span kSuggestedSpan{.from = 10 * 60, .to = 17 * 60};

    explicit HoursDraft(const DayHours& hours = {});

    void select(int index) { m_selected = index; }
    /// Moves the start of the selected span to that reading of the clock, in minutes.
    void setFrom(int minutes);
    /// Moves the end of the selected span to that reading of the clock, in minutes.
    void setTo(int minutes);
    /// Cuts an hour out of a single span, or joins several spans into one.
    void toggleBreak();

    [[nodiscard]] const std::vector<Span>& spans() const { return m_spans; }
    /// Returns the index of the selected span, or -1 if there are no spans.
    [[nodiscard]] int selected() const { return std::min(m_selected, static_cast<int>(m_spans.size()) - 1); }
    [[nodiscard]] Span selectedSpan() const { return m_spans.empty() ? kSuggestedSpan : m_spans.at(selected()); }
    [[nodiscard]] bool canToggleBreak() const { return m_spans.size() > 1 || !splitByBreak().empty(); }
    /// Returns the hours to save. Throws BadInput if a span is empty, or would start before the one that it follows.
    [[nodiscard]] DayHours toHours() const;

private:
    void replaceSelected(Span span);
    /// Returns the two parts of the only span, or nothing if it has no room for a break.
    [[nodiscard]] std::vector<Span> splitByBreak() const;

    std::vector<Span> m_spans;
    int m_selected = 0;
};

} // namespace gravwall
