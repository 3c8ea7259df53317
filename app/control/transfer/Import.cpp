#include "app/control/transfer/Import.h"

#include "app/control/transfer/Archive.h"
#include "app/control/transfer/EntryName.h"
#include "app/control/transfer/Export.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Pin.h"
#include "app/core/settings/Tokens.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

namespace gravwall {
namespace {

const char* const kUnpackedPrefix = "importing-";
const char* const kFingerprints = "fingerprints.json";
constexpr qint64 kMostFingerprintBytes = qint64{32} << 20;
/// An unpacked archive of this age was left by a process that has died.
constexpr qint64 kAbandonedSeconds = 3600;

struct PackedPreset {
    QString file; ///< The name in the archive. Two can share one, since the reader gives all names one Unicode form.
    QString name;
    QByteArray bytes;
};

void checkEntry(const EntryName& entry, const QByteArray& bytes) {
    switch (entry.kind) {
    case EntryName::Kind::Settings: parseExportedSettings(bytes); break;
    case EntryName::Kind::Picture: PictureFile::check(bytes, entry.path); break;
    default: requireSoundRecord(entry.path, bytes);
    }
}

/// The folded name of the preset in that file; none if a wall could use nothing of it.
std::optional<QString> foldedNameAt(const QString& path) try {
    return QFileInfo(path).isFile()
               ? std::optional(Presets::folded(Presets::nameIn(readFile(path, kMaxSettingsBytes), path)))
               : std::nullopt;
} catch (const BadInput&) {
    return std::nullopt;
}

/// Hands out file names under which a preset replaces its namesake or nothing, also on a file system that ignores
/// letter case or Unicode form.
class PresetPlaces {
public:
    explicit PresetPlaces(const QDir& state) : m_state(state) {
        for (const QString& file : QDir(state.filePath("presets")).entryList(QDir::AllEntries | QDir::System)) {
            m_replaceable.insert("presets/" + file);
            m_taken.insert(Presets::folded("presets/" + file));
        }
    }

    /// Returns a file name for each of these namesakes. A preset keeps its own if it can.
    QStringList takeFor(const QList<PackedPreset>& presets) {
        QStringList files;
        int number = 0;
        for (const PackedPreset& preset : presets) {
            QString file = preset.file;
            while (!fits(file, preset.name)) {
                file = Presets::fileFor(preset.name, ++number);
            }
            m_replaceable.remove(file);
            m_taken.insert(Presets::folded(file));
            files.append(file);
        }
        files.sort(); // The preset that counted in the archive must still come first.
        return files;
    }

private:
    [[nodiscard]] bool fits(const QString& file, const QString& name) const {
        return m_replaceable.contains(file) ? foldedNameAt(m_state.filePath(file)) == Presets::folded(name)
                                            : !m_taken.contains(Presets::folded(file));
    }

    QDir m_state;
    QSet<QString> m_replaceable; ///< The wall's files that have not been handed out.
    QSet<QString> m_taken;       ///< The folded names of the wall's files, and of all that were given out.
};

/// The presets have one name.
void unpackNamesakes(const QDir& folder, QList<PackedPreset> presets, PresetPlaces& places) {
    std::stable_sort(presets.begin(), presets.end(), [](const auto& a, const auto& b) { return a.file < b.file; });
    const QStringList files = places.takeFor(presets);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const PackedPreset& preset = presets[index];
        writeDurably(folder.filePath(files[index]),
                     files[index] == preset.file ? preset.bytes : Presets::withNameInside(preset.bytes, preset.file));
    }
    if (presets.size() > 1) {
        qWarning().noquote() << QString(R"(the archive has %1 presets named "%2"; all are kept, and its %3 counts)")
                                    .arg(QString::number(presets.size()), printable(presets.front().name),
                                         printable(presets.front().file));
    }
}

/// Gives the copy the time of the wall's file if their contents are the same, so that a look at both tells as much.
Fingerprint fingerprintBeside(const QString& copy, const QString& onWall) {
    Fingerprint fingerprint = Fingerprint::of(copy);
    if (const Fingerprint had = fingerprint.fitsSize(onWall) ? Fingerprint::of(onWall) : Fingerprint();
        had.crc && had.crc == fingerprint.crc) {
        if (QFile file(copy); file.open(QIODevice::Append)) {
            file.setFileTime(QDateTime::fromMSecsSinceEpoch(had.modified), QFile::FileModificationTime);
        }
        fingerprint.modified = QFileInfo(copy).lastModified().toMSecsSinceEpoch();
    }
    return fingerprint;
}

void unpackInto(const QDir& folder, QFileDevice& archive, const QDir& state,
                const std::function<void()>& beforeEachFile) {
    ArchiveReader reader(archive);
    QMap<QString, QList<PackedPreset>> presetsByFoldedName;
    while (const std::optional<EntryName> entry = reader.next()) {
        if (beforeEachFile) {
            beforeEachFile();
        }
        const QByteArray bytes = reader.contents();
        if (entry->kind == EntryName::Kind::Preset) {
            const QString name = Presets::parseStrictly(bytes, entry->path).name;
            presetsByFoldedName[Presets::folded(name)].append({entry->path, name, bytes});
            continue;
        }
        checkEntry(*entry, bytes);
        if (folder.exists(entry->path)) {
            throw BadInput(printable(entry->path) + " is in it twice");
        }
        if (entry->kind == EntryName::Kind::Picture) {
            requireRoom(bytes.size(), folder.path());
        }
        writeDurably(folder.filePath(entry->path), bytes, {.ownerOnly = entry->kind == EntryName::Kind::Extra});
    }
    if (!folder.exists(kExportedSettings)) {
        throw BadInput("it holds no " + kExportedSettings + ", so it is no export of a wall");
    }
    PresetPlaces places(state);
    for (const QList<PackedPreset>& presets : std::as_const(presetsByFoldedName)) {
        unpackNamesakes(folder, presets, places);
    }
}

} // namespace

void UnpackedArchive::discardAbandoned(const QString& stateFolder) {
    for (const QFileInfo& earlier :
         QDir(stateFolder).entryInfoList({kUnpackedPrefix + QString("??????")}, QDir::Dirs | QDir::NoSymLinks)) {
        if (earlier.lastModified().secsTo(QDateTime::currentDateTime()) > kAbandonedSeconds) {
            QDir(earlier.filePath()).removeRecursively();
        }
    }
}

UnpackedArchive UnpackedArchive::from(QFileDevice& archive, const QString& stateFolder,
                                      const std::function<void()>& beforeEachFile) {
    discardAbandoned(stateFolder);
    QDir().mkpath(stateFolder);
    QTemporaryDir folder(stateFolder + "/" + kUnpackedPrefix + "XXXXXX");
    if (!folder.isValid()) {
        throw Failure(stateFolder + ": cannot be written: " + folder.errorString());
    }
    try {
        unpackInto(folder.path(), archive, stateFolder, beforeEachFile);
    } catch (const BadInput& cause) {
        throw BadInput(archive.fileName() + ": " + cause.message() + "; nothing was imported");
    }
    UnpackedArchive unpacked(stateFolder, QDir(folder.path()).dirName());
    QJsonObject fingerprints;
    for (const QString& name : unpacked.files()) {
        fingerprints.insert(name, fingerprintBeside(unpacked.pathOf(name), unpacked.pathOnWall(name)).text());
    }
    writeDurably(unpacked.pathOf(kFingerprints), QJsonDocument(fingerprints).toJson());
    folder.setAutoRemove(false);
    return unpacked;
}

UnpackedArchive::UnpackedArchive(const QString& stateFolder, const QString& name) : m_folder(stateFolder + "/" + name) {
    if (!name.contains(QRegularExpression(QString(R"(\A%1\w+\z)").arg(kUnpackedPrefix)))) {
        throw BadInput(printable(name) + " is no unpacked archive");
    }
}

QStringList UnpackedArchive::files() const {
    QStringList names;
    for (QDirIterator each(m_folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        names.append(m_folder.relativeFilePath(each.next()));
    }
    names.removeAll(kExportedSettings);
    names.removeAll(kFingerprints);
    return names;
}

QMap<QString, Fingerprint> UnpackedArchive::fingerprintsOf(const QStringList& names) const {
    const QJsonObject noted =
        QJsonDocument::fromJson(FileContents::of(pathOf(kFingerprints), kMostFingerprintBytes).bytes).object();
    QMap<QString, Fingerprint> found;
    for (const QString& name : names) {
        found.insert(name,
                     noted.contains(name) ? Fingerprint::parse(noted[name].toString()) : Fingerprint::of(pathOf(name)));
    }
    return found;
}

bool UnpackedArchive::isOnWall(const QString& file) const {
    const QFileInfo copy(pathOf(file));
    return Fingerprint{copy.size(), copy.lastModified().toMSecsSinceEpoch()}.fitsSizeAndTime(pathOnWall(file));
}

Preset UnpackedArchive::presetIn(const QString& file) const {
    return Presets::parseStrictly(readFile(pathOf(file), kMaxSettingsBytes), file);
}

QStringList UnpackedArchive::namesakesAmong(const Presets& presets, const QSet<QString>& leftOut) const {
    QHash<QString, QString> nameByFile;
    for (const QString& file : files().filter(QRegularExpression("^presets/"))) {
        if (!leftOut.contains(file)) {
            nameByFile.insert(file, foldedNameAt(pathOf(file)).value_or(QString()));
        }
    }
    const QSet<QString> names(nameByFile.cbegin(), nameByFile.cend());
    const QMap<QString, QString> own = presets.namesByFile();
    QStringList namesakes;
    for (auto file = own.begin(); file != own.end(); ++file) {
        const QString name = Presets::folded(*file);
        if (nameByFile.value(file.key(), name) != name) {
            throw Conflict(QString(R"(the preset "%1" was saved during the import, so nothing was imported; try again)")
                               .arg(printable(*file)));
        }
        if (names.contains(name) && !nameByFile.contains(file.key())) {
            namesakes.append(file.key());
        }
    }
    return namesakes;
}

void requireSoundRecord(const QString& name, const QByteArray& bytes) {
    const QJsonObject record = QJsonDocument::fromJson(bytes).object();
    const bool isSound = name == StateFolder::kPin      ? Pin::isWhole(record)
                         : name == StateFolder::kTokens ? TokenPair::parse(bytes).isWhole()
                                                        : record["panels"].isObject();
    if (!isSound) {
        throw BadInput(name + ": the file is damaged");
    }
}

} // namespace gravwall
