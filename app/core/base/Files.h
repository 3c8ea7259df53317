#pragma once

#include <QString>

#include <chrono>
#include <functional>

namespace gravwall {

/// Throws BadInput if the file cannot be read or is larger than `maxBytes`.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// A file as it was found.
struct FileContents {
    bool exists = false;
    QByteArray bytes{};
    QString failure{}; ///< Why there are no bytes, if it could not be read.

    static FileContents of(const QString& path, qint64 maxBytes);
    /// Throws BadInput with the failure.
    [[nodiscard]] const QByteArray& require() const;

    bool operator==(const FileContents&) const = default;
};

/// Watched files are looked at this often. An edit counts once two looks in a row agree, so none is read half written.
inline constexpr std::chrono::milliseconds kPollInterval{250};

/// Returns a text that differs whenever the file has changed, even if an editor has replaced it by renaming.
QString stampOf(const QString& path);

/// Throws BadInput unless every system can store that relative path, and it stays within its folder there.
void requireStorable(const QString& path);

/// Returns PATH.damaged-N, with the first N that no file has.
QString freeDamagedName(const QString& path);

struct WriteOptions {
    bool ownerOnly = false;
    /// Called just before the file is replaced. If it returns false, the file stays as it is.
    std::function<bool()> stillWanted{};
};

/// Replaces the file so that a crash or a power cut leaves the old contents or the new. Makes its folder if need be.
/// Throws Failure. The file is then as it was, unless only the last step has failed, the sync of its folder.
void writeDurably(const QString& path, const QByteArray& contents, const WriteOptions& options = {});

/// Throws Failure if the file is there and cannot be removed, or if its folder cannot be synced.
void removeDurably(const QString& path);

} // namespace gravwall
