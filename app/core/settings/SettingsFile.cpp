#include "app/core/settings/SettingsFile.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/SettingsTable.h"

namespace gravwall {
namespace {

/// More faults would bury the first, and finding the nearest key for each of thousands takes time.
constexpr qsizetype kMostFaults = 30;
const char* const kChosenPreset = "chosen_preset";
const char* const kFromOperatorFile = "from_operator_file";

void collect(const TomlNode& node, const QString& key, const QString& sourceKey, const QString& path,
             SettingsFile& file) {
    const Setting* setting = SettingsTable::find(key);
    if (node.type == TomlNode::Type::Table && setting == nullptr) {
        for (const TomlNode& child : node.children) {
            collect(child, key + "." + child.key, sourceKey + "." + tomlKey(child.key), path, file);
        }
        return;
    }
    QStringList& faults = setting == nullptr ? file.unknownKeys : file.badValues;
    try {
        if (setting != nullptr && file.values.contains(setting->key)) {
            throw BadInput(setting->key + " is given twice");
        }
        if (setting != nullptr || faults.size() < kMostFaults) {
            const Setting& row = SettingsTable::require(key);
            file.values.insert(row.key, row.validated(node.toVariant()));
            return;
        }
    } catch (const BadInput& fault) {
        if (faults.size() < kMostFaults) {
            faults.append(QString("%1:%2: %3").arg(path, QString::number(node.line), fault.message()));
        }
    }
    if (setting != nullptr && !file.values.contains(setting->key)) {
        if (const QVariant good = setting->salvaged(node.toVariant()); good.isValid()) {
            file.values.insert(setting->key, good);
        }
    }
    file.foreign.insert(setting == nullptr ? sourceKey : setting->key, node.source());
}

void collectChosenPreset(const TomlNode& table, SettingsFile& file) {
    SettingsFile::ChosenPreset& preset = file.chosenPreset;
    for (const TomlNode& part : table.children) {
        const QString prefix = kChosenPreset + ("." + tomlKey(part.key));
        if (part.key == "name" && part.scalar.typeId() == QMetaType::QString) {
            preset.name = part.scalar.toString();
        } else if ((part.key == "sets" || part.key == "hides") && part.type == TomlNode::Type::Table) {
            SettingsFile inner;
            for (const TomlNode& node : part.children) {
                collect(node, node.key, tomlKey(node.key), {}, inner);
            }
            (part.key == "sets" ? preset.sets : preset.hides) = inner.values;
            for (auto line = inner.foreign.cbegin(); line != inner.foreign.cend(); ++line) {
                file.foreign.insert(prefix + "." + line.key(), *line);
            }
        } else {
            file.foreign.insert(prefix, part.source());
        }
    }
}

Values valuesToWrite(const SettingsFile& file) {
    Values all = file.values;
    const auto add = [&](const QString& prefix, const Values& values) {
        for (auto value = values.begin(); value != values.end(); ++value) {
            all.insert(kChosenPreset + prefix + value.key(), *value);
        }
    };
    if (!file.chosenPreset.name.isEmpty()) {
        add(".", {{"name", file.chosenPreset.name}});
        add(".sets.", file.chosenPreset.sets);
        add(".hides.", file.chosenPreset.hides);
    }
    if (!file.fromOperatorFile.isEmpty()) {
        all.insert(kFromOperatorFile, file.fromOperatorFile);
    }
    return all;
}

} // namespace

SettingsFile SettingsFile::parse(const QByteArray& bytes, const QString& path) {
    SettingsFile file;
    const TomlNode root = parseToml(bytes, path);
    for (const TomlNode& node : root.children) {
        if (node.key.toLower() == "format" && node.scalar.typeId() == QMetaType::LongLong) {
            file.format = node.scalar.toInt();
        } else if (node.key.toLower() == "name" && node.scalar.typeId() == QMetaType::QString) {
            file.name = node.scalar.toString();
        } else if (node.key.toLower() == "description" && node.scalar.typeId() == QMetaType::QString) {
            file.description = node.scalar.toString();
        } else if (node.key == kFromOperatorFile && node.type == TomlNode::Type::Array) {
            file.fromOperatorFile = node.toVariant().toStringList();
        } else if (node.key == kChosenPreset && node.type == TomlNode::Type::Table) {
            collectChosenPreset(node, file);
        } else {
            collect(node, node.key, tomlKey(node.key), path, file);
        }
    }
    return file;
}

SettingsFile SettingsFile::read(const QString& path) {
    return parse(readFile(path, kMaxSettingsBytes), path);
}

Choices SettingsFile::choices() const {
    Choices choices{.own = values, .preset = chosenPreset.name};
    for (const QString& key : chosenPreset.name.isEmpty() ? QStringList() : chosenPreset.sets.keys()) {
        if (values.value(key) == chosenPreset.sets[key]) {
            choices.presetValues.insert(key, choices.own.take(key));
            if (chosenPreset.hides.contains(key)) {
                choices.own.insert(key, chosenPreset.hides[key]);
            }
        }
    }
    for (const QString& key : fromOperatorFile) {
        if (choices.own.contains(key)) {
            choices.inherited.insert(key, choices.own.take(key));
        }
    }
    return choices;
}

void SettingsFile::setChoices(const Choices& choices) {
    values = choices.inForce();
    chosenPreset = {.name = choices.preset, .sets = choices.presetValues, .hides = choices.own};
    chosenPreset.hides.insert(choices.inherited);
    fromOperatorFile = choices.inherited.keys();
    chosenPreset.hides.removeIf([&](const auto& value) { return !choices.presetValues.contains(value.key()); });
}

QByteArray SettingsFile::toToml(const QString& comment) const {
    QMap<QString, QString> lines = foreign;
    // What was read may use one of our keys for a table, or for another type. Both cannot stand in one file.
    const auto makeRoomFor = [&](const QString& key) {
        const QString ours = key + ".";
        lines.removeIf([&](const auto& line) {
            const QString theirs = line.key() + ".";
            return theirs.startsWith(ours) || ours.startsWith(theirs);
        });
    };
    makeRoomFor("format");
    QString text = "# " + comment + "\n";
    for (const auto& [key, value] : {std::pair(QString("name"), name), {"description", description}}) {
        if (!value.isEmpty()) {
            makeRoomFor(key);
            text += key + " = " + tomlValue(value) + "\n";
        }
    }
    const Values all = valuesToWrite(*this);
    for (auto value = all.begin(); value != all.end(); ++value) {
        makeRoomFor(value.key());
        lines.insert(value.key(), tomlValue(*value));
    }
    for (auto line = lines.cbegin(); line != lines.cend(); ++line) {
        text += line.key() + " = " + *line + "\n";
    }
    return (text + "format = " + QString::number(std::max(format, kSettingsFormat)) + "\n").toUtf8();
}

std::pair<QString, QVariant> parseAssignment(const QString& assignment) {
    if (!assignment.contains('=')) {
        throw BadInput(QString(R"("%1" is not of the form KEY=VALUE)").arg(printable(assignment)));
    }
    const QString key = assignment.section('=', 0, 0).trimmed();
    const Setting& setting = SettingsTable::require(key);
    const QString text = assignment.section('=', 1).trimmed();
    QVariant value = text;
    try {
        const TomlNode parsed = parseToml("value = " + text.toUtf8(), {});
        const QVariant read = parsed.children.size() == 1 ? parsed.children.front().toVariant() : value;
        const bool quoted = text.endsWith('"') || text.endsWith('\'');
        value = setting.kind != Setting::Kind::Text || quoted ? read : value;
    } catch (const BadInput&) {
        value = text; // It is no TOML, so it is a string without quotes.
    }
    return {setting.key, setting.validated(value)};
}

} // namespace gravwall
