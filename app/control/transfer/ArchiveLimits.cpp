#include "app/control/transfer/ArchiveLimits.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/SettingsFile.h"
#include "app/wall/scenery/PictureFile.h"

namespace gravwall {

void ArchiveLimits::checkFile(const EntryName& entry, qint64 bytes) {
    const qint64 most = entry.kind == EntryName::Kind::Picture ? kMaxPictureBytes : kMaxSettingsBytes;
    if (entry.kind != EntryName::Kind::Litter && bytes > most) {
        throw BadInput(
            QString("%1 is larger than the limit of %2 MiB").arg(printable(entry.path), QString::number(most >> 20)));
    }
}

qint64 ArchiveLimits::shortfall(qint64 bytes, qint64 packedBytes) const {
    const qint64 room = kBytesAlwaysAllowed + kMostExpansion * packedBytes - m_bytes;
    return bytes > room ? (bytes - room) / kMostExpansion + 1 : 0;
}

void ArchiveLimits::count(EntryName::Kind kind, qint64 bytes, qint64 packedBytes) {
    if (++m_entries > kMostEntries) {
        throw BadInput(QString("it has more than the limit of %1 files and folders").arg(kMostEntries));
    }
    if (shortfall(bytes, packedBytes) > 0) {
        throw BadInput(QString("it unpacks to more than the limit of %1 MiB plus %2 times its own size; if you trust "
                               "it, pack it again without compression")
                           .arg(kBytesAlwaysAllowed >> 20)
                           .arg(kMostExpansion));
    }
    m_bytes += bytes;
    m_presetBytes += kind == EntryName::Kind::Preset ? bytes : 0;
    if (m_presetBytes > kMostPresetBytes) {
        throw BadInput(QString("its presets are larger than the limit of %1 MiB").arg(kMostPresetBytes >> 20));
    }
}

} // namespace gravwall
