#include "app/core/settings/OperatorFile.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gravwall {
namespace {

SettingsFile parseOperatorFile(const SettingsSources& sources, const FileContents& contents) {
    if (sources.operatorFileRequired && !contents.exists) {
        throw BadInput(sources.operatorFile + ": cannot be read: there is no such file");
    }
    return SettingsFile::parse(contents.require(), sources.operatorFile);
}

/// Named after the file, so that one file's past never stands in for another's.
QString copyNameFor(const QString& path) {
    const QByteArray hash =
        QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    return QString(StateFolder::kOperatorCopies).replace('*', hash.toHex().left(8));
}

/// The wall's own user can write the copy, so it cannot speak for the operator's file in what that alone may set. Nor
/// does it hold a secret.
Values fitForCopy(Values values) {
    values.removeIf([](const auto& value) {
        const Setting& setting = SettingsTable::require(value.key());
        return setting.secret || setting.changedBy == Role::Administrator;
    });
    return values;
}

} // namespace

Values readOperatorFileStrictly(const SettingsSources& sources) {
    const SettingsFile file = parseOperatorFile(sources, FileContents::of(sources.operatorFile, kMaxSettingsBytes));
    if (const QStringList faults = file.unknownKeys + file.badValues; !faults.isEmpty()) {
        throw BadInput(faults.join('\n'));
    }
    return file.values;
}

QStringList describeOverriddenEdits(const Settings& settings, const SettingsSources& sources) {
    QStringList messages;
    for (const Setting& row : SettingsTable::rows()) {
        if (!settings.operatorFile.contains(row.key) || settings.value(row) == settings.beneathSaved(row)) {
            continue;
        }
        const Settings::Origin origin = settings.origin(row);
        const QString by =
            origin == Settings::Origin::Preset ? "the preset " + settings.saved.preset : "the settings screen";
        const QString cause = origin == Settings::Origin::CommandLine
                                  ? "--set overrides it; start the wall without that"
                                  : QString("%1 overrides it; tap Give back under the setting on the screen, or delete "
                                            "the line `%2 = ...` from %3/%4")
                                        .arg(by, row.key, sources.stateFolder, StateFolder::kSaved);
        messages.append(QString("%1: %2 = %3 is not in force: %4")
                            .arg(sources.operatorFile, row.key,
                                 printable(tomlValue(row.disclosed(settings.beneathSaved(row)))), cause));
    }
    return messages;
}

OperatorFile::OperatorFile(const SettingsSources& sources, StateFolder& folder)
    : m_sources(sources), m_folder(folder), m_copyName(copyNameFor(sources.operatorFile)) {
    QStringList copyFaults;
    try {
        m_values = fitForCopy(SettingsFile::parse(folder.file(m_copyName).require(), folder.pathOf(m_copyName)).values);
    } catch (const BadInput& fault) {
        copyFaults.append(fault.message());
    }
    takeUp(FileContents::of(sources.operatorFile, kMaxSettingsBytes));
    if (!m_faults.isEmpty()) {
        m_faults += copyFaults;
    }
}

void OperatorFile::takeUp(const FileContents& contents) {
    m_contents = contents;
    try {
        const SettingsFile file = parseOperatorFile(m_sources, contents);
        m_faults = file.unknownKeys + file.badValues;
        // A faulty line may have been meant for any key, so none is taken as deleted until the file is sound.
        m_values.removeIf([&](const auto& value) { return m_faults.isEmpty() || file.values.contains(value.key()); });
        if (!m_values.isEmpty()) {
            m_faults.back() +=
                "; until the file is mended, these keep their last good values: " + m_values.keys().join(", ");
        }
        m_values.insert(file.values);
    } catch (const BadInput& fault) {
        m_faults =
            QStringList{fault.message() + (m_values.isEmpty() ? "" : "; using the last version that could be read")};
        return;
    }
    if (m_values.isEmpty()) {
        m_folder.remove(m_copyName);
    } else {
        m_folder.write(m_copyName,
                       SettingsFile{.values = fitForCopy(m_values)}.toToml(
                           "What is in force from the operator's file. It stands in for lines that have a fault."));
    }
}

} // namespace gravwall
