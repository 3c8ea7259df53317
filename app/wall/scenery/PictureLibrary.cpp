#include "app/wall/scenery/PictureLibrary.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Names.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/wall/scenery/Cutout.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStorageInfo>

namespace gravwall {
namespace {

// A stick may be somebody's whole backup.
constexpr qsizetype kMostOnUsbDrive = 600;
constexpr qsizetype kMostFoldersOnUsbDrive = 200;
constexpr int kThumbnailSide = 360;
/// Pictures never take the room that settings and logs need.
constexpr qint64 kKeptFreeBytes = qint64{100} << 20;

QStringList foldersIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (!entry.fileName().startsWith('.') && !entry.fileName().startsWith('$')) { // As systems name their bins.
            paths.append(entry.filePath());
        }
    }
    return paths;
}

void addPictures(QList<LibraryEntry>& entries, LibraryEntry::Place place, const QStringList& paths) {
    for (const QString& path : paths) {
        entries.append({place, path});
    }
}

/// Lists a drive's pictures, with those nearest to its top first.
QList<LibraryEntry> entriesOnUsbDrive(const QString& stick) {
    QList<LibraryEntry> entries;
    QStringList folders{stick};
    for (qsizetype i = 0; i < std::min(folders.size(), kMostFoldersOnUsbDrive) && entries.size() < kMostOnUsbDrive;
         ++i) {
        const QStringList pictures = picturesIn(folders[i]);
        if (i > 0 && pictures.size() > 1) {
            entries.append({LibraryEntry::Place::UsbDrive, folders[i], pictures});
        }
        addPictures(entries, LibraryEntry::Place::UsbDrive, pictures);
        folders += foldersIn(folders[i]);
    }
    return entries.mid(0, kMostOnUsbDrive);
}

void requireContentOf(const QString& path, PictureUse use) {
    const QImage image = PictureFile::read(path).image;
    try {
        use == PictureUse::Obstacle ? void(cutOutSolid(image))
                                    : void(cutOutPicture(image, use == PictureUse::WholePicture));
    } catch (const BadInput& cause) {
        throw BadInput(path + ": " + cause.message());
    }
}

QString pathIn(const QDir& folder, const QString& name) {
    return spelledAsOnDisk(folder.filePath(name));
}

/// A file goes by its composed name, unless another file has just that one.
QString shownNameIn(const QDir& folder, const QString& name) {
    return composed(name) == name || pathIn(folder, composed(name)) == pathIn(folder, name) ? composed(name) : name;
}

QString keepPicture(const QString& wanted, const QByteArray& bytes, const QDir& folder) {
    QString name = freeName(wanted, [&](const QString& candidate) {
        const QString path = pathIn(folder, candidate);
        return !QFileInfo::exists(path) || holds(path, bytes);
    });
    writeDurably(pathIn(folder, name), bytes);
    return name;
}

QString copyPicture(const QString& path, const QDir& folder) {
    return keepPicture(plainName(path), PictureFile::bytesOf(path), folder);
}

/// A folder of that name is used again only if it holds nothing else, as after a copy that was broken off.
QString copyFolder(const LibraryEntry& entry, const QDir& folder) {
    QString name = freeName(plainName(entry.path), [&](const QString& candidate) {
        const auto isOnUsbDrive = [&](const QString& own) {
            return holds(pathIn(entry.path, QFileInfo(own).fileName()), PictureFile::bytesOf(own));
        };
        const QString path = pathIn(folder, candidate);
        return !isReservedName(candidate) && !QFileInfo(path).isFile() &&
               std::ranges::all_of(picturesIn(path), isOnUsbDrive);
    });
    for (const QString& path : entry.pictures) {
        copyPicture(path, pathIn(folder, name));
    }
    return name;
}

} // namespace

bool holds(const QString& path, const QByteArray& bytes) {
    return QFileInfo(path).size() == bytes.size() && FileContents::of(path, kMaxPictureBytes).bytes == bytes;
}

void requireContent(const QStringList& paths, PictureUse use) {
    QStringList faults;
    for (const QString& path : paths) {
        try {
            requireContentOf(path, use);
            return;
        } catch (const BadInput& fault) {
            faults.append(fault.message());
        }
    }
    throw BadInput(faults.value(0));
}

void requireRoom(qint64 bytes, const QString& stateFolder) {
    const qint64 room = QStorageInfo(stateFolder).bytesAvailable();
    if (room >= 0 && room - bytes < kKeptFreeBytes) {
        throw BadInput(QString("the wall's disk is too full for another %1 MB").arg(bytes / 1'000'000 + 1));
    }
}

QString plainName(const QString& path) {
    static const QRegularExpression odd(R"([\p{C}\x{fffd}\\:*?"<>|])");
    return composed(QFileInfo(path).fileName()).simplified().replace(odd, "_");
}

QString freeName(const QString& name, const std::function<bool(const QString&)>& isFree) {
    const qsizetype dot = name.contains('.') ? name.lastIndexOf('.') : name.size();
    QString candidate = name;
    for (int number = 2; !isFree(candidate); ++number) {
        candidate = QString(name).insert(dot, QString(" (%1)").arg(number));
    }
    return candidate;
}

QString LibraryEntry::name() const {
    const QFileInfo file(path);
    return place == Place::BuiltIn ? file.baseName()
           : place == Place::Own   ? shownNameIn(file.dir(), file.fileName())
                                   : composed(file.fileName());
}

QStringList mountedUsbDrives() {
    QStringList named = qEnvironmentVariable("GRAVWALL_STICKS").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    named.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return named + platform::removableDrives();
}

QList<LibraryEntry> listLibrary(const QString& ownFolder, const QStringList& sticks) {
    QList<LibraryEntry> entries;
    for (const QString& stick : sticks) {
        entries += entriesOnUsbDrive(stick);
    }
    for (const QString& folder : foldersIn(ownFolder)) {
        if (const QStringList pictures = picturesIn(folder); !pictures.isEmpty()) {
            entries.append({LibraryEntry::Place::Own, folder, pictures});
        }
    }
    addPictures(entries, LibraryEntry::Place::Own, picturesIn(ownFolder));
    addPictures(entries, LibraryEntry::Place::BuiltIn, picturesIn(kBuiltInPictures));
    return entries;
}

QString addToLibrary(const QString& name, const QByteArray& bytes, const QString& ownFolder) {
    if (name.contains('/') || name.contains('\\')) {
        throw BadInput(printable(name) + ": the name must have no folder in it");
    }
    const QString plain = plainName(name);
    requireStorable(plain);
    if (!isPictureName(plain)) {
        throw BadInput(printable(name) +
                       ": the name must end in .png, .jpg, .jpeg, .webp or .svg, and not start with a dot");
    }
    PictureFile::check(bytes, plain);
    requireRoom(bytes.size(), QFileInfo(ownFolder).absolutePath());
    return keepPicture(plain, bytes, ownFolder);
}

QImage thumbnailOf(const QString& path) {
    const QImage whole = PictureFile::read(path, kThumbnailSide).image;
    return whole.copy(boundsOfOpaque(whole));
}

QString findInLibrary(const QString& name, const QString& ownFolder) {
    static const QRegularExpression leadsAway(R"([\\:\x00]|\A/|(\A|/)\.\.?(/|\z))");
    if (name.contains(leadsAway)) {
        return {};
    }
    if (const QFileInfo own(pathIn(ownFolder, name)); own.exists()) {
        return own.canonicalFilePath().startsWith(QDir(ownFolder).canonicalPath() + "/") ? own.filePath() : QString();
    }
    return builtInPicture(name);
}

QString nameInLibrary(const QString& path, const QString& ownFolder) {
    const QString within = QDir(ownFolder).relativeFilePath(path);
    if (path.startsWith(kBuiltInPictures)) {
        return QFileInfo(path).baseName();
    }
    return within.startsWith("../") || QDir::isAbsolutePath(within) ? composed(QFileInfo(path).fileName())
                                                                    : shownNameIn(ownFolder, within);
}

bool isReservedName(const QString& name) {
    // The state folder is searched before pictures/.
    static const QStringList inStateFolder{"pictures", "presets", "usage",         "logs",
                                           "kept",     "staged",  "before-import", "in-use"};
    return !builtInPicture(name).isEmpty() || inStateFolder.contains(name, Qt::CaseInsensitive);
}

QString versionOf(const QString& path) {
    QStringList stamps{QFileInfo(path).isDir() ? QString() : stampOf(path)};
    for (QDirIterator each(path, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString file = each.next();
        stamps.append(file + " " + stampOf(file));
    }
    stamps.sort();
    return QCryptographicHash::hash(stamps.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

QString takeFromLibrary(const LibraryEntry& entry, PictureUse use, const QString& ownFolder) {
    const bool isFolder = !entry.pictures.isEmpty();
    const QStringList paths = isFolder ? entry.pictures : QStringList{entry.path};
    requireContent(paths, use);
    if (entry.place != LibraryEntry::Place::UsbDrive) {
        return entry.name();
    }
    qint64 bytes = 0;
    for (const QString& path : paths) {
        bytes += QFileInfo(path).size();
    }
    requireRoom(bytes, QFileInfo(ownFolder).absolutePath());
    return isFolder ? copyFolder(entry, ownFolder) : copyPicture(entry.path, ownFolder);
}

} // namespace gravwall
