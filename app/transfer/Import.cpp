#include "app/transfer/Import.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/scenery/PictureFile.h"
#include "app/scenery/Shelf.h"
#include "app/settings/Pin.h"
#include "app/settings/Tokens.h"
#include "app/transfer/Archive.h"
#include "app/transfer/EntryName.h"
#include "app/transfer/Export.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace gravwall {
namespace {

const char* const kUnpackedPrefix = "importing-";
/// One that is this old was left by a process that has died.
constexpr qint64 kAbandonedSeconds = 3600;
/// Each is held in memory for as long as the wall runs.
constexpr qint64 kMostPresetBytes = qint64{16} << 20;

bool isSoundExtra(const QString& name, const QByteArray& bytes) {
    const QJsonObject record = QJsonDocument::fromJson(bytes).object();
    return name == StateFolder::kPin      ? Pin::isWhole(record)
           : name == StateFolder::kTokens ? TokenPair::parse(bytes).isWhole()
                                          : record["panels"].isObject();
}

void checkEntry(const EntryName& entry, const QByteArray& bytes) {
    switch (entry.kind) {
    case EntryName::Kind::Settings: parseExportedSettings(bytes); break;
    case EntryName::Kind::Preset: Presets::parseStrictly(bytes, entry.path); break;
    case EntryName::Kind::Picture: PictureFile::check(bytes, entry.path); break;
    default:
        if (!isSoundExtra(entry.path, bytes)) {
            throw BadInput(entry.path + ": the file is damaged");
        }
    }
}

void unpackInto(const QDir& folder, QFileDevice& archive) {
    ArchiveReader reader(archive);
    qint64 presetBytes = 0;
    while (const std::optional<QString> name = reader.next()) {
        const EntryName entry = EntryName::parse(*name);
        if (entry.kind == EntryName::Kind::Litter) {
            continue;
        }
        const QByteArray bytes =
            reader.contents(entry.kind == EntryName::Kind::Picture ? kMaxPictureBytes : kMaxSettingsBytes);
        checkEntry(entry, bytes);
        presetBytes += entry.kind == EntryName::Kind::Preset ? bytes.size() : 0;
        if (presetBytes > kMostPresetBytes) {
            throw BadInput(QString("its presets are larger than the limit of %1 MiB").arg(kMostPresetBytes >> 20));
        }
        if (folder.exists(entry.path)) {
            throw BadInput(printable(entry.path) + " is in it twice");
        }
        if (entry.kind == EntryName::Kind::Picture) {
            requireRoom(bytes.size(), folder.path());
        }
        writeDurably(folder.filePath(entry.path), bytes, {.ownerOnly = entry.kind == EntryName::Kind::Extra});
    }
    if (!folder.exists(kExportedSettings)) {
        throw BadInput("it holds no " + kExportedSettings + ", so it is no export of a wall");
    }
}

} // namespace

Unpacked Unpacked::from(QFileDevice& archive, const QString& stateFolder) {
    for (const QFileInfo& earlier :
         QDir(stateFolder).entryInfoList({kUnpackedPrefix + QString("??????")}, QDir::Dirs | QDir::NoSymLinks)) {
        if (earlier.lastModified().secsTo(QDateTime::currentDateTime()) > kAbandonedSeconds) {
            QDir(earlier.filePath()).removeRecursively();
        }
    }
    QDir().mkpath(stateFolder);
    QTemporaryDir folder(stateFolder + "/" + kUnpackedPrefix + "XXXXXX");
    if (!folder.isValid()) {
        throw Failure(stateFolder + ": cannot be written: " + folder.errorString());
    }
    try {
        unpackInto(folder.path(), archive);
    } catch (const BadInput& cause) {
        throw BadInput(archive.fileName() + ": " + cause.message() + "; nothing was imported");
    }
    folder.setAutoRemove(false);
    return {stateFolder, QDir(folder.path()).dirName()};
}

Unpacked::Unpacked(const QString& stateFolder, const QString& name) : m_folder(stateFolder + "/" + name) {
    if (!name.contains(QRegularExpression(QString(R"(\A%1\w+\z)").arg(kUnpackedPrefix)))) {
        throw BadInput(printable(name) + " is no unpacked archive");
    }
}

QStringList Unpacked::files() const {
    QStringList names;
    for (QDirIterator each(m_folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        names.append(m_folder.relativeFilePath(each.next()));
    }
    names.removeAll(kExportedSettings);
    return names;
}

QStringList Unpacked::namesakesAmong(const Presets& presets) const {
    const QStringList own = files().filter(QRegularExpression("^presets/"));
    QStringList names;
    for (const QString& file : own) {
        names.append(Presets::parseStrictly(readFile(pathOf(file), kMaxSettingsBytes), file).name);
    }
    QStringList namesakes;
    for (const Preset& preset : presets.all()) {
        if (!preset.builtIn && names.contains(preset.name, Qt::CaseInsensitive) &&
            !own.contains(preset.file, Qt::CaseInsensitive)) {
            namesakes.append(preset.file);
        }
    }
    return namesakes;
}

} // namespace gravwall
