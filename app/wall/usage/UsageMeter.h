#pragma once

#include "app/core/base/Clock.h"
#include "app/wall/usage/Usage.h"
#include "engine/model/HandTracker.h"

#include <deque>
#include <optional>

namespace gravwall {

/// Counts visits, touches and time. A stuck contact or the operator's knock is recognised only afterwards, so the
/// latest counts are provisional, and can be taken back.
class UsageMeter {
public:
    static constexpr double kVisitEndsAfter = 30;

    void setStuckSeconds(double seconds) { m_stuckSeconds = seconds; }
    /// Call whenever the contacts change, and several times a second. Leave out those that must not count.
    void update(const Clock& clock, const std::vector<Contact>& live, const std::vector<Contact>& stuck, int hands);
    /// Forgets the contacts of the last `seconds` for whose places `wasThere` holds.
    void takeBack(double seconds, const std::function<bool(glm::vec2)>& wasThere);

    /// What has become final since the last call.
    Usage takeSettled() { return std::exchange(m_settled.usage, {}); }
    [[nodiscard]] Usage provisional() const { return withRecent().usage; }
    /// Returns the counts since the start. None ever falls: after a take-back, it stays level until it has caught up.
    [[nodiscard]] UsageCounts total() const;

private:
    struct Touch {
        Contact contact;
        bool lands = false;
    };

    /// A time, of about a second at most, in which the same contacts were down.
    struct Spell {
        UsageHour hour;
        double from = 0;
        double to = 0;
        std::vector<Touch> touches;
        int hands = 0;
    };

    struct Tally {
        Usage usage{};
        UsageCounts total{};
        std::optional<double> lastTouch{};

        void add(const Spell& spell);
    };

    [[nodiscard]] Tally withRecent() const;

    double m_stuckSeconds = 0;
    double m_now = 0;
    std::vector<int> m_liveIds;
    std::vector<int> m_stuckIds;
    std::deque<Spell> m_recent;
    Tally m_settled;
    mutable UsageCounts m_highest;
};

} // namespace gravwall
