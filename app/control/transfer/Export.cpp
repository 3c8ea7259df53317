#include "app/control/transfer/Export.h"

#include "app/control/transfer/Archive.h"
#include "app/control/transfer/GoodLines.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/control/transfer/PicturePacker.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/Presets.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

namespace gravwall {
namespace {

/// A PicturePacker that keeps from the token what it may not have.
class Packer {
public:
    Packer(const SettingsSources& sources, bool byToken, QStringList& remarks)
        : m_sources(sources), m_byToken(byToken), m_remarks(remarks), m_packer(sources, remarks) {}

    /// A setting whose picture is withheld keeps its value, which is still good on this wall.
    Values carry(Values values, Settings::Origin origin) {
        Values withheld;
        for (const Setting& row : SettingsTable::rows()) {
            if (m_byToken && ImportPart::covers(row)) {
                values.remove(row.key);
            } else if (row.namesPicture && withholdsNamed(values.value(row.key).toString(), origin)) {
                withheld.insert(row.key, values.take(row.key));
            }
        }
        withheld.insert(m_packer.carry(values, origin));
        return withheld;
    }

    /// Paths, by their names in pictures/.
    QMap<QString, QString> pictures() {
        QMap<QString, QString> pictures = m_packer.pictures();
        pictures.removeIf([&](const auto& picture) { return withholds(picture.value()); });
        return pictures;
    }

private:
    bool withholds(const QString& path) {
        if (!m_byToken || path.startsWith(kBuiltInPictures)) {
            return false;
        }
        const QString own = QDir(picturesFolderOf(m_sources)).canonicalPath();
        if (!own.isEmpty() && (QFileInfo(path).canonicalFilePath() + "/").startsWith(own + "/")) {
            return false;
        }
        m_remarks.append(QFileInfo(path).fileName() +
                         " is not among the wall's own pictures; the export is without it");
        return true;
    }

    bool withholdsNamed(const QString& name, Settings::Origin origin) try {
        return !name.isEmpty() && withholds(findPicture(name, foldersFor(origin, m_sources)));
    } catch (const BadInput&) {
        return false; // The PicturePacker remarks on a name that leads nowhere.
    }

    const SettingsSources& m_sources;
    bool m_byToken;
    QStringList& m_remarks;
    PicturePacker m_packer;
};

void remarkOnEach(const QStringList& faults, const char* outcome, QStringList& remarks) {
    for (const QString& fault : faults) {
        remarks.append(fault + "; " + outcome);
    }
}

/// The values in force from the operator's file, and its good lines, which an error of syntax keeps from being so.
Values operatorValuesToExport(const Settings& settings, const QString& path, QStringList& remarks) {
    const FileContents contents = FileContents::of(path, kMaxSettingsBytes);
    QStringList faults = contents.failure.isEmpty() ? QStringList() : QStringList{contents.failure};
    Values values = parseGoodLines(contents.bytes, path, faults).values;
    remarkOnEach(faults, "the export has what is in force instead", remarks);
    values.insert(settings.operatorFile);
    values.removeIf([&](const auto& value) { return settings.saved.own.contains(value.key()); });
    return values;
}

QByteArray settingsToExport(const Settings& settings, const Values& operatorValues, Packer& packer) {
    using Origin = Settings::Origin;
    return writeExportedSettings({.operatorFile = packer.carry(operatorValues, Origin::OperatorFile),
                                  .saved = {.own = packer.carry(settings.saved.own, Origin::Saved),
                                            .preset = settings.saved.preset,
                                            .presetValues = packer.carry(settings.saved.presetValues, Origin::Preset),
                                            .inherited = packer.carry(settings.saved.inherited, Origin::Inherited)}});
}

/// What an import takes of a preset that has `fault`. Throws that if nothing of it can be read.
SettingsFile goodPartOfPreset(const QByteArray& bytes, const QString& path, const BadInput& fault,
                              QStringList& remarks) {
    QStringList faults;
    SettingsFile file = parseGoodLines(bytes, path, faults);
    if (file.values.isEmpty() && file.foreign.isEmpty() && file.name.isEmpty()) {
        throw BadInput(faults.value(0, fault.message()));
    }
    for (const Setting& row : SettingsTable::rows()) {
        if (row.inPresets == InPresets::Never && file.values.remove(row.key) > 0) {
            faults.append(QString("%1: %2 does not belong in a preset").arg(path, row.key));
        }
    }
    remarkOnEach(faults.isEmpty() ? QStringList{fault.message()} : faults, "the export has the preset's good lines",
                 remarks);
    return {.values = file.values, .name = file.name, .description = file.description};
}

/// Returns the preset's file unchanged, unless it has a fault, or it or a picture in it has got another name.
QByteArray presetToExport(const QFileInfo& source, const QString& packedAs, Packer& packer, QStringList& remarks) {
    const QString path = source.filePath();
    const QByteArray bytes = readFile(path, kMaxSettingsBytes);
    bool isAsItWas = packedAs == source.fileName();
    SettingsFile file;
    try {
        Presets::parseStrictly(bytes, path);
        file = SettingsFile::parse(bytes, path);
    } catch (const BadInput& fault) {
        file = goodPartOfPreset(bytes, path, fault, remarks);
        isAsItWas = false;
    }
    const Values named = std::exchange(file.values, packer.carry(file.values, Settings::Origin::Preset));
    if (file.name.simplified().isEmpty()) {
        file.name = source.completeBaseName();
    }
    return isAsItWas && named == file.values ? bytes : file.toToml("A Gravwall preset.");
}

} // namespace

const QMap<QString, QString>& exportExtras() {
    static const QMap<QString, QString> extras = [] {
        QMap<QString, QString> files;
        for (const ImportPart& part : ImportPart::table()) {
            if (!part.file.isEmpty()) {
                files.insert(part.word, part.file);
            }
        }
        return files;
    }();
    return extras;
}

QString exportFileName() {
    return QString("gravwall-%1-%2.zip")
        .arg(plainName(QSysInfo::machineHostName()), QDate::currentDate().toString(Qt::ISODate));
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
                    const QStringList& with, const ExportLimits& limits) {
    Exported exported;
    QStringList& remarks = exported.remarks;
    ArchiveWriter writer(file);
    // What an import would refuse must not spoil the whole archive.
    const auto addIfSound = [&](const QString& name, const std::function<QByteArray()>& read, bool ownerOnly = false) {
        try {
            requireStorable(name);
            writer.add(name, read(), ownerOnly);
            exported.files.append(name);
        } catch (const BadInput& fault) {
            remarks.append(fault.message() + "; the export is without it");
        }
    };
    Packer packer(sources, limits.byToken, remarks);
    writer.add(kExportedSettings,
               settingsToExport(settings, operatorValuesToExport(settings, sources.operatorFile, remarks), packer));
    const QDir presets(sources.stateFolder + "/presets");
    PortableNames presetNames;
    for (const QString& preset : PortableNames::portableFirst(presets.entryList({"*.toml"}, QDir::Files, QDir::Name))) {
        const QString name = presetNames.claim(preset);
        addIfSound("presets/" + name,
                   [&] { return presetToExport(QFileInfo(presets, preset), name, packer, remarks); });
    }
    const QMap<QString, QString> pictures = packer.pictures();
    qint64 bytesToCome = 0;
    for (const QString& path : pictures) {
        bytesToCome += QFileInfo(path).size();
    }
    for (auto picture = pictures.begin(); picture != pictures.end(); ++picture) {
        if (limits.beforeEachPicture) {
            limits.beforeEachPicture(bytesToCome);
        }
        bytesToCome -= QFileInfo(*picture).size();
        addIfSound("pictures/" + picture.key(), [&] { return PictureFile::soundBytesOf(*picture); });
    }
    for (const ImportPart& part : ImportPart::table()) {
        if (part.file.isEmpty() || !part.isAskedFor(with)) {
            continue;
        }
        if (const FileContents stored = FileContents::of(sources.stateFolder + "/" + part.file, kMaxSettingsBytes);
            stored.exists) {
            const auto read = [&] {
                requireSoundRecord(part.file, stored.require());
                return stored.bytes;
            };
            addIfSound(part.file, read, true);
        } else {
            remarks.append(QString("this wall has no %1 to export").arg(part.word));
        }
    }
    writer.finish();
    remarks.removeDuplicates();
    return exported;
}

} // namespace gravwall
