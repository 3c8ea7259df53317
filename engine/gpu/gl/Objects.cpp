#include "engine/gpu/gl/Objects.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <string>
#include <vector>

namespace gravwall {
namespace {

/// No shader reads this unit.
constexpr GLuint kSetUpUnit = 15;

std::atomic<int> liveObjects{0};

void requireAllocated(const std::string& what) {
    bool refused = false;
    // A lost context may report errors for ever, so the loop is bounded.
    for (int tries = 0; tries < 8; ++tries) {
        const GLenum error = gl().glGetError();
        if (error == GL_NO_ERROR) {
            break;
        }
        refused = refused || error == GL_OUT_OF_MEMORY;
    }
    if (refused) {
        throw OutOfMemory("the graphics driver has no memory left for " + what);
    }
}

} // namespace

GlObject::GlObject(Kind kind) : m_kind(kind), m_context(QOpenGLContext::currentContext()) {
    switch (kind) {
    case Kind::Buffer: gl().glGenBuffers(1, &m_name); break;
    case Kind::Texture: gl().glGenTextures(1, &m_name); break;
    case Kind::Framebuffer: gl().glGenFramebuffers(1, &m_name); break;
    case Kind::Query: gl().glGenQueries(1, &m_name); break;
    case Kind::Program: m_name = gl().glCreateProgram(); break;
    }
    if (m_name == 0) {
        throw GraphicsError("the graphics context was lost");
    }
    ++liveObjects;
}

GlObject& GlObject::operator=(GlObject&& other) noexcept {
    std::swap(m_kind, other.m_kind);
    std::swap(m_name, other.m_name);
    std::swap(m_context, other.m_context);
    return *this;
}

GlObject::~GlObject() {
    if (m_name == 0) {
        return;
    }
    --liveObjects;
    if (QOpenGLContext::currentContext() != m_context) {
        return; // Its context is going, and takes its objects with it.
    }
    switch (m_kind) {
    case Kind::Buffer: gl().glDeleteBuffers(1, &m_name); break;
    case Kind::Texture: gl().glDeleteTextures(1, &m_name); break;
    case Kind::Framebuffer: gl().glDeleteFramebuffers(1, &m_name); break;
    case Kind::Query: gl().glDeleteQueries(1, &m_name); break;
    case Kind::Program: gl().glDeleteProgram(m_name); break;
    }
}

int GlObject::liveCount() {
    return liveObjects;
}

Buffer::Buffer(std::size_t bytes, GLenum usage) : m_object(GlObject::Kind::Buffer), m_size(bytes) {
    gl().glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    gl().glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, usage);
    requireAllocated(std::to_string(bytes) + " bytes");
}

Buffer Buffer::zeroed(std::size_t bytes) {
    Buffer buffer(bytes);
    buffer.write(std::vector<std::byte>(bytes).data(), bytes);
    return buffer;
}

void Buffer::write(const void* data, std::size_t bytes, std::size_t offset) const {
    gl().glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    gl().glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
}

void Buffer::read(void* data, std::size_t bytes) const {
    gl().glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl().glBindBuffer(GL_COPY_READ_BUFFER, name());
    const void* mapped = gl().glMapBufferRange(GL_COPY_READ_BUFFER, 0, static_cast<GLsizeiptr>(bytes), GL_MAP_READ_BIT);
    if (mapped == nullptr) {
        throw GraphicsError("the graphics driver would not let a buffer be read");
    }
    std::memcpy(data, mapped, bytes);
    gl().glUnmapBuffer(GL_COPY_READ_BUFFER);
}

void Buffer::copyFrom(const Buffer& source) const {
    gl().glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl().glBindBuffer(GL_COPY_READ_BUFFER, source.name());
    gl().glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    gl().glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                             static_cast<GLsizeiptr>(std::min(m_size, source.m_size)));
}

Texture::Texture(GLenum format, glm::ivec2 size) : m_object(GlObject::Kind::Texture), m_format(format), m_size(size) {
    asSampler(kSetUpUnit).bind();
    gl().glTexStorage2D(GL_TEXTURE_2D, 1, format, size.x, size.y);
    requireAllocated("a picture of " + std::to_string(size.x) + "x" + std::to_string(size.y));
    const GLint filter = format == GL_R32F ? GL_NEAREST : GL_LINEAR; // OpenGL ES cannot filter floats.
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::writeRgba8(const void* pixels) const {
    asSampler(kSetUpUnit).bind();
    gl().glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, m_size.x, m_size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Texture::writeFloats(const float* values) const {
    asSampler(kSetUpUnit).bind();
    gl().glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, m_size.x, m_size.y, GL_RED, GL_FLOAT, values);
}

Canvas::Canvas(glm::ivec2 size) : m_texture(GL_RGBA8, size), m_framebuffer(GlObject::Kind::Framebuffer) {
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    gl().glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture.name(), 0);
    if (gl().glCheckFramebufferStatus(GL_READ_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw GraphicsError("the graphics driver cannot draw a picture of " + std::to_string(size.x) + "x" +
                            std::to_string(size.y));
    }
}

void Canvas::stretchOnto(const Target& target) const {
    const glm::ivec2 size = m_texture.size();
    gl().glDisable(GL_SCISSOR_TEST);
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
    gl().glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, target.size.x, target.size.y, GL_COLOR_BUFFER_BIT,
                           size == target.size ? GL_NEAREST : GL_LINEAR);
}

QImage Canvas::toImage() const {
    QImage image(m_texture.size().x, m_texture.size().y, QImage::Format_RGBX8888);
    if (image.isNull()) {
        throw OutOfMemory("there is no memory left for the picture");
    }
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    gl().glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return image;
}

} // namespace gravwall
