#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <windows.h>

namespace gravwall::boot {

/// Throws Failure, with `what` and Windows' words for the error, unless there is none.
void require(DWORD error, const QString& what);

/// The pointer lasts as long as the text.
const wchar_t* wide(const QString& text);

/// A value exactly as the registry holds it, whatever its type.
struct Value {
    DWORD type = REG_NONE;
    QByteArray bytes;

    static Value number(DWORD number);
    static Value text(const QString& text);
    [[nodiscard]] QString toText() const;
};

/// Where a value is. The functions throw Failure; a missing key or value is no failure.
struct Place {
    HKEY root;
    QString key;
    QString name;

    [[nodiscard]] std::optional<Value> read() const;
    /// With no value, it removes the one that is there, but leaves its key.
    void write(const std::optional<Value>& value) const;
};

} // namespace gravwall::boot
