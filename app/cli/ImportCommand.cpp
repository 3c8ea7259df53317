#include "app/cli/AskWall.h"
#include "app/cli/CommandSupport.h"
#include "app/control/transfer/Export.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QScopeGuard>

namespace gravwall {
namespace {

int runImport(const Invocation& call) {
    const QStringList parts = archivePartsOf(call);
    if (!parts.isEmpty() && call.has("--undo")) {
        throw BadInput("--undo takes back all that the import brought, so it takes no --with");
    }
    const QCoreApplication application(call.argc, call.argv);
    const QString& folder = call.sources.stateFolder;
    if (call.has("--undo")) {
        const platform::ActingAsOwner owner(folder);
        askWallOrFolder(call.sources, {.method = "DELETE", .path = "/local/import"});
        print("The last import has been undone.\n");
        return Fine;
    }
    QFile file(call.operands.front());
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput(QString("%1: cannot be read: %2").arg(file.fileName(), file.errorString()));
    }
    const platform::ActingAsOwner owner(folder);
    const UnpackedArchive unpacked = UnpackedArchive::from(file, folder);
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    const QString summary = summaryOf(ImportPlan::filesOf(unpacked, parts));
    const QJsonObject body{{"unpacked", unpacked.name()}, {"with", QJsonArray::fromStringList(parts)}};
    askWallOrFolder(call.sources, jsonRequest("POST", "/local/import", body));
    print(QString("Imported %1. To take that back: gravwall import --undo\n").arg(summary));
    return Fine;
}

QString helpOnParts() {
    QString help = "The wall keeps its own of each of these parts, unless this names it.";
    for (const ImportPart& part : ImportPart::table()) {
        help += "\n" + part.word + ": " + part.help;
    }
    return help;
}

const RegisteredCommand kImportCommand([] {
    return Command{.name = "import",
                   .summary = "Checks an exported archive, and applies it.",
                   .details = "No wall needs to be running.",
                   .example = "import wall.zip --with network,pin",
                   .operands = {.usage = "FILE.zip",
                                .most = 1,
                                .needed = "the name of an archive",
                                .replacedBy = "--undo",
                                .complete = completeFile},
                   .options = {{"--with", "PART,...", helpOnParts(), completeArchivePart},
                               {.name = "--undo", .help = "Takes the last import back. Give no archive with it."}},
                   .run = runImport};
});

} // namespace
} // namespace gravwall
