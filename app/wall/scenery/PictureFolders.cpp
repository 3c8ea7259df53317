#include "app/wall/scenery/PictureFolders.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Names.h"
#include "app/core/base/StagedWork.h"
#include "app/core/base/Wording.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

namespace gravwall {
namespace {

constexpr qsizetype kMostInFolder = 200;

QString ownPicturesIn(const QString& stateFolder) {
    return stateFolder + "/pictures";
}

/// The paths of the pictures, with those of a folder in its place.
QStringList picturePathsFor(const QStringList& names, const QString& ownFolder) {
    QStringList paths;
    for (const QString& name : names) {
        const QString path = name.isEmpty() ? name : findInLibrary(name, ownFolder);
        if (QFileInfo(path).isDir() && !picturesIn(path).isEmpty()) {
            QStringList members;
            for (const QString& member : picturesIn(path)) {
                members.append(nameInLibrary(member, ownFolder));
            }
            paths += picturePathsFor(members, ownFolder);
        } else if (QFileInfo(path).isFile() && isPictureName(QFileInfo(path).fileName())) {
            paths.append(path);
        } else {
            throw BadInput(QString("The wall has no picture %1.").arg(printable(name)));
        }
        if (paths.size() > kMostInFolder) {
            throw BadInput(QString("A folder can hold up to %1 pictures.").arg(kMostInFolder));
        }
    }
    return paths;
}

/// The picture's name without the number that its place in a folder has given it.
QString unnumberedName(const QString& path, const QString& ownFolder) {
    const QString name = plainName(path);
    const bool isNumbered = nameInLibrary(path, ownFolder).contains('/') &&
                            name.section(' ', 0, 0).toInt() == picturesIn(QFileInfo(path).path()).indexOf(path) + 1;
    return isNumbered && isPictureName(name.section(' ', 1)) ? name.section(' ', 1) : name;
}

/// A picture that leaves a folder joins the wall's own, unless it is among those or among the ones that stay.
void stageRescueOfOnlyCopies(StagedWork& work, const QString& path, const QStringList& staying, const QDir& state) {
    const QString ownFolder = ownPicturesIn(state.path());
    QStringList kept = staying + picturesIn(ownFolder) + picturesIn(kBuiltInPictures);
    for (const QString& member : picturesIn(path)) {
        if (staying.contains(member) || QFileInfo(member).isSymLink()) {
            continue;
        }
        const QByteArray bytes = FileContents::of(member, kMaxPictureBytes).bytes;
        if (std::ranges::none_of(kept, [&](const QString& other) { return holds(other, bytes); })) {
            const QString name = freeName(unnumberedName(member, ownFolder), [&](const QString& candidate) {
                return !isThere(spelledAsOnDisk(ownFolder + "/" + candidate)) &&
                       !work.willHold("pictures/" + candidate);
            });
            work.move(state.relativeFilePath(member), "pictures/" + name);
            kept.append(member);
        }
    }
}

void stageRemovalOfPictures(StagedWork& work, const QString& path, const QDir& state) {
    for (const QString& member : picturesIn(path)) {
        if (const QString name = state.relativeFilePath(member); !work.displaces(name)) {
            work.remove(name);
        }
    }
}

} // namespace

QString pathOfPictureFolder(const QString& name, const QString& stateFolder) {
    const QString ownFolder = ownPicturesIn(stateFolder);
    if (name.contains('/') || name.contains('\\')) {
        throw BadInput("A folder's name cannot hold a slash.");
    }
    // A folder that was copied in keeps its name, even one that a new folder could not have.
    const QFileInfo present(name.isEmpty() ? name : findInLibrary(name, ownFolder));
    if (present.isDir() && !present.isSymLink()) {
        return present.filePath();
    }
    const QString plain = plainName(name);
    if (visiblePartOf(name).isEmpty() || plain.startsWith('.') || plain.startsWith('$')) {
        throw BadInput("A folder needs a name that can be seen, and that does not start with a dot or a dollar sign.");
    }
    requireStorable(plain);
    const QFileInfo folder(spelledAsOnDisk(ownFolder + "/" + plain));
    if (isReservedName(plain) || isThere(stateFolder + "/" + plain) || folder.isFile() || folder.isSymLink()) {
        throw BadInput(QString("The wall uses the name %1 for something else. Choose another.").arg(plain));
    }
    return folder.filePath();
}

void fillPictureFolder(const QString& path, const QStringList& names, const QString& stateFolder) {
    const QString ownFolder = ownPicturesIn(stateFolder);
    const QStringList sources = picturePathsFor(names, ownFolder);
    if (sources.isEmpty()) {
        throw BadInput("A folder needs at least one picture.");
    }
    qint64 bytes = 0;
    for (const QString& source : sources) {
        bytes += QFileInfo(source).size();
    }
    requireRoom(bytes, stateFolder);

    const QDir state(stateFolder);
    const int digits = sources.size() < 100 ? 2 : 3;
    StagedWork work(stateFolder);
    stageRescueOfOnlyCopies(work, path, sources, state);
    stageRemovalOfPictures(work, path, state);
    for (qsizetype index = 0; index < sources.size(); ++index) {
        const QString member =
            QString("%1 ").arg(index + 1, digits, 10, QChar('0')) + unnumberedName(sources[index], ownFolder);
        requireStorable(member);
        work.write(state.relativeFilePath(path + "/" + member), PictureFile::bytesOf(sources[index]));
    }
    work.carryOut();
}

void deletePictureFolder(const QString& path, const QString& stateFolder) {
    StagedWork work(stateFolder);
    stageRemovalOfPictures(work, path, stateFolder);
    work.carryOut(); // It also removes the folder, if that is left empty.
}

} // namespace gravwall
