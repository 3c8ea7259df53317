#pragma once

#include "engine/gpu/gl/ProgramCache.h"

#include <glm/vec4.hpp>

#include <initializer_list>
#include <optional>

namespace gravwall {

/// A shader with its switches set. Constructors throw GraphicsError with the driver's log.
class Program {
public:
    /// The compute shader of that name in shaders/.
    explicit Program(const char* file, std::initializer_list<Switch> switches = {},
                     ShaderForm form = ShaderForm::Specialised);
    explicit Program(std::initializer_list<ShaderStage> stages);

    void use() const;
    /// Runs at least that many invocations. `bindings` is all that the shader reads and writes: they are taken back
    /// afterwards, so no pass can lean on another's. `argument` is the shader's uniform at location 0, if it has one.
    void run(glm::ivec2 invocations, const Bindings& bindings, std::optional<glm::uvec4> argument = {}) const;

private:
    GLuint m_name;                                 ///< The context's ProgramCache owns it.
    std::vector<std::pair<GLint, int>> m_switches; ///< The location and the value of each that is a uniform.
    glm::ivec2 m_groupSize{1, 1};
};

/// Makes what earlier passes wrote visible to later ones.
void finishWrites();

} // namespace gravwall
