#pragma once

#include <QFileDevice>

namespace gravwall {

// Qt has no calls for these two, and QSaveFile::commit() ignores a sync that fails. Both throw Failure if the disk is
// full or broken. A file system that does not support syncing is no failure.

/// Waits until all that has been written to the open file is on the disk.
void syncFile(QFileDevice& file);

/// Makes a rename or a removal in the folder outlast a power cut.
void syncFolder(const QString& folder);

} // namespace gravwall
