#include "app/cli/CommandSupport.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/SettingsTable.h"

namespace gravwall {
namespace {

QString referencePage() {
    QString page = "# Settings reference\n\n"
                   "Made by `gravwall config --reference`. [Files and commands](files.md) says where settings go.\n"
                   "Lengths and speeds are in short sides: the shorter side of the screen is 1.\n";
    QMap<QString, QString> sections;
    QStringList order;
    for (const Setting& row : SettingsTable::rows()) {
        const QString section = row.key.section('.', 0, 0);
        if (!order.contains(section)) {
            order.append(section);
        }
        sections[section] += QString("| `%1` | `%2` | %3%4 | %5 |\n")
                                 .arg(row.key, tomlValue(row.fallback),
                                      row.allowed() + (row.secret ? "; [secret](calendar.md#passwords)" : ""),
                                      *row.unit == 0 ? "" : " (" + translated(row.unit) + ")", translated(row.help));
    }
    for (const QString& section : order) {
        page += "\n## " + section + "\n\n| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n" +
                sections[section];
    }
    return page;
}

int runConfig(const Invocation& call) {
    if (call.has("--reference")) {
        print(referencePage());
        return Fine;
    }
    platform::enterStateFolder(call.sources.stateFolder);
    const SettingsSources& sources = call.sources;
    const Settings settings = readSettings(sources);
    readSchedule(settings, sources);

    using Origin = Settings::Origin;
    const QString savedFile = "saved by the settings screen in " + sources.stateFolder + "/" + StateFolder::kSaved;
    const QMap<Origin, QString> origins{
        {Origin::Default, "default"},
        {Origin::Inherited, "imported from an operator's file, and saved in " + sources.stateFolder},
        {Origin::OperatorFile, sources.operatorFile},
        {Origin::Saved, savedFile},
        {Origin::Preset, savedFile + ", from the preset " + settings.saved.preset},
        {Origin::CommandLine, "--set"}};
    QString text;
    for (const Setting& row : SettingsTable::rows()) {
        const std::optional<Doubt> doubt = row.doubtAbout(settings.value(row));
        const QString line = row.key + " = " + tomlValue(doubt ? doubt->reading : settings.value(row));
        // A secret is printed: it comes from the operator's file, which the caller has just read with their own rights.
        const bool isSecret = row.disclosed(settings.value(row)) != settings.value(row);
        text += line.leftJustified(40) + " # " + printable(origins[settings.origin(row)], 4096) +
                (isSecret ? "; a secret, so leave it out of what you pass on\n" : "\n");
    }
    print(text);
    return Fine;
}

const RegisteredCommand kConfigCommand([] {
    return Command{
        .name = "config",
        .summary = "Prints the settings in force, and their origins.",
        .details = "The output is TOML, which can serve as an operator's file.",
        .example = "config --set look.palette=gold",
        .options = {{.name = "--reference", .help = "Prints every setting's default, range and meaning, as Markdown."}},
        .run = runConfig};
});

} // namespace
} // namespace gravwall
