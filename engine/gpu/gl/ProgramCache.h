#pragma once

#include "engine/gpu/gl/Objects.h"
#include "engine/gpu/gl/ShaderSource.h"

#include <functional>
#include <map>

namespace gravwall {

struct ShaderStage {
    GLenum type;
    QByteArray source; ///< Without a #version line.
};

/// The linked programs of one context, which last as long as it does. So what one engine has had compiled is ready for
/// the next. Its functions throw GraphicsError with the driver's log.
class ProgramCache : public QObject {
public:
    /// That of the current context.
    static ProgramCache& current();

    /// The compute shader of that name in shaders/.
    GLuint compute(const char* file, std::span<const Switch> switches, ShaderForm form);
    GLuint graphics(std::initializer_list<ShaderStage> stages);

    /// Stands in for a buffer that a shader declares but, as its switches are set, does not use. OpenGL leaves a
    /// dispatch undefined if a block has no buffer.
    [[nodiscard]] const Buffer& spare() const { return m_spare; }

    /// Called after each program that is linked.
    std::function<void()> onLinked = [] {};

private:
    GLuint link(const QByteArray& key, std::initializer_list<ShaderStage> stages, const QByteArray& description);

    std::map<QByteArray, GlObject> m_programs;
    Buffer m_spare = Buffer::zeroed(sizeof(glm::vec4));
};

} // namespace gravwall
