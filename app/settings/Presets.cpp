#include "app/settings/Presets.h"

#include "app/base/Errors.h"
#include "app/base/Files.h"
#include "app/base/Wording.h"
#include "app/settings/SettingsFile.h"
#include "app/settings/Subjects.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace gravwall {
namespace {

const char* const kFolder = "presets/";
const char* const kComment =
    "A Gravwall preset. Copy this file into the presets folder of another wall to use it there.";

bool sameName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

/// A person's preset may end anywhere. One that a wall wrote starts with its comment, and ends with its format.
void rejectIfCutShort(const QByteArray& bytes, const QString& path) {
    const QString text = QTextStream(bytes).readAll();
    const QString opening = QString("# ") + kComment;
    const bool byWall = text.startsWith(opening) || opening.startsWith(text);
    if (byWall && !text.contains(QRegularExpression(R"((?mi)^\s*format\s*=\s*\d)"))) {
        throw BadInput(Presets::tr("%1: the file is cut short, and is left out; copy it in again or delete it, or end "
                                   "it with the line `format = 1` if it is as you want it")
                           .arg(path));
    }
}

/// Adds to `faults` what it leaves out. Throws BadInput if nothing can be used.
Preset parsePreset(const QByteArray& bytes, const QString& path, QStringList& faults) {
    rejectIfCutShort(bytes, path);
    SettingsFile file = SettingsFile::parse(bytes, path);
    faults += file.badValues;
    if (file.format <= kSettingsFormat) {
        faults += file.unknownKeys;
    }
    for (const QString& key : file.values.keys()) {
        if (SettingsTable::require(key).inPresets == InPresets::Never) {
            faults.append(Presets::tr("%1: %2 does not belong in a preset, and is left out").arg(path, key));
            file.values.remove(key);
        }
    }
    const QString name = file.name.simplified().isEmpty() ? QFileInfo(path).completeBaseName() : file.name.simplified();
    return {.name = name.left(Presets::kLongestName),
            .description = file.description.simplified(),
            .file = path,
            .values = file.values};
}

/// Whether a preset of these values gives the setting its default by leaving it out.
bool resets(const Values& values, const Setting& setting) {
    const bool goesWithSubject = setting.inPresets == InPresets::Subject || setting.inPresets == InPresets::WithSubject;
    return setting.inPresets == InPresets::Always || (goesWithSubject && namesSubject(values, setting.page));
}

bool goesIntoNewPreset(const Setting& setting, const Settings& settings, bool withIdle) {
    const auto isInUse = [&](InPresets kind) {
        return std::ranges::any_of(SettingsTable::rows(), [&](const Setting& row) {
            return row.page == setting.page && row.inPresets == kind && settings.value(row) != row.fallback;
        });
    };
    switch (setting.inPresets) {
    case InPresets::Never: return false;
    case InPresets::Always:
    case InPresets::WhereNamed: return true;
    case InPresets::OnRequest:
        // Text that was never written is no behaviour, and would only hide what is written later.
        return withIdle && !(setting.kind == Setting::Kind::Text && settings.value(setting).toString().isEmpty());
    case InPresets::IfSet: return settings.value(setting) != setting.fallback;
    case InPresets::Subject: return isInUse(InPresets::Subject);
    case InPresets::WithSubject: return isInUse(InPresets::Subject) || isInUse(InPresets::IfSet);
    }
    return false;
}

} // namespace

edits::ChoosePreset Preset::choice() const {
    Values all = values;
    for (const Setting& row : SettingsTable::rows()) {
        if (!values.contains(row.key) && resets(values, row)) {
            all.insert(row.key, row.fallback);
        }
    }
    return {name, all};
}

Preset Presets::parseStrictly(const QByteArray& bytes, const QString& path) {
    QStringList faults;
    Preset preset = parsePreset(bytes, path, faults);
    if (!faults.isEmpty()) {
        throw BadInput(faults.join('\n'));
    }
    return preset;
}

const std::vector<Preset>& Presets::builtIn() {
    static const std::vector<Preset> presets = [] {
        std::vector<Preset> all;
        for (const QFileInfo& entry : QDir(":/presets").entryInfoList(QDir::Files, QDir::Name)) {
            all.push_back(parseStrictly(readFile(entry.filePath(), kMaxSettingsBytes), entry.filePath()));
            all.back().builtIn = true;
        }
        return all;
    }();
    return presets;
}

Presets::Presets(StateFolder& folder) : m_folder(folder) {
    reload();
    connect(&folder, &StateFolder::edited, this, &Presets::reload);
}

void Presets::reload() {
    m_presets.clear();
    m_faults.clear();
    for (const QString& name : m_folder.names()) {
        try {
            if (name.startsWith(kFolder)) {
                m_presets.push_back(parsePreset(m_folder.file(name).require(), m_folder.pathOf(name), m_faults));
                m_presets.back().file = name;
            }
        } catch (const BadInput& fault) {
            m_faults.append(fault.message());
        }
    }
    // A release may bring a preset whose name the operator has long used. Theirs keeps it.
    for (Preset preset : builtIn()) {
        if (std::ranges::any_of(m_presets, [&](const Preset& own) { return sameName(own.name, preset.name); })) {
            preset.name = tr("%1 (built in)").arg(preset.name);
        }
        m_presets.push_back(std::move(preset));
    }
    emit changed();
}

const Preset& Presets::require(const QString& name) const {
    QStringList names;
    for (const Preset& preset : m_presets) {
        if (sameName(preset.name, name)) {
            return preset;
        }
        names.append(preset.name);
    }
    throw BadInput(QString(R"(there is no preset "%1"; %2)").arg(printable(name), didYouMean(name, names)));
}

QString Presets::checkedName(const QString& name, const QString& ownFile) const {
    QString tidy = name.simplified();
    if (tidy.isEmpty() || tidy.size() > kLongestName) {
        throw BadInput(tr("A name needs 1 to %1 characters.").arg(kLongestName));
    }
    for (const Preset& preset : m_presets) {
        if (sameName(preset.name, tidy) && preset.file != ownFile) {
            throw BadInput(tr("There is already a preset of that name."));
        }
    }
    return tidy;
}

QString Presets::freeFileFor(const QString& name) const {
    // The name itself is inside the file. The file's name has only what every file system takes, and its prefix keeps
    // it from being one of Windows's device names.
    const QString stem = kFolder + QString("preset-" + name.toLower()).replace(QRegularExpression("[^a-z0-9]+"), "-");
    QString path = stem + ".toml";
    for (int number = 2; m_folder.names().contains(path, Qt::CaseInsensitive); ++number) {
        path = stem + "-" + QString::number(number) + ".toml";
    }
    return path;
}

void Presets::save(const QString& name, const Settings& settings, bool withIdle) {
    SettingsFile file;
    file.name = checkedName(name, {});
    for (const Setting& row : SettingsTable::rows()) {
        if (goesIntoNewPreset(row, settings, withIdle)) {
            file.values.insert(row.key, settings.value(row));
        }
    }
    // Of a file and a text, the preset holds the one that is on show.
    for (const keys::PlacedKeys* placed : {&keys::kPicture, &keys::kObstacle}) {
        if (namesSubject(file.values, placed->file.page)) {
            file.values.insert((showsText(*placed, settings) ? placed->file : placed->text).key, "");
        }
    }
    m_folder.write(freeFileFor(file.name), file.toToml(kComment));
    reload();
}

void Presets::rename(const Preset& preset, const QString& name) {
    SettingsFile file = SettingsFile::parse(m_folder.file(preset.file).require(), m_folder.pathOf(preset.file));
    file.name = checkedName(name, preset.file);
    m_folder.write(freeFileFor(file.name), file.toToml(kComment));
    remove(preset);
}

void Presets::remove(const Preset& preset) {
    m_folder.remove(preset.file);
    reload();
}

} // namespace gravwall
