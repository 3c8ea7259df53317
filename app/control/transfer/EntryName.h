#pragma once

#include <QString>

namespace gravwall {

/// What a file in an exported archive is.
struct EntryName {
    enum class Kind {
        Settings,
        Preset,
        Picture,
        Extra,  ///< The PIN, the tokens or the calibration.
        Litter, ///< What a file manager adds when it packs a folder.
    };

    Kind kind = Kind::Litter;
    /// Within the state folder. The archive may have one folder around all of it.
    QString path{};

    /// Throws BadInput for a name that is none of these, or that leads out of the folder.
    static EntryName parse(const QString& name);
};

} // namespace gravwall
