#include "app/core/base/Files.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Sync.h"
#include "app/core/base/Wording.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace gravwall {

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput(QString("%1: cannot be read: %2").arg(path, file.errorString()));
    }
    // In blocks, because read(n) sets n bytes aside however few there are, and a pipe or a device gives no size.
    constexpr qint64 kBlockBytes = 1 << 16;
    QByteArray contents;
    for (qsizetype before = -1; before < contents.size() && contents.size() <= maxBytes;) {
        before = contents.size();
        contents += file.read(kBlockBytes);
    }
    contents.squeeze();
    if (file.error() != QFileDevice::NoError) {
        throw BadInput(QString("%1: cannot be read: %2").arg(path, file.errorString()));
    }
    if (contents.size() > maxBytes) {
        throw BadInput(
            QString("%1: the file is larger than the limit of %2 MiB").arg(path, QString::number(maxBytes >> 20)));
    }
    return contents;
}

FileContents FileContents::of(const QString& path, qint64 maxBytes) try {
    return QFileInfo::exists(path) ? FileContents{.exists = true, .bytes = readFile(path, maxBytes)} : FileContents{};
} catch (const BadInput& fault) {
    return {.exists = true, .failure = fault.message()};
}

const QByteArray& FileContents::require() const {
    if (!failure.isEmpty()) {
        throw BadInput(failure);
    }
    return bytes;
}

QString stampOf(const QString& path) {
    const QFileInfo info(path);
    return QString("%1 %2 %3")
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch())
        .arg(info.metadataChangeTime().toMSecsSinceEpoch());
}

void requireStorable(const QString& path) {
    constexpr qsizetype kLongestPartBytes = 240;
    constexpr qsizetype kMostParts = 8;
    // Windows drops a dot or a space at the end, and takes some words for devices.
    static const QRegularExpression unfit(R"([\p{Cc}\\:*?"<>|]|[. ]\z|\A(con|prn|aux|nul|com\d|lpt\d) *(\.|\z))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = path.split('/');
    if (path.startsWith('/') || parts.contains("..")) {
        throw BadInput(printable(path) + ": the name leads out of the state folder");
    }
    const auto isFit = [](const QString& part) {
        return !part.isEmpty() && QStringView(part).isValidUtf16() && part.toUtf8().size() <= kLongestPartBytes &&
               !part.contains(unfit);
    };
    if (parts.size() > kMostParts || !std::ranges::all_of(parts, isFit)) {
        throw BadInput(printable(path) + ": not every system can store a file of that name");
    }
}

QString freeDamagedName(const QString& path) {
    QString name;
    for (int number = 1; name.isEmpty() || QFileInfo::exists(name); ++number) {
        name = path + ".damaged-" + QString::number(number);
    }
    return name;
}

void writeDurably(const QString& path, const QByteArray& contents, const WriteOptions& options) {
    const QDir folder = QFileInfo(path).absoluteDir();
    if (!folder.exists()) {
        if (!folder.mkpath(".")) {
            throw Failure(QString("%1: cannot be saved: its folder cannot be made").arg(path));
        }
        syncFolder(QFileInfo(folder.path()).absolutePath());
    }
    QSaveFile file(path);
    const auto require = [&](bool worked) {
        if (!worked) {
            throw Failure(QString("%1: cannot be saved: %2").arg(path, file.errorString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    if (options.ownerOnly) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // Some file systems have none.
    }
    if (file.write(contents) != contents.size() || !file.flush()) {
        // Qt gives no cause for a write that was cut short.
        throw Failure(QString("%1: cannot be saved: %2").arg(path, qt_error_string()));
    }
    syncFile(file);
    if (options.stillWanted && !options.stillWanted()) {
        return;
    }
    require(file.commit());
    syncFolder(folder.path());
}

void removeDurably(const QString& path) {
    QFile file(path);
    if (file.exists() && !file.remove()) {
        throw Failure(QString("%1: cannot be removed: %2").arg(path, file.errorString()));
    }
    syncFolder(QFileInfo(path).absolutePath());
}

} // namespace gravwall
