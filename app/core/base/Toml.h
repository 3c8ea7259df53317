#pragma once

#include <QVariant>

#include <vector>

namespace gravwall {

/// A TOML value with its place in the file.
struct TomlNode {
    enum class Type { Table, Array, Scalar };

    Type type = Type::Scalar;
    QString key; ///< As written; empty in an array.
    int line = 0;
    /// A bool, qlonglong, double or QString. Dates and times come as their text.
    QVariant scalar;
    bool isDate = false;
    std::vector<TomlNode> children; ///< A table's are in the order of their lines.

    /// Arrays as lists and tables as maps.
    [[nodiscard]] QVariant toVariant() const;
    /// The value as TOML, on one line.
    [[nodiscard]] QString source() const;
};

/// Whether a line that cannot be read is sure to hold no secret.
using MayQuote = bool (*)(const QString& line);

/// Takes the bytes of a file in UTF-8, or in UTF-16 with a byte-order mark. `name` is for messages. Throws BadInput
/// with the line's number and the cause, and with text from the file only if `mayQuote` allows that.
TomlNode parseToml(const QByteArray& bytes, const QString& name, MayQuote mayQuote = nullptr);

/// A bool, number, string or a list of those as TOML.
QString tomlValue(const QVariant& value);

/// One part of a dotted key, quoted if it has to be.
QString tomlKey(const QString& key);

} // namespace gravwall
