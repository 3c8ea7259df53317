#include "engine/gpu/gl/Program.h"

#include <array>

namespace gravwall {

Program::Program(const char* file, std::initializer_list<Switch> switches, ShaderForm form)
    : m_name(ProgramCache::current().compute(file, switches, form)) {
    if (form == ShaderForm::General) {
        for (const Switch& each : switches) {
            m_switches.emplace_back(gl().glGetUniformLocation(m_name, each.uniform().constData()), each.value);
        }
    }
    std::array<GLint, 3> size{1, 1, 1};
    gl().glGetProgramiv(m_name, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
    m_groupSize = {size[0], size[1]};
}

Program::Program(std::initializer_list<ShaderStage> stages) : m_name(ProgramCache::current().graphics(stages)) {}

void Program::use() const {
    gl().glUseProgram(m_name);
    for (const auto& [location, value] : m_switches) {
        gl().glUniform1i(location, value);
    }
}

void Program::run(glm::ivec2 invocations, const Bindings& bindings, std::optional<glm::uvec4> argument) const {
    use();
    if (argument) {
        gl().glUniform4ui(0, argument->x, argument->y, argument->z, argument->w);
    }
    for (const Binding& binding : bindings) {
        const bool lacksBuffer = binding.kind == Binding::Kind::Storage && binding.name == 0;
        (lacksBuffer ? ProgramCache::current().spare().asStorage(binding.slot) : binding).bind();
    }
    const glm::uvec2 groups = (invocations + m_groupSize - 1) / m_groupSize;
    gl().glDispatchCompute(groups.x, groups.y, 1);
    for (const Binding& binding : bindings) {
        binding.unbind();
    }
}

void finishWrites() {
    gl().glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                         GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}

} // namespace gravwall
