#include "app/cli/CommandSupport.h"
#include "app/cli/WallFiles.h"
#include "app/control/transfer/Export.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/SavedSettings.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gravwall {
namespace {

/// What a wall would start with, also while the operator's file has faults.
Settings settingsToExport(const SettingsSources& sources) {
    if (!QFileInfo::exists(sources.operatorFile)) {
        readOperatorFileStrictly(sources); // Throws if --config has named the file.
        if (!QFileInfo(sources.stateFolder).isDir()) {
            throw BadInput("there is nothing to export: no wall has used the state folder " + sources.stateFolder);
        }
    }
    StateFolder folder(sources.stateFolder);
    const SavedSettings saved(folder);
    warn(saved.faults());
    return {.operatorFile = OperatorFile(sources, folder).values(), .saved = saved.choices()};
}

int runExport(const Invocation& call) {
    const QStringList parts = archivePartsOf(call);
    const QCoreApplication application(call.argc, call.argv);
    Exported exported;
    writeOutput(call.operands.front(), call.sources, !parts.isEmpty(), [&](QFileDevice& file) {
        exported = exportWall(file, settingsToExport(call.sources), call.sources, parts);
    });
    warn(exported.remarks);
    print(QString("Exported %1 to %2\n").arg(summaryOf(exported.files), call.operands.front()));
    return Fine;
}

const RegisteredCommand kExportCommand([] {
    return Command{
        .name = "export",
        .summary = "Writes settings, presets and pictures as one archive.",
        .details = "A name that ends in .tar, .tar.gz or .tgz gives a tar archive. No wall needs to be running.",
        .example = "export wall.zip --with calibration",
        .operands = {.usage = "FILE.zip",
                     .most = 1,
                     .needed = "the name of an archive, like wall.zip",
                     .complete = completeFile},
        .options = {{"--with", "PART,...", "Adds pin, token, calibration, or all of these.", completeArchivePart}},
        .run = runExport};
});

} // namespace
} // namespace gravwall
