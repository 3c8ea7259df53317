#pragma once

#include "app/control/transfer/Fingerprint.h"
#include "app/core/settings/Presets.h"

#include <QDir>
#include <QFileDevice>
#include <QSet>

namespace gravwall {

/// An archive that has been checked, and unpacked into a folder of its own within the state folder. Nothing of the
/// wall has changed yet. All of this waits for the disk, and throws Failure.
class UnpackedArchive {
public:
    /// Throws BadInput, with the archive's name, if anything in it is unsound, and then leaves nothing behind. A preset
    /// gets another file name if its own would replace a file of the wall that holds no preset of that name.
    /// `beforeEachFile` may throw Failure to break the work off.
    static UnpackedArchive from(QFileDevice& archive, const QString& stateFolder,
                                const std::function<void()>& beforeEachFile = {});
    /// Removes the unpacked archives that a process has left when it died.
    static void discardAbandoned(const QString& stateFolder);
    /// Opens an archive that from() has unpacked, maybe in another process.
    UnpackedArchive(const QString& stateFolder, const QString& name);

    /// The name of the folder that holds the unpacked files.
    [[nodiscard]] QString name() const { return m_folder.dirName(); }
    /// All but the settings, by their names in the state folder.
    [[nodiscard]] QStringList files() const;
    /// Whether the wall had this file with the same contents at from(), and has not changed it since. It reads neither.
    [[nodiscard]] bool isOnWall(const QString& file) const;
    [[nodiscard]] Preset presetIn(const QString& file) const;
    /// The wall's files that must go: they hold a preset with the name of one of these, and are not among files().
    /// The files in `leftOut` do not count.
    /// Throws Conflict if, since from(), the wall has given one of files() to a preset of another name.
    [[nodiscard]] QStringList namesakesAmong(const Presets& presets, const QSet<QString>& leftOut = {}) const;
    /// Returns the fingerprints that from() has noted, so that the thread that draws need not read large pictures.
    [[nodiscard]] QMap<QString, Fingerprint> fingerprintsOf(const QStringList& names) const;
    [[nodiscard]] QString pathOf(const QString& file) const { return m_folder.filePath(file); }
    [[nodiscard]] QString pathOnWall(const QString& file) const { return QDir::cleanPath(pathOf("../" + file)); }
    void discard() const { QDir(m_folder).removeRecursively(); }

private:
    QDir m_folder;
};

/// Throws BadInput if the file of the PINs, the tokens or the calibration that has this name is damaged.
void requireSoundRecord(const QString& name, const QByteArray& bytes);

} // namespace gravwall
