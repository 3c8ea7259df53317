#include "engine/gpu/gl/ProgramCache.h"

#include <array>

namespace gravwall {
namespace {

QByteArray preamble() {
    if (QOpenGLContext::currentContext()->isOpenGLES()) {
        return "#version 310 es\nprecision highp float;\nprecision highp int;\n"
               "precision highp sampler2D;\nprecision highp image2D;\n";
    }
    return "#version 430 core\n";
}

} // namespace

ProgramCache& ProgramCache::current() {
    QOpenGLContext* context = QOpenGLContext::currentContext();
    for (QObject* child : context->children()) {
        if (auto* cache = dynamic_cast<ProgramCache*>(child)) {
            return *cache;
        }
    }
    auto* cache = new ProgramCache;
    cache->setParent(context);
    // A QOpenGLContext can be created again, with none of its earlier objects.
    connect(
        context, &QOpenGLContext::aboutToBeDestroyed, cache, [cache] { delete cache; }, Qt::DirectConnection);
    return *cache;
}

GLuint ProgramCache::compute(const char* file, std::span<const Switch> switches, ShaderForm form) {
    QByteArray key = file;
    for (const Switch& each : switches) {
        key += QByteArray(" ") + each.name + (form == ShaderForm::General ? "" : QByteArray::number(each.value));
    }
    if (const auto found = m_programs.find(key); found != m_programs.end()) {
        return found->second.name();
    }
    const ShaderSource source(file, switches, form);
    return link(key, {{GL_COMPUTE_SHADER, source.text}}, source.files.join(", ") + " (numbered from 0)");
}

GLuint ProgramCache::graphics(std::initializer_list<ShaderStage> stages) {
    QByteArray key;
    for (const ShaderStage& stage : stages) {
        key += stage.source;
    }
    const auto found = m_programs.find(key);
    return found != m_programs.end() ? found->second.name() : link(key, stages, "a shader");
}

GLuint ProgramCache::link(const QByteArray& key, std::initializer_list<ShaderStage> stages,
                          const QByteArray& description) {
    GlObject program(GlObject::Kind::Program);
    std::array<char, 4096> buffer{};
    std::string log;
    for (const ShaderStage& stage : stages) {
        const QByteArray source = preamble() + stage.source;
        const char* text = source.constData();
        const GLuint shader = gl().glCreateShader(stage.type);
        gl().glShaderSource(shader, 1, &text, nullptr);
        gl().glCompileShader(shader);
        gl().glGetShaderInfoLog(shader, static_cast<GLsizei>(buffer.size()), nullptr, buffer.data());
        log += buffer.data();
        gl().glAttachShader(program.name(), shader);
        gl().glDeleteShader(shader);
    }
    gl().glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    gl().glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        gl().glGetProgramInfoLog(program.name(), static_cast<GLsizei>(buffer.size()), nullptr, buffer.data());
        throw GraphicsError("the graphics driver rejected " + description.toStdString() + ": " + log + buffer.data());
    }
    onLinked();
    return m_programs.emplace(key, std::move(program)).first->second.name();
}

} // namespace gravwall
