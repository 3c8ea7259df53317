#pragma once

#include "app/control/transfer/EntryName.h"

namespace gravwall {

/// The limits of an archive. Its writer and its reader both count every entry here, so that an export never holds
/// what an import would refuse.
class ArchiveLimits {
public:
    /// Files and folders, whether an import uses them or not.
    static constexpr int kMostEntries = 10'000;
    /// The limit for all presets together, which are held in memory for as long as the wall runs.
    static constexpr qint64 kMostPresetBytes = qint64{32} << 20;
    /// An archive may unpack to kBytesAlwaysAllowed, and beyond that to kMostExpansion times its own size.
    static constexpr qint64 kBytesAlwaysAllowed = qint64{256} << 20;
    static constexpr qint64 kMostExpansion = 100;

    /// Throws BadInput if that file is larger than a wall reads one of its kind.
    static void checkFile(const EntryName& entry, qint64 bytes);

    /// By how many bytes an archive of `packedBytes` is too small for one more entry of `bytes`; 0 if it is not.
    [[nodiscard]] qint64 shortfall(qint64 bytes, qint64 packedBytes) const;
    /// Counts an entry of an archive of `packedBytes`. Throws BadInput if the archive as a whole is then over a limit.
    void count(EntryName::Kind kind, qint64 bytes, qint64 packedBytes);

private:
    int m_entries = 0;
    qint64 m_bytes = 0;
    qint64 m_presetBytes = 0;
};

} // namespace gravwall
