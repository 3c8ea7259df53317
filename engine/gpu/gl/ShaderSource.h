#pragma once

#include <QByteArrayList>

#include <span>

namespace gravwall {

/// A value for one of a shader's switches. The shader declares each on a line of its own, as `uniform bool NAME;` or
/// `uniform int NAME;`.
struct Switch {
    const char* name;
    int value;

    /// What it is called in the compiled program, in the general form.
    [[nodiscard]] QByteArray uniform() const { return QByteArray("switch") + name; }
};

inline Switch enabled(const char* name, bool on) {
    return {name, on ? 1 : 0};
}

enum class ShaderForm {
    /// The switches stay uniforms, so one compiled program serves all their values.
    General,
    /// They are constants, and each set of values is compiled apart. SPECIALISED is defined.
    Specialised,
};

/// The text of a shader in shaders/, with its #include lines expanded, its switches defined, and no #version line.
struct ShaderSource {
    /// Throws GraphicsError.
    ShaderSource(const char* file, std::span<const Switch> switches, ShaderForm form);

    QByteArrayList files; ///< A file's place here is its number in #line, and so in the driver's messages.
    QByteArray text;
};

} // namespace gravwall
