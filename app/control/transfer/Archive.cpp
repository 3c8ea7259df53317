#include "app/control/transfer/Archive.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <archive.h>
#include <archive_entry.h>

namespace gravwall {
namespace {

constexpr std::size_t kBlockBytes = 1U << 16U;

QString causeIn(archive* failed) {
    const char* words = archive_error_string(failed);
    return words == nullptr ? "it ends too soon" : printable(QString::fromLocal8Bit(words).trimmed(), 200);
}

/// Judges by a sample from the middle. Most pictures are compressed already, and trying again is slow.
bool isWorthCompressing(const QByteArray& bytes) {
    constexpr qsizetype kSampleBytes = 1 << 15;
    return bytes.size() < 2 * kSampleBytes ||
           qCompress(bytes.mid(bytes.size() / 2, kSampleBytes), 1).size() < kSampleBytes * 95 / 100;
}

/// At least that many bytes that cannot be compressed.
QByteArray noise(qint64 bytes) {
    QList<quint32> words(bytes / 4 + 1);
    QRandomGenerator::global()->fillRange(words.data(), words.size());
    return {reinterpret_cast<const char*>(words.constData()), 4 * words.size()};
}

/// A folder counts as litter.
EntryName nameOf(archive_entry* entry) {
    if (archive_entry_filetype(entry) == AE_IFDIR) {
        return {};
    }
    const wchar_t* stored = archive_entry_pathname_w(entry);
    if (stored == nullptr) {
        throw BadInput("a name in it is not in UTF-8; pack it again with a program that writes UTF-8, such as 7-Zip");
    }
    const QString name = QString::fromWCharArray(stored).replace('\\', '/');
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
        throw BadInput(printable(name) + " is a link or a device, not a file");
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        throw BadInput("it is under a password");
    }
    return EntryName::parse(name);
}

} // namespace

ArchiveWriter::ArchiveWriter(QFileDevice& file)
    : m_path(file.fileName()), m_archive(archive_write_new(), archive_write_free) {
    platform::useUtf8InThread();
    const QString name = m_path.toLower();
    const bool isPacked = name.endsWith(".tar.gz") || name.endsWith(".tgz");
    if (isPacked || name.endsWith(".tar")) {
        require(archive_write_set_format_pax_restricted(m_archive.get()) == ARCHIVE_OK);
        require(!isPacked || archive_write_add_filter_gzip(m_archive.get()) == ARCHIVE_OK);
    } else {
        require(archive_write_set_format_zip(m_archive.get()) == ARCHIVE_OK);
    }
    require(archive_write_set_options(m_archive.get(), "hdrcharset=UTF-8") == ARCHIVE_OK);
    require(archive_write_open_fd(m_archive.get(), file.handle()) == ARCHIVE_OK);
}

void ArchiveWriter::require(bool worked) const {
    if (!worked) {
        const int number = archive_errno(m_archive.get());
        throw Failure(m_path + ": cannot be saved: " + (number > 0 ? errnoText(number) : causeIn(m_archive.get())));
    }
}

qint64 ArchiveWriter::packedBytes() const {
    return archive_filter_bytes(m_archive.get(), -1);
}

void ArchiveWriter::add(const QString& name, const QByteArray& bytes, bool ownerOnly) {
    const EntryName entry = EntryName::parse(name);
    if (entry.kind == EntryName::Kind::Litter) {
        throw BadInput(printable(name) + ": an import would take it for a hidden file");
    }
    ArchiveLimits::checkFile(entry, bytes.size());
    // Pictures may compress so well that the archive would unpack to more than its size allows. A hidden file, which an
    // import skips, then makes up the size. It is larger than need be, since the compressor holds some of it back.
    constexpr qint64 kSpareBytes = 1 << 20;
    if (const qint64 missing = m_limits.shortfall(bytes.size() + 2 * kSpareBytes, packedBytes()); missing > 0) {
        write({.path = QString(".padding-%1").arg(++m_paddings)}, noise(missing + kSpareBytes), false);
    }
    write(entry, bytes, ownerOnly);
}

void ArchiveWriter::write(const EntryName& name, const QByteArray& bytes, bool ownerOnly) {
    try {
        m_limits.count(name.kind, bytes.size(), packedBytes());
    } catch (const BadInput& limit) {
        throw Failure(m_path + ": cannot be saved, since no wall could import it: " + limit.message() +
                      "; move some presets or pictures out of the state folder");
    }
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_copy_pathname_w(entry.get(), name.path.toStdWString().c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), ownerOnly ? 0600 : 0644);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    archive_entry_set_size(entry.get(), bytes.size());
    if (archive_format(m_archive.get()) == ARCHIVE_FORMAT_ZIP) {
        const auto choose = isWorthCompressing(bytes) ? archive_write_zip_set_compression_deflate
                                                      : archive_write_zip_set_compression_store;
        require(choose(m_archive.get()) == ARCHIVE_OK);
    }
    require(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
    require(archive_write_data(m_archive.get(), bytes.constData(), bytes.size()) == bytes.size());
}

void ArchiveWriter::finish() {
    require(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

ArchiveReader::ArchiveReader(QFileDevice& file) : m_file(file), m_archive(nullptr, archive_read_free) {
    platform::useUtf8InThread();
    open();
    if (!file.isSequential()) {
        while (next()) {
        }
        if (!file.seek(0)) {
            throw BadInput("it cannot be read: " + file.errorString());
        }
        open();
    }
}

void ArchiveReader::open() {
    m_limits = {};
    m_archive.reset(archive_read_new());
    // Not as a stream: a zip archive that was cut off between two files would pass for a whole one.
    archive_read_support_format_zip_seekable(m_archive.get());
    archive_read_support_format_tar(m_archive.get());
    archive_read_support_filter_gzip(m_archive.get());
    // A Mac writes UTF-8 and does not say so. On Windows such names would be read in the code page of DOS.
    archive_read_set_options(m_archive.get(), "hdrcharset=UTF-8");
    if (archive_read_open_fd(m_archive.get(), m_file.handle(), kBlockBytes) != ARCHIVE_OK) {
        reject();
    }
}

void ArchiveReader::reject() const {
    throw BadInput(
        QString("it is cut short or damaged, or is no zip or tar archive (%1)").arg(causeIn(m_archive.get())));
}

std::optional<EntryName> ArchiveReader::next() {
    EntryName name;
    while (name.kind == EntryName::Kind::Litter) {
        archive_entry* entry = nullptr;
        const int outcome = archive_read_next_header(m_archive.get(), &entry);
        if (outcome == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (outcome < ARCHIVE_WARN || archive_entry_size(entry) < 0) {
            reject();
        }
        name = nameOf(entry);
        m_claimedBytes = archive_entry_size(entry);
        ArchiveLimits::checkFile(name, m_claimedBytes);
        // The size of a pipe is what has come through it so far.
        const qint64 packedBytes = m_file.isSequential() ? archive_filter_bytes(m_archive.get(), -1) : m_file.size();
        m_limits.count(name.kind, m_claimedBytes, packedBytes);
    }
    return name;
}

QByteArray ArchiveReader::contents() {
    // One byte more shows a file that is larger than it claims, and lets the reader reach the checksum.
    QByteArray bytes(m_claimedBytes + 1, Qt::Uninitialized);
    const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), bytes.size());
    if (count < 0) {
        reject();
    }
    if (count != m_claimedBytes) {
        throw BadInput("it is damaged: a file in it is not of the size that it claims");
    }
    bytes.chop(1);
    return bytes;
}

} // namespace gravwall
