#include "app/cli/bench/Baseline.h"

namespace gravwall::bench {
namespace {

const char* const kPointVertex = R"(
    layout(location = 0) in vec4 particle;
    flat out vec4 colour;
    void main() {
        gl_Position = vec4(2.0 * particle.xy - 1.0, 0.0, 1.0);
        gl_PointSize = 1.0;
        colour = mix(vec4(0.05, 0.1, 0.3, 1.0), vec4(0.3, 0.2, 0.05, 1.0), min(length(particle.zw), 1.0));
    })";
const char* const kPointFragment = R"(
    flat in vec4 colour;
    out vec4 pixel;
    void main() { pixel = colour; })";

} // namespace

Baseline::Baseline(const FrameInput& input, const std::vector<Particle>& particles, const Device& device)
    : m_update("baseline.comp", {{"NEWTON", 1},
                                 {"RESPAWNS", 0},
                                 {"REFILL", 0},
                                 {"GESTURES", 0},
                                 {"SWIRL", 0},
                                 {"SWALLOW", 0},
                                 {"SKY", 0},
                                 {"TABLE", 0},
                                 {"SOLID", 0},
                                 {"WRAPS", 0},
                                 {"FIXED_HANDS", device.software ? kCrowdHands : 0}}),
      m_points({{GL_VERTEX_SHADER, kPointVertex}, {GL_FRAGMENT_SHADER, kPointFragment}}),
      m_particles(particles.size() * sizeof(Particle)), m_canvas(input.resolution),
      m_count(static_cast<int>(particles.size())) {
    m_particles.write(particles.data(), m_particles.size());
    const layout::Motion motion = motionUniforms(input, {});
    m_motion.write(&motion, sizeof motion);
    const QOpenGLVertexArrayObject::Binder bound(&m_vertices);
    gl().glBindBuffer(GL_ARRAY_BUFFER, m_particles.name());
    gl().glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
    gl().glEnableVertexAttribArray(0);
}

void Baseline::frame() {
    m_update.run({m_count, 1},
                 {m_motion.asUniform(MOTION_BINDING), m_drawing.asUniform(DRAWING_BINDING),
                  m_particles.asStorage(PARTICLES_BINDING)},
                 glm::uvec4(0, m_count, 0, 0));
    gl().glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);

    const Target target = m_canvas.target();
    gl().glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl().glViewport(0, 0, target.size.x, target.size.y);
    gl().glClear(GL_COLOR_BUFFER_BIT);
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_ONE, GL_ONE);
    m_points.use();
    const QOpenGLVertexArrayObject::Binder bound(&m_vertices);
    gl().glDrawArrays(GL_POINTS, 0, m_count);
    gl().glDisable(GL_BLEND);
}

} // namespace gravwall::bench
