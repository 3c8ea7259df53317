#pragma once

#include "engine/gpu/gl/Binding.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <utility>

namespace gravwall {

/// The move-only owner of one OpenGL name.
class GlObject {
public:
    enum class Kind { Buffer, Texture, Framebuffer, Query, Program };

    GlObject() = default;
    explicit GlObject(Kind kind);
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept;
    ~GlObject();

    [[nodiscard]] GLuint name() const { return m_name; }

    /// How many exist in this process; a number that grows is a leak.
    static int liveCount();

private:
    Kind m_kind = Kind::Buffer;
    GLuint m_name = 0;
    const QOpenGLContext* m_context = nullptr;
};

class Buffer {
public:
    Buffer() = default;
    /// The contents are undefined. Throws OutOfMemory.
    explicit Buffer(std::size_t bytes, GLenum usage = GL_DYNAMIC_COPY);
    static Buffer zeroed(std::size_t bytes);

    void write(const void* data, std::size_t bytes, std::size_t offset = 0) const;
    void read(void* data, std::size_t bytes) const;
    /// Copies as much as both buffers hold.
    void copyFrom(const Buffer& source) const;

    [[nodiscard]] Binding asStorage(GLuint slot) const { return {Binding::Kind::Storage, slot, name()}; }
    [[nodiscard]] Binding asUniform(GLuint slot) const { return {Binding::Kind::Uniform, slot, name()}; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] GLuint name() const { return m_object.name(); }

private:
    GlObject m_object;
    std::size_t m_size = 0;
};

/// A two-dimensional texture, clamped at its edges, in GL_RGBA8 or GL_RGBA16F; or unfiltered, in GL_R32F.
class Texture {
public:
    Texture() = default;
    /// The contents are undefined. Throws OutOfMemory.
    Texture(GLenum format, glm::ivec2 size);

    void writeRgba8(const void* pixels) const;
    void writeFloats(const float* values) const;

    [[nodiscard]] Binding asSampler(GLuint unit) const { return {Binding::Kind::Sampler, unit, name()}; }
    [[nodiscard]] Binding asOutput(GLuint unit) const { return {Binding::Kind::Output, unit, name(), m_format}; }
    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    [[nodiscard]] GLuint name() const { return m_object.name(); }

private:
    GlObject m_object;
    GLenum m_format = GL_RGBA8;
    glm::ivec2 m_size{};
};

/// A framebuffer to draw into.
struct Target {
    GLuint framebuffer = 0;
    glm::ivec2 size{};
};

/// An RGBA8 texture with a framebuffer around it. Its top row is row 0, as both Qt Quick and image files want it.
class Canvas {
public:
    Canvas() = default;
    explicit Canvas(glm::ivec2 size);

    void stretchOnto(const Target& target) const;
    /// Throws OutOfMemory.
    [[nodiscard]] QImage toImage() const;

    [[nodiscard]] const Texture& texture() const { return m_texture; }
    [[nodiscard]] Target target() const { return {m_framebuffer.name(), m_texture.size()}; }

private:
    Texture m_texture;
    GlObject m_framebuffer;
};

} // namespace gravwall
