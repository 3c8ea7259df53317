#pragma once

#include <QImage>
#include <QStringList>

#include <functional>

// The pictures that an operator can choose from. All of this waits for the disk.
namespace gravwall {

struct LibraryEntry {
    enum class Place { UsbDrive, Own, BuiltIn };

    Place place = Place::Own;
    QString path;
    QStringList pictures{}; ///< The paths of those in it, if it is a folder.

    /// Its composed name, which a setting can hold once it is on the wall.
    [[nodiscard]] QString name() const;

    bool operator==(const LibraryEntry&) const = default;
};

/// A whole picture is one that is not cut out.
enum class PictureUse { Picture, WholePicture, Obstacle };

/// Throws BadInput unless one of these files, of which there is at least one, has something to show in that use.
void requireContent(const QStringList& paths, PictureUse use);

QStringList mountedUsbDrives();

/// What is on the sticks, then the wall's own, then the built-in ones.
QList<LibraryEntry> listLibrary(const QString& ownFolder, const QStringList& sticks);

/// Checks it, copies it in if it is on a stick, and returns the name for the setting. Throws Failure.
QString takeFromLibrary(const LibraryEntry& entry, PictureUse use, const QString& ownFolder);

/// Checks the bytes of a picture, keeps them under that name or one like it, and returns that. Throws Failure.
QString addToLibrary(const QString& name, const QByteArray& bytes, const QString& ownFolder);

/// Small, and without its clear margins. Throws BadInput.
QImage thumbnailOf(const QString& path);

/// The path of the built-in picture of that name, or of the file or folder of that name within `ownFolder`. Empty for
/// any other name, and for one that leads out of that folder. The name may be in either Unicode form.
QString findInLibrary(const QString& name, const QString& ownFolder);
/// The name that findInLibrary() knows the file at that path by. For a file elsewhere it is the file's own name.
QString nameInLibrary(const QString& path, const QString& ownFolder);
/// Whether a setting with that name would mean a built-in picture or a folder of the wall, and not one in pictures/.
bool isReservedName(const QString& name);
/// A short text that changes whenever the file does, or any file within the folder.
QString versionOf(const QString& path);

/// Throws BadInput if that many more bytes of pictures would take the room that settings and logs need.
void requireRoom(qint64 bytes, const QString& stateFolder);
/// Whether the file has exactly these bytes.
bool holds(const QString& path, const QByteArray& bytes);
/// The file's name, composed, as a setting can hold it and any system can store it.
QString plainName(const QString& path);
/// The name itself, or with a number in it, so that nothing else is written over.
QString freeName(const QString& name, const std::function<bool(const QString&)>& isFree);

} // namespace gravwall
