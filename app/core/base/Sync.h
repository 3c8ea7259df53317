#pragma once

#include <QFileDevice>

namespace gravwall {

// Qt has no calls for these. Both return false, with the cause in errno, if the disk is full or broken. A file
// system that cannot be synced is no failure.

/// Waits until what has been flushed to the open file is on the disk.
bool syncFile(const QFileDevice& file);

/// Makes a rename or a removal in the folder outlast a power cut.
bool syncFolder(const QString& folder);

} // namespace gravwall
