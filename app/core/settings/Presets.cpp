#include "app/core/settings/Presets.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Names.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/Subjects.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTextStream>

namespace gravwall {
namespace {

const char* const kFolder = "presets/";
const char* const kComment =
    "A Gravwall preset. Copy this file into the presets folder of another wall to use it there.";
/// With more presets than this, the message for an unknown name gives only the nearest.
constexpr qsizetype kMostNamesListed = 60;

/// A person's preset may end anywhere. One that a wall wrote starts with its comment, and ends with its format.
void rejectIfCutShort(const QByteArray& bytes, const QString& path) {
    const QString text = QTextStream(bytes).readAll();
    const QString opening = QString("# ") + kComment;
    const bool byWall = text.startsWith(opening) || opening.startsWith(text);
    static const QRegularExpression formatLine(R"((?mi)^\s*format\s*=\s*\d)");
    if (byWall && !text.contains(formatLine)) {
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
    return {.name = composed(name).left(Presets::kLongestName),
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

Values valuesForPreset(const Settings& settings, bool withIdle) {
    Values values;
    for (const Setting& row : SettingsTable::rows()) {
        if (goesIntoNewPreset(row, settings, withIdle)) {
            values.insert(row.key, settings.value(row));
        }
    }
    // Of a file and a text, the preset holds the one that is on show.
    for (const keys::PlacedKeys* placed : {&keys::kPicture, &keys::kObstacle}) {
        if (namesSubject(values, placed->file.page)) {
            values.insert((showsText(*placed, settings) ? placed->file : placed->text).key, "");
        }
    }
    return values;
}

/// Whether the screens or the status use that name for a wall with no preset.
bool meansNoPreset(const QString& visibleName) {
    const auto letters = [](const QString& name) { return Presets::folded(name).remove(' '); };
    return std::ranges::any_of(QStringList{"No preset", "None", "Your own settings", "The wall's own settings"},
                               [&](const QString& name) { return letters(name) == letters(visibleName); });
}

/// The file with an empty text for that key. Only that value is replaced, so that a person's comments and layout stay.
QByteArray withEmptyText(const QByteArray& bytes, const QString& path, const QString& key) {
    // Latin-1 keeps every byte as it is. A file with zero bytes is in UTF-16.
    const QString text = QString::fromLatin1(bytes.contains('\0') ? QTextStream(bytes).readAll().toUtf8() : bytes);
    const QRegularExpression assignment(
        key.section('.', -1) + R"(["']?[ \t]*=[ \t]*(?=("{3}.*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*')))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // A match may lie in a comment, or belong to another key, so each is tried.
    for (const QRegularExpressionMatch& match : assignment.globalMatch(text)) {
        QByteArray edited = QString(text).replace(match.capturedStart(1), match.capturedLength(1), R"("")").toLatin1();
        try {
            if (SettingsFile::parse(edited, path).values.value(key) == "") {
                return edited;
            }
        } catch (const BadInput&) {
            continue;
        }
    }
    SettingsFile file = SettingsFile::parse(bytes, path); // The key is written with escapes.
    file.values.insert(key, "");
    return file.toToml(kComment);
}

} // namespace

bool Preset::hasIdle() const {
    return std::ranges::any_of(SettingsTable::rows(), [&](const Setting& row) {
        return row.inPresets == InPresets::OnRequest && values.contains(row.key);
    });
}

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

QString Presets::folded(const QString& name) {
    // Qt folds letter for letter. The way through both cases also joins ß with SS, and the Turkish forms of I.
    QString letters = name.normalized(QString::NormalizationForm_KD).toLower().toUpper().toCaseFolded();
    return letters.replace(QStringLiteral("i\u0307"), "i").simplified();
}

QString Presets::fileFor(const QString& name, int number) {
    // The name itself is inside the file. The file's name keeps the letters of every script, so that a copy does not
    // overwrite another preset on another wall. Its prefix keeps it from being one of Windows's device names.
    static const QRegularExpression punctuation(R"([^\p{L}\p{M}\p{N}\p{So}]+)");
    return kFolder + QString("preset-" + name.toLower()).replace(punctuation, "-") +
           (number > 1 ? "-" + QString::number(number) : QString()) + ".toml";
}

QString Presets::nameIn(const QByteArray& bytes, const QString& path) {
    QStringList faults;
    return parsePreset(bytes, path, faults).name;
}

QByteArray Presets::withNameInside(const QByteArray& bytes, const QString& path) {
    SettingsFile file = SettingsFile::parse(bytes, path);
    if (!file.name.simplified().isEmpty()) {
        return bytes;
    }
    file.name = nameIn(bytes, path);
    // A line in front keeps the comments, but cannot stand beside a line that gives an empty name.
    const bool hasNameLine = std::ranges::any_of(parseToml(bytes, path).children,
                                                 [](const TomlNode& node) { return node.key.toLower() == "name"; });
    return hasNameLine ? file.toToml(kComment)
                       : ("name = " + tomlValue(file.name) + "\n" + QTextStream(bytes).readAll()).toUtf8();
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
    // Files that change together are reported one by one, and the first reload has taken up all of them.
    connect(&folder, &StateFolder::edited, this, [this](const QString& file) {
        if (file.startsWith(kFolder) && m_folder.file(file) != m_files.value(file).contents) {
            reload();
        }
    });
}

Presets::ParsedFile Presets::parsed(const QString& file) const {
    ParsedFile now{.contents = m_folder.file(file)};
    if (ParsedFile before = m_files.value(file); before.contents == now.contents) {
        return before;
    }
    try {
        now.preset = parsePreset(now.contents.require(), m_folder.pathOf(file), now.faults);
        now.preset->file = file;
    } catch (const BadInput& fault) {
        now.faults.append(fault.message());
    }
    return now;
}

void Presets::reload() {
    QMap<QString, ParsedFile> files;
    for (const QString& file : m_folder.names()) {
        if (file.startsWith(kFolder)) {
            files.insert(file, parsed(file));
        }
    }
    m_files = files;
    m_presets.clear();
    m_indexByFoldedName.clear();
    m_faults.clear();
    for (const ParsedFile& file : std::as_const(m_files)) {
        m_faults += file.faults;
        if (file.preset) {
            add(*file.preset);
        }
    }
    // A release may bring a preset whose name the operator has long used. Theirs keeps it.
    for (Preset preset : builtIn()) {
        while (find(preset.name) != nullptr) {
            preset.name = tr("%1 (built in)").arg(preset.name);
        }
        add(preset);
    }
    emit changed();
}

void Presets::add(const Preset& preset) {
    if (const Preset* first = find(preset.name)) {
        m_faults.append(tr(R"(%1: the preset "%2" is taken from %3, so this file of the same name is left out; )"
                           "give one of them another name, or delete one")
                            .arg(m_folder.pathOf(preset.file), printable(first->name), first->file));
        return;
    }
    m_indexByFoldedName.insert(folded(preset.name), m_presets.size());
    m_presets.push_back(preset);
}

QMap<QString, QString> Presets::namesByFile() const {
    QMap<QString, QString> names;
    for (const ParsedFile& file : m_files) {
        if (file.preset) {
            names.insert(file.preset->file, file.preset->name);
        }
    }
    return names;
}

const Preset* Presets::find(const QString& name) const {
    const auto index = m_indexByFoldedName.constFind(folded(name));
    return index == m_indexByFoldedName.cend() ? nullptr : &m_presets[*index];
}

const Preset& Presets::require(const QString& name) const {
    if (const Preset* preset = find(name)) {
        return *preset;
    }
    QStringList names;
    std::ranges::transform(m_presets, std::back_inserter(names), &Preset::name);
    const QString advice = names.size() > kMostNamesListed ? QString(R"(did you mean "%1"?)").arg(nearest(name, names))
                                                           : didYouMean(name, names);
    throw BadInput(QString(R"(there is no preset "%1"; %2)").arg(printable(name), advice));
}

QString Presets::checkedName(const QString& name, const QString& ownFile) const {
    QString tidy = composed(name.simplified());
    if (tidy.isEmpty() || tidy.size() > kLongestName) {
        throw BadInput(tr("A name needs 1 to %1 characters.").arg(kLongestName));
    }
    const QString visible = QStringView(tidy).isValidUtf16() ? visiblePartOf(tidy) : QString();
    if (visible.isEmpty()) {
        throw BadInput(tr("A name needs a letter or a sign that can be seen."));
    }
    if (meansNoPreset(visible)) {
        throw BadInput(tr("That name stands for the wall with no preset. Choose another."));
    }
    for (const Preset* namesake : {find(tidy), find(visible)}) {
        if (namesake != nullptr && namesake->file != ownFile) {
            throw BadInput(tr("There is already a preset of that name."));
        }
    }
    return tidy;
}

QString Presets::freeFileFor(const QString& name) const {
    QSet<QString> taken;
    for (const QString& file : m_folder.names()) {
        taken.insert(folded(file));
    }
    int number = 1;
    while (taken.contains(folded(fileFor(name, number)))) {
        ++number;
    }
    return fileFor(name, number);
}

void Presets::save(const QString& name, const Settings& settings, bool withIdle) {
    const SettingsFile file{.values = valuesForPreset(settings, withIdle), .name = checkedName(name, {})};
    m_folder.write(freeFileFor(file.name), file.toToml(kComment));
    reload();
}

void Presets::update(const Preset& preset, const Settings& settings, bool withIdle) {
    SettingsFile file = SettingsFile::parse(m_folder.file(preset.file).require(), m_folder.pathOf(preset.file));
    file.values = valuesForPreset(settings, withIdle);
    m_folder.write(preset.file, file.toToml(kComment));
    reload();
}

void Presets::emptyTexts(const QMultiMap<QString, QString>& keysByFile) {
    for (auto key = keysByFile.begin(); key != keysByFile.end(); ++key) {
        const QString& file = key.key();
        m_folder.write(file, withEmptyText(m_folder.file(file).require(), m_folder.pathOf(file), *key));
    }
    reload();
}

void Presets::rename(const Preset& preset, const QString& name) {
    SettingsFile file = SettingsFile::parse(m_folder.file(preset.file).require(), m_folder.pathOf(preset.file));
    file.name = checkedName(name, preset.file);
    // A new spelling of the same name stays in its file, which so keeps its place before any other of that name.
    const QString path = find(file.name) != nullptr ? preset.file : freeFileFor(file.name);
    m_folder.write(path, file.toToml(kComment));
    path == preset.file ? reload() : remove(preset);
}

void Presets::remove(const Preset& preset) {
    m_folder.remove(preset.file);
    reload();
}

} // namespace gravwall
