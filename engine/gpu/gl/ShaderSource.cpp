#include "engine/gpu/gl/ShaderSource.h"

#include "engine/Engine.h"

#include <QFile>

namespace gravwall {
namespace {

/// Includes each file once.
QByteArray expand(const QByteArray& name, QByteArrayList& files) {
    if (files.contains(name)) {
        return {};
    }
    const QByteArray number = QByteArray::number(files.size());
    files.append(name);
    QFile file(":/shaders/" + QString::fromLatin1(name));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw GraphicsError("the shader " + name.toStdString() + " is missing from this build");
    }
    QByteArray source = "#line 1 " + number + "\n";
    for (int next = 2; !file.atEnd(); ++next) {
        const QByteArray line = file.readLine();
        if (line.startsWith("#include \"")) {
            source += expand(line.split('"').at(1), files);
            source += "#line " + QByteArray::number(next) + " " + number + "\n";
        } else {
            source += line;
        }
    }
    return source;
}

/// Returns whether the text declares the switch with that type.
bool define(QByteArray& text, const QByteArray& type, const Switch& each, ShaderForm form) {
    const QByteArray name = each.name;
    const QByteArray declaration = "\nuniform " + type + " " + name + ";";
    // gl_WorkGroupID.z is always 0. It hides the value from drivers that would compile the program anew for it, which
    // stalls the wall, and after which zink runs the wrong program.
    const QByteArray value = form == ShaderForm::General ? QByteArray(each.uniform() + " + int(gl_WorkGroupID.z)")
                                                         : QByteArray::number(each.value);
    const bool found = text.contains(declaration);
    text.replace(declaration, QByteArray("\n#define " + name + " " + type + "(" + value + ")"));
    return found;
}

} // namespace

ShaderSource::ShaderSource(const char* file, std::span<const Switch> switches, ShaderForm form)
    : text((form == ShaderForm::General ? "" : "#define SPECIALISED\n") + expand(file, files)) {
    for (const Switch& each : switches) {
        if (!define(text, "bool", each, form) && !define(text, "int", each, form)) {
            throw GraphicsError(std::string("the shader ") + file + " has no line `uniform bool " + each.name + ";`");
        }
        text.prepend("uniform int " + each.uniform() + ";\n");
    }
}

} // namespace gravwall
