#pragma once

#include <QStringList>

// Folders in pictures/, whose pictures are shown in turn. Each change is made whole or not at all, and leaves alone
// whatever in the folder is no picture. All of this waits for the disk, and throws Failure.
namespace gravwall {

/// The path that the folder of that name has or would have. Throws BadInput for a name that cannot be used.
QString pathOfPictureFolder(const QString& name, const QString& stateFolder);

/// Makes the folder hold copies of these of the library's pictures and no others, numbered in this order. A name may be
/// that of a picture in any folder, also in this one, or that of a whole folder. A picture that this would lose
/// moves to pictures/.
void fillPictureFolder(const QString& path, const QStringList& names, const QString& stateFolder);

void deletePictureFolder(const QString& path, const QString& stateFolder);

} // namespace gravwall
