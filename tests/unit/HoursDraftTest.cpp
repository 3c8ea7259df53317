#include "app/core/calendar/HoursDraft.h"
#include "app/core/base/Errors.h"
#include "app/core/calendar/CalendarEntries.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

constexpr int kWholeDay = DayHours::kMinutesPerDay;

HoursDraft draftOf(const char* hours) {
    return HoursDraft(DayHours::parse(hours));
}

QString shownBy(const HoursDraft& draft) {
    return DayHours{draft.spans()}.text();
}

TEST(HoursDraft, anEndIsTheNextTimeThatTheClockReadsIt) {
    HoursDraft draft;
    draft.setTo(20 * 60);
    EXPECT_EQ(draft.toHours().text(), "10:00-20:00");
    draft.setTo(24 * 60 + 30);
    EXPECT_EQ(draft.toHours().text(), "10:00-00:30");
    draft.setFrom(0);
    EXPECT_EQ(draft.toHours().text(), "00:00-00:30");
    draft.setTo(0);
    EXPECT_EQ(draft.toHours().text(), "00:00-24:00");
}

TEST(HoursDraft, aBreakGoesInTheMiddleUnlessThatWouldCutOffTheNight) {
    for (const auto& [whole, parts] : {std::pair{"10:00-17:00", "10:00-13:00, 14:00-17:00"},
                                       {"00:00-24:00", "00:00-12:00, 13:00-24:00"},
                                       {"22:00-04:00", "22:00-01:00, 02:00-04:00"},
                                       {"21:00-02:00", "21:00-22:30, 23:30-02:00"},
                                       {"22:00-08:00", "22:00-22:30, 23:30-08:00"}}) {
        HoursDraft draft = draftOf(whole);
        draft.toggleBreak();
        EXPECT_EQ(draft.toHours().text(), parts);
    }
    for (const char* hours : {"closed", "10:00-12:45", "23:00-08:00"}) {
        EXPECT_FALSE(draftOf(hours).canToggleBreak()) << hours;
    }
}

TEST(HoursDraft, hoursThatWouldNotMeanWhatTheyShowAreRefusedWithTheCause) {
    EXPECT_THAT(failureOf([] { std::ignore = draftOf("21:00-23:00, 00:00-02:00").toHours(); }),
                HasSubstr("00:00–02:00 would be earlier on the same day"));
    HoursDraft draft = draftOf("10:00-17:00");
    draft.setTo(10 * 60);
    EXPECT_THAT(failureOf([&] { std::ignore = draft.toHours(); }), HasSubstr("at the same time"));
}

TEST(HoursDraft, everyBreakTakesOneHourOutAndCanBeTakenBack) {
    for (int from = 0; from < kWholeDay; from += 15) {
        for (int to = from + 15; to < from + kWholeDay; to += 15) {
            HoursDraft draft(DayHours{{{.from = from, .to = to}}});
            if (!draft.canToggleBreak()) {
                continue;
            }
            const QString whole = shownBy(draft);
            draft.toggleBreak();
            const std::vector<DayHours::Span> parts = draft.toHours().spans;
            ASSERT_EQ(std::tuple(parts.at(0).from, parts.at(1).from - parts.at(0).to, parts.at(1).to),
                      std::tuple(from, 60, to));
            draft.toggleBreak();
            ASSERT_EQ(shownBy(draft), whole);
        }
    }
}

/// Reads the spans as a person does: from left to right, each starting when the clock next reads its start.
std::vector<std::pair<int, int>> asRead(const HoursDraft& draft) {
    std::vector<std::pair<int, int>> read;
    for (const DayHours::Span& span : draft.spans()) {
        const int day = !read.empty() && span.from < read.back().first ? kWholeDay : 0;
        read.emplace_back(day + span.from, day + span.to);
    }
    return read;
}

TEST(HoursDraft, whateverIsTappedWhatIsShownIsWhatIsSaved) {
    std::mt19937 random(7);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    int nightsWithBreak = 0;
    HoursDraft draft;
    for (int tap = 0; tap < 6000; ++tap) {
        draft.select(below(2));
        if (const int button = below(5); button == 0) {
            draft.toggleBreak();
        } else if (button % 2 == 0) {
            draft.setFrom(15 * below(96));
        } else {
            draft.setTo(60 + 15 * below(96));
        }
        QString saved;
        try {
            saved = draft.toHours().text(true);
        } catch (const BadInput&) {
            continue;
        }
        const DayHours hours = DayHours::parse(saved);
        ASSERT_EQ(shownBy(HoursDraft(hours)), shownBy(draft));
        // Spans that overlap on the clock have no one reading from left to right.
        const std::vector<std::pair<int, int>> read = asRead(draft);
        if (read.size() == 2 && read[1].first < read[0].second) {
            continue;
        }
        for (std::size_t index = 0; index < read.size(); ++index) {
            ASSERT_EQ(std::pair(hours.spans.at(index).from, hours.spans.at(index).to), read[index])
                << saved.toStdString();
        }
        nightsWithBreak += static_cast<int>(!read.empty() && read.back().first >= kWholeDay);
    }
    EXPECT_GT(nightsWithBreak, 20);
}

TEST(DayRule, thatIsMadeFromPickedDatesIsWrittenAsItWouldBeTyped) {
    const DateRange winter({2027, 12, 24}, {2028, 2, 29}, true);
    EXPECT_EQ(DayRule(winter, 0b1100001).text(), "*-12-24..*-02-29 mon,sat,sun");
    EXPECT_TRUE(winter.contains({2031, 1, 1}));
    const DateRange friday({2027, 3, 5}, {2027, 3, 5}, false);
    EXPECT_THAT(failureOf([&] { std::ignore = DayRule(friday, 0b1); }), HasSubstr("2027-03-05 is a Friday"));
}

} // namespace
} // namespace gravwall::testing
