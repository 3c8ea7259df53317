#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/show/FrameStats.h"
#include "app/wall/show/Machine.h"
#include "engine/model/Governor.h"

namespace gravwall {

/// How much time and work each live frame gets. It tells the governor what is wanted, and how the frames went.
class Pacing {
public:
    explicit Pacing(const Machine& machine);

    void configure(const Settings& settings);
    void setRefreshRate(double hertz);
    /// The next frame does not have to cover the time since the last.
    void resume() { m_lastFrameAt.reset(); }

    /// Gives the frame its time, resolution and count, and takes away the effects that there is no time for.
    void fit(FrameInput& frame, double now, glm::ivec2 pixels);
    void noteCostOf(const Scenery& scenery);
    /// `attended` is whether the settings panel is on show.
    void frameDrawn(double now, FrameReport report, bool attended);

    [[nodiscard]] const Machine& machine() const { return m_machine; }
    [[nodiscard]] Quality quality() const;
    [[nodiscard]] const Governor& governor() const { return m_governor; }
    [[nodiscard]] const FrameStats& stats() const { return m_stats; }
    [[nodiscard]] std::uint32_t particlesDrawn() const { return m_lastReport.particleCount; }

private:
    Machine m_machine;
    QualityGoal m_goal;
    Governor m_governor;
    FrameInput m_configured;
    std::pair<bool, bool> m_sceneryParts;
    std::optional<double> m_lastFrameAt;
    double m_interval = 0;
    FrameReport m_lastReport;
    FrameStats m_stats;
};

} // namespace gravwall
