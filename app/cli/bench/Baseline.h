#pragma once

#include "engine/gpu/gl/Device.h"
#include "engine/gpu/gl/Program.h"
#include "engine/model/Uniforms.h"

#include <QOpenGLVertexArrayObject>

namespace gravwall::bench {

/// The usual way to draw particles: a compute update, then additive GL_POINTS. It is given every advantage: the
/// engine's own tuned update, one-pixel points straight from the state buffer, an 8-bit target, and no tone mapping.
class Baseline {
public:
    Baseline(const FrameInput& input, const std::vector<Particle>& particles, const Device& device);

    void frame();
    [[nodiscard]] QImage picture() const { return m_canvas.toImage(); }

private:
    Program m_update;
    Program m_points;
    Buffer m_particles;
    Buffer m_motion{sizeof(layout::Motion)};
    Buffer m_drawing = Buffer::zeroed(sizeof(layout::Drawing));
    Canvas m_canvas;
    QOpenGLVertexArrayObject m_vertices;
    int m_count;
};

} // namespace gravwall::bench
