#pragma once

#include <QString>

#include <optional>

namespace gravwall {

/// Tells whether a file still has the contents that it had, also after it has been moved or copied.
struct Fingerprint {
    qint64 size = -1;    ///< Negative if there was no file.
    qint64 modified = 0; ///< In milliseconds since 1970.
    std::optional<quint32> crc{};

    /// Reads the whole file. One that cannot be read gets no CRC.
    static Fingerprint of(const QString& path);
    static Fingerprint parse(const QString& text);
    /// Empty if there was no file.
    [[nodiscard]] QString text() const;

    [[nodiscard]] bool fitsSize(const QString& path) const;
    [[nodiscard]] bool fitsSizeAndTime(const QString& path) const;
    /// Compares contents, but reads no large file whose size or time answers. With no CRC, only those two count.
    [[nodiscard]] bool matches(const QString& path) const;
};

} // namespace gravwall
