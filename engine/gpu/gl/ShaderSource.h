#pragma once

#include <QByteArrayList>

#include <span>

namespace gravwall {

/// A value for one of a shader's switches. The shader declares each on a line of its own, as `uniform bool NAME;` or
/// `uniform int NAME;`.
struct Switch {
    const char* name;
    int value;
};

inline Switch enabled(const char* name, bool on) {
    return {name, on ? 1 : 0};
}

/// The text of a shader in shaders/, with its #include lines expanded and no #version line.
struct ShaderSource {
    /// Each of `constants` becomes a constant in place of its uniform. If there are any, SPECIALISED is defined.
    /// Throws GraphicsError.
    ShaderSource(const char* file, std::span<const Switch> constants);

    QByteArray text;
    QByteArrayList files; ///< A file's place here is its number in #line, and so in the driver's messages.
};

} // namespace gravwall
