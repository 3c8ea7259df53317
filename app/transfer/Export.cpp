#include "app/transfer/Export.h"

#include "app/base/Errors.h"
#include "app/scenery/PictureFile.h"
#include "app/scenery/SceneryOrder.h"
#include "app/scenery/Shelf.h"
#include "app/settings/Presets.h"
#include "app/transfer/Archive.h"

#include <QDirIterator>

namespace gravwall {
namespace {

const char* const kExportComment = "The settings of a Gravwall, for `gravwall import`.";

/// Chooses the pictures of an export, and their names in it.
class PicturePacker {
public:
    PicturePacker(const SettingsSources& sources, QStringList& remarks) : m_sources(sources), m_remarks(remarks) {
        const QDir own(picturesFolderOf(sources));
        addFolder(own.path(), {});
        for (QDirIterator each(own.path(), QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString folder = each.next();
            addFolder(folder, own.relativeFilePath(folder) + "/");
        }
    }

    /// The values, in which each picture has its name in the archive.
    Values carry(Values values, Settings::Origin origin) {
        for (auto value = values.begin(); value != values.end(); ++value) {
            if (SettingsTable::require(value.key()).namesPicture && !value->toString().isEmpty()) {
                *value = carry(value->toString(), origin);
            }
        }
        return values;
    }

    /// Paths, by their names in pictures/.
    [[nodiscard]] const QMap<QString, QString>& pictures() const { return m_pictures; }

private:
    QString carry(const QString& name, Settings::Origin origin) try {
        const QFileInfo found(findPicture(name, foldersFor(origin, m_sources)));
        if (found.filePath().startsWith(kBuiltInPictures)) {
            return name;
        }
        const QString path = QDir::cleanPath(found.absoluteFilePath());
        const QString first = found.isDir() ? picturesIn(path).value(0) : path;
        if (const QString known = m_pictures.key(first); !known.isEmpty()) {
            return found.isDir() ? QFileInfo(known).path() : known;
        }
        QString packed = freeName(plainName(path), [&](const QString& candidate) {
            return std::none_of(m_pictures.keyBegin(), m_pictures.keyEnd(), [&](const QString& taken) {
                return taken.section('/', 0, 0).compare(candidate, Qt::CaseInsensitive) == 0;
            });
        });
        found.isDir() ? addFolder(path, packed + "/") : add(path, packed);
        return packed;
    } catch (const BadInput& fault) {
        m_remarks.append(fault.message());
        return name;
    }

    void addFolder(const QString& folder, const QString& prefix) {
        for (const QString& path : picturesIn(folder)) {
            add(path, prefix + QFileInfo(path).fileName());
        }
    }

    void add(const QString& path, const QString& name) { m_pictures.insert(name, QDir::cleanPath(path)); }

    const SettingsSources& m_sources;
    QStringList& m_remarks;
    QMap<QString, QString> m_pictures;
};

QByteArray settingsToExport(const Settings& settings, PicturePacker& packer) {
    Values fromFile = settings.operatorFile;
    fromFile.removeIf([&](const auto& value) {
        return settings.saved.own.contains(value.key()) ||
               SettingsTable::require(value.key()).changedBy == Role::Administrator;
    });
    Choices choices{.own = packer.carry(fromFile, Settings::Origin::OperatorFile),
                    .preset = settings.saved.preset,
                    .presetValues = packer.carry(settings.saved.presetValues, Settings::Origin::Preset)};
    choices.own.insert(packer.carry(settings.saved.own, Settings::Origin::Saved));
    SettingsFile file;
    file.setChoices(choices);
    return file.toToml(kExportComment);
}

/// As it is, with its comments, unless a picture in it has been given another name.
QByteArray presetToExport(const QByteArray& bytes, const QString& path, PicturePacker& packer) {
    Presets::parseStrictly(bytes, path);
    SettingsFile file = SettingsFile::parse(bytes, path);
    const Values named = std::exchange(file.values, packer.carry(file.values, Settings::Origin::Preset));
    return named == file.values ? bytes : file.toToml("A Gravwall preset.");
}

} // namespace

const QMap<QString, QString>& exportExtras() {
    static const QMap<QString, QString> extras{
        {"pin", StateFolder::kPin}, {"token", StateFolder::kTokens}, {"calibration", StateFolder::kCalibration}};
    return extras;
}

QString summaryOf(const QStringList& files) {
    QStringList parts{"the settings"};
    for (const QString kind : {"preset", "picture"}) {
        const auto count =
            std::ranges::count_if(files, [&](const QString& name) { return name.startsWith(kind + "s/"); });
        parts.append(QString("%1 %2%3").arg(QString::number(count), kind, count == 1 ? "" : "s"));
    }
    for (auto extra = exportExtras().begin(); extra != exportExtras().end(); ++extra) {
        if (files.contains(*extra)) {
            parts.append("the " + (*extra == StateFolder::kPin ? "PIN" : extra.key()));
        }
    }
    const QString last = parts.takeLast();
    return parts.join(", ") + " and " + last;
}

Exported exportWall(QFileDevice& file, const Settings& settings, const SettingsSources& sources,
                    const QStringList& extras) {
    Exported exported;
    ArchiveWriter writer(file);
    // What an import would refuse must not spoil the whole archive.
    const auto addIfSound = [&](const QString& name, const std::function<QByteArray()>& read) {
        try {
            requireStorable(name);
            writer.add(name, read());
            exported.files.append(name);
        } catch (const BadInput& fault) {
            exported.remarks.append(fault.message() + "; the export is without it");
        }
    };
    PicturePacker packer(sources, exported.remarks);
    writer.add(kExportedSettings, settingsToExport(settings, packer));
    for (const QFileInfo& preset : QDir(sources.stateFolder + "/presets").entryInfoList({"*.toml"}, QDir::Files)) {
        addIfSound("presets/" + preset.fileName(), [&] {
            return presetToExport(readFile(preset.filePath(), kMaxSettingsBytes), preset.filePath(), packer);
        });
    }
    for (auto picture = packer.pictures().begin(); picture != packer.pictures().end(); ++picture) {
        addIfSound("pictures/" + picture.key(), [&] { return PictureFile::soundBytesOf(*picture); });
    }
    for (const QString& extra : extras) {
        const QString name = exportExtras()[extra];
        if (const FileContents stored = FileContents::of(sources.stateFolder + "/" + name, kMaxSettingsBytes);
            stored.exists) {
            writer.add(name, stored.require(), true);
            exported.files.append(name);
        } else {
            exported.remarks.append(QString("this wall has no %1 to export").arg(extra));
        }
    }
    writer.finish();
    return exported;
}

} // namespace gravwall
