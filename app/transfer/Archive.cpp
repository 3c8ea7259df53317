#include "app/transfer/Archive.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/platform/Platform.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace gravwall {
namespace {

constexpr std::size_t kBlockBytes = 1U << 16U;
constexpr int kMostEntries = 5000;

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
        throw Failure(m_path +
                      ": cannot be saved: " + (number > 0 ? qt_error_string(number) : causeIn(m_archive.get())));
    }
}

void ArchiveWriter::add(const QString& name, const QByteArray& bytes, bool ownerOnly) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_copy_pathname_w(entry.get(), name.toStdWString().c_str());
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

ArchiveReader::ArchiveReader(QFileDevice& file) : m_archive(archive_read_new(), archive_read_free) {
    platform::useUtf8InThread();
    // Not as a stream: a zip archive that was cut off between two files would pass for a whole one.
    archive_read_support_format_zip_seekable(m_archive.get());
    archive_read_support_format_tar(m_archive.get());
    archive_read_support_filter_gzip(m_archive.get());
    if (archive_read_open_fd(m_archive.get(), file.handle(), kBlockBytes) != ARCHIVE_OK) {
        reject();
    }
}

void ArchiveReader::reject() const {
    throw BadInput(
        QString("it is cut short or damaged, or is no zip or tar archive (%1)").arg(causeIn(m_archive.get())));
}

std::optional<QString> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    do {
        const int outcome = archive_read_next_header(m_archive.get(), &entry);
        if (outcome == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (outcome < ARCHIVE_WARN) {
            reject();
        }
        if (++m_entries > kMostEntries) {
            throw BadInput(QString("it holds more than %1 files and folders").arg(kMostEntries));
        }
    } while (archive_entry_filetype(entry) == AE_IFDIR);
    const wchar_t* name = archive_entry_pathname_w(entry);
    if (name == nullptr) {
        throw BadInput("a name in it is not in UTF-8; pack it again with a program that writes UTF-8, such as 7-Zip");
    }
    m_name = QString::fromWCharArray(name).replace('\\', '/');
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
        throw BadInput(printable(m_name) + " is a link or a device, not a file");
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        throw BadInput("it is under a password");
    }
    return m_name;
}

QByteArray ArchiveReader::contents(qint64 maxBytes) {
    QByteArray bytes;
    QByteArray block(kBlockBytes, Qt::Uninitialized);
    while (const la_ssize_t count = archive_read_data(m_archive.get(), block.data(), kBlockBytes)) {
        if (count < 0) {
            reject();
        }
        bytes.append(block.constData(), count);
        if (bytes.size() > maxBytes) {
            throw BadInput(QString("%1 is larger than the limit of %2 MiB")
                               .arg(printable(m_name), QString::number(maxBytes >> 20)));
        }
    }
    return bytes;
}

} // namespace gravwall
