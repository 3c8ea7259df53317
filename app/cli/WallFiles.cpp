#include "app/cli/WallFiles.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Sync.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Presets.h"
#include "app/core/settings/SavedSettings.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QDirIterator>
#include <QSaveFile>

#include <filesystem>

namespace gravwall {
namespace {

/// What the wall uses at the top of its state folder, whether it is there yet or not. A new picture does no harm, so
/// pictures/ is not among them.
const QStringList& reservedNames() {
    static const QStringList names{"*.toml*", "*.json*", "*.txt",         "*.sock",      "*.lock", "in-use", "presets",
                                   "usage",   "logs",    "before-import", "importing-*", "staged", "kept"};
    return names;
}

/// Where a write to that path would land, also through a link to a file that is not there yet.
std::filesystem::path destinationOf(const QString& path) {
    constexpr int kMostLinks = 128;
    QFileInfo file(path);
    for (int links = 0; links < kMostLinks && file.isSymLink() && !file.exists(); ++links) {
        file.setFile(file.symLinkTarget());
    }
    std::error_code failure;
    const std::filesystem::path absolute = std::filesystem::absolute(file.filesystemFilePath(), failure);
    const std::filesystem::path found = std::filesystem::weakly_canonical(absolute, failure);
    return failure ? absolute : found;
}

bool isReserved(const QString& path, const QString& stateFolder) {
    const std::filesystem::path within = destinationOf(path).lexically_relative(destinationOf(stateFolder));
    return !within.empty() && QDir::match(reservedNames(), QFileInfo(*within.begin()).filePath());
}

/// The wall's files in its state folder, which may be links to files elsewhere.
QStringList filesKeptIn(const QString& stateFolder) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(stateFolder).entryInfoList(reservedNames() + QStringList{"pictures"})) {
        paths.append(entry.filePath());
        for (QDirIterator each(entry.filePath(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             each.hasNext();) {
            paths.append(each.next());
        }
    }
    return paths;
}

QStringList picturesNamed(const QString& name, const QStringList& folders) try {
    const QString path = findPicture(name, folders);
    return QFileInfo(path).isDir() ? picturesIn(path) : QStringList{path};
} catch (const BadInput&) {
    return {};
}

QStringList filesNamedIn(const Values& values, Settings::Origin origin, const SettingsSources& sources) {
    QStringList paths;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        if (setting.namesPicture && !value->toString().isEmpty()) {
            paths += picturesNamed(value->toString(), foldersFor(origin, sources));
        } else if (setting.entries == Setting::Entries::Command) {
            paths += value->toStringList();
        } else if (&setting == &keys::kRemoteCertificate || &setting == &keys::kRemoteKey) {
            paths += QDir(foldersFor(origin, sources).front()).filePath(value->toString());
        }
    }
    return paths;
}

QStringList filesNamedBySettings(const SettingsSources& sources) {
    using Origin = Settings::Origin;
    StateFolder folder(sources.stateFolder);
    const Choices saved = SavedSettings(folder).choices();
    QStringList paths = filesNamedIn(OperatorFile(sources, folder).values(), Origin::OperatorFile, sources) +
                        filesNamedIn(saved.inherited, Origin::Inherited, sources) +
                        filesNamedIn(saved.own, Origin::Saved, sources) +
                        filesNamedIn(saved.presetValues, Origin::Preset, sources) +
                        filesNamedIn(sources.commandLine, Origin::CommandLine, sources);
    const Presets presets(folder);
    for (const Preset& preset : presets.all()) {
        paths += filesNamedIn(preset.values, Origin::Preset, sources);
    }
    return paths;
}

} // namespace

bool isOneOf(const QString& path, const QStringList& others) {
    const std::filesystem::path destination = destinationOf(path);
    return std::ranges::any_of(others, [&](const QString& other) {
        std::error_code missing;
        const std::filesystem::path theirs = destinationOf(other);
        return !other.isEmpty() && (theirs == destination || std::filesystem::equivalent(theirs, destination, missing));
    });
}

bool isWallFile(const QString& path, const SettingsSources& sources) {
    return isOneOf(path, {sources.operatorFile}) || isReserved(path, sources.stateFolder) ||
           (QFileInfo(path).isFile() &&
            isOneOf(path, filesKeptIn(sources.stateFolder) + filesNamedBySettings(sources)));
}

void writeOutput(const QString& path, const SettingsSources& sources, bool ownerOnly,
                 const std::function<void(QFileDevice&)>& fill) {
    QSaveFile file(path);
    if (isWallFile(path, sources)) {
        throw BadInput(path + ": cannot be saved: the wall keeps or reads that file; choose another name");
    }
    if (!file.open(QIODevice::WriteOnly)) {
        throw BadInput(QString("%1: cannot be saved: %2").arg(path, file.errorString()));
    }
    platform::giveToInvoker(file);
    if (ownerOnly) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    {
        const platform::ActingAsOwner owner(sources.stateFolder);
        fill(file);
    }
    syncFile(file);
    if (!file.commit()) {
        throw Failure(QString("%1: cannot be saved: %2").arg(path, file.errorString()));
    }
}

} // namespace gravwall
