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

/// Returns whether the text declares that switch with that type.
bool makeConstant(QByteArray& text, const QByteArray& type, const Switch& constant) {
    const QByteArray declared = type + " " + constant.name;
    const QByteArray uniform = "\nuniform " + declared + ";";
    const bool found = text.contains(uniform);
    text.replace(uniform,
                 QByteArray("\nconst " + declared + " = " + type + "(" + QByteArray::number(constant.value) + ");"));
    return found;
}

} // namespace

ShaderSource::ShaderSource(const char* file, std::span<const Switch> constants) {
    text = (constants.empty() ? "" : "#define SPECIALISED\n") + expand(file, files);
    for (const Switch& constant : constants) {
        if (!makeConstant(text, "bool", constant) && !makeConstant(text, "int", constant)) {
            throw GraphicsError(std::string("the shader ") + file + " has no line `uniform bool " + constant.name +
                                ";`");
        }
    }
}

} // namespace gravwall
