#pragma once

#include "engine/model/AutoQuality.h"
#include "engine/model/Frame.h"
#include "engine/model/OperableLimit.h"

namespace gravwall {

/// Decides how much work each live frame gets: what is set or what automatic quality finds, less what memory cannot
/// hold, less what would make the wall too slow to operate.
class Governor {
public:
    explicit Governor(std::uint64_t particleMemory);

    /// Its maxParticles is the governor's own affair.
    void setGoal(const QualityGoal& goal);
    void searchAgain() { m_auto.searchAgain(); }
    /// The time that the next frame should cover, given the time since the one before. Call once for each frame.
    double secondsToSimulate(double interval);
    /// A frame that is not `typical` of those that visitors see can finish a search, but starts none.
    void addFrame(double interval, const FrameReport& report, bool typical = true);

    [[nodiscard]] Quality quality() const;
    [[nodiscard]] double frameSeconds() const { return m_auto.frameSeconds(); }
    [[nodiscard]] double maxOperableParticles() const { return m_limit.maxOperableParticles(); }
    /// Why less is drawn than was set; empty if nothing is.
    [[nodiscard]] std::vector<std::string> faults() const;

private:
    /// A fixed count that memory has refused.
    struct Shortage {
        std::uint32_t drawn = 0;
        std::string cause;
    };

    [[nodiscard]] Quality wanted() const;

    std::uint64_t m_memoryParticles;
    QualityGoal m_goal;
    AutoQuality m_auto;
    OperableLimit m_limit;
    std::optional<Shortage> m_shortage;
    int m_lateFrames = 0;
};

} // namespace gravwall
