#include "engine/gpu/gl/PassTimer.h"

namespace gravwall {
namespace {

constexpr GLenum kTimeElapsed = 0x88BF; // The same in OpenGL and in EXT_disjoint_timer_query.
constexpr GLenum kGpuDisjoint = 0x8FBB;

/// Whether a change of power state or the like has spoilt the timers since this was last asked. Only OpenGL ES tells.
bool clockWasDisturbed() {
    GLint disjoint = 0;
    if (QOpenGLContext::currentContext()->isOpenGLES()) {
        gl().glGetIntegerv(kGpuDisjoint, &disjoint);
    }
    return disjoint != 0;
}

} // namespace

PassTimer::PassTimer(const Device& device) {
    if (device.timerQueries) {
        for (std::size_t pass = 0; pass < kPasses; ++pass) {
            m_queries.emplace_back(GlObject::Kind::Query);
        }
    } else if (!device.software) {
        m_everyNthFrame = 6; // Waiting stalls a real GPU. A software renderer has nothing to overlap.
    }
}

void PassTimer::beginFrame(const Workload& work, bool slow) {
    const bool due = !m_pending && m_frame % m_everyNthFrame == 0;
    ++m_frame;
    if (!due && !slow) {
        return;
    }
    m_pass = 0;
    m_work = work;
    m_byWaiting = slow || m_queries.empty();
    if (m_byWaiting) {
        gl().glFinish();
        m_start = std::chrono::steady_clock::now();
    } else {
        gl().glBeginQuery(kTimeElapsed, m_queries.front().name());
    }
}

void PassTimer::endPass() {
    if (m_pass == kPasses) {
        return;
    }
    if (m_byWaiting) {
        gl().glFinish();
        const auto now = std::chrono::steady_clock::now();
        m_seconds.at(m_pass) = std::chrono::duration<double>(now - std::exchange(m_start, now)).count();
    } else {
        gl().glEndQuery(kTimeElapsed);
        if (m_pass + 1 < kPasses) {
            gl().glBeginQuery(kTimeElapsed, m_queries[m_pass + 1].name());
        }
    }
    m_pending = ++m_pass == kPasses;
}

bool PassTimer::collectQueries() {
    for (std::size_t pass = 0; pass < m_queries.size(); ++pass) {
        GLuint value = GL_FALSE;
        gl().glGetQueryObjectuiv(m_queries[pass].name(), GL_QUERY_RESULT_AVAILABLE, &value);
        if (value == GL_FALSE) {
            return false;
        }
        gl().glGetQueryObjectuiv(m_queries[pass].name(), GL_QUERY_RESULT, &value);
        m_seconds.at(pass) = value * 1e-9;
    }
    return true;
}

std::optional<Timing> PassTimer::take() {
    if (!m_pending || (!m_byWaiting && !collectQueries())) {
        return std::nullopt;
    }
    m_pending = false;
    if (!m_byWaiting && clockWasDisturbed()) {
        return std::nullopt;
    }
    return Timing{.work = m_work, .times = {m_seconds[0], m_seconds[1], m_seconds[2]}, .byDriver = !m_byWaiting};
}

} // namespace gravwall
