#pragma once

#include <QFileDevice>

#include <memory>
#include <optional>

struct archive;

namespace gravwall {

/// Writes a zip archive, or a tar archive if the file's name asks for one. It throws Failure, with that name.
class ArchiveWriter {
public:
    /// The file is open, and nothing has been written to it.
    explicit ArchiveWriter(QFileDevice& file);

    void add(const QString& name, const QByteArray& bytes, bool ownerOnly = false);
    void finish();

private:
    void require(bool worked) const;

    QString m_path;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

/// Reads the files of a zip or tar archive, one after another. It throws BadInput with the cause.
class ArchiveReader {
public:
    /// The file is open, and nothing has been read from it.
    explicit ArchiveReader(QFileDevice& file);

    /// The next file's name, with forward slashes; none at the end. Folders are skipped, and links refused.
    std::optional<QString> next();
    /// Of that file, whatever size it claims to have.
    QByteArray contents(qint64 maxBytes);

private:
    [[noreturn]] void reject() const;

    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    QString m_name;
    int m_entries = 0;
};

} // namespace gravwall
