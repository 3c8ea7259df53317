#pragma once

#include "app/control/transfer/ArchiveLimits.h"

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

    /// Throws BadInput if an import would refuse or skip a file of that name or size, and the archive can then go on
    /// without it. A limit of the whole archive is a Failure.
    void add(const QString& name, const QByteArray& bytes, bool ownerOnly = false);
    void finish();

private:
    void require(bool worked) const;
    void write(const EntryName& name, const QByteArray& bytes, bool ownerOnly);
    [[nodiscard]] qint64 packedBytes() const;

    QString m_path;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    ArchiveLimits m_limits;
    int m_paddings = 0;
};

/// Reads the files of a zip or tar archive, one after another. It throws BadInput with the cause.
class ArchiveReader {
public:
    /// The file is open, and nothing has been read from it. Unless it is a pipe, all names and sizes are checked here,
    /// so that an archive that is over a limit is refused before any of it is unpacked.
    explicit ArchiveReader(QFileDevice& file);

    /// The next file; none at the end. Folders and litter are skipped, and links refused.
    std::optional<EntryName> next();
    /// Returns the current file's bytes, which are never more than its header claims.
    QByteArray contents();

private:
    void open();
    [[noreturn]] void reject() const;

    QFileDevice& m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    ArchiveLimits m_limits;
    qint64 m_claimedBytes = 0;
};

} // namespace gravwall
