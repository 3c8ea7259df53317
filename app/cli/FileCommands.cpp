// The commands that read or write a file of the caller's. They open it with the caller's rights, and reach the state
// folder with those of its owner.
#include "app/cli/AskWall.h"
#include "app/cli/Commands.h"
#include "app/cli/WallFiles.h"
#include "app/control/transfer/Export.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/SavedSettings.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QSaveFile>
#include <QScopeGuard>

namespace gravwall {
namespace {

/// For the check of an SVG with text.
std::unique_ptr<QGuiApplication> applicationWithFonts(Process process) {
    platform::allowFontsAlone();
    const QuietQt quiet;
    return std::make_unique<QGuiApplication>(process.argc, process.argv);
}

/// On a failure, a file of that name stays as it was.
void writeForCaller(const Arguments& arguments, bool ownerOnly, const std::function<void(QFileDevice&)>& fill) {
    QSaveFile file(arguments.words.front());
    if (isWallFile(file.fileName(), arguments.sources)) {
        throw BadInput(file.fileName() + ": cannot be saved: the wall keeps or reads that file; choose another name");
    }
    if (!file.open(QIODevice::WriteOnly)) {
        throw BadInput(QString("%1: cannot be saved: %2").arg(file.fileName(), file.errorString()));
    }
    platform::giveToInvoker(file);
    if (ownerOnly) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    {
        const platform::ActingAsOwner owner(arguments.sources.stateFolder);
        fill(file);
    }
    if (!file.commit()) {
        throw Failure(QString("%1: cannot be saved: %2").arg(file.fileName(), file.errorString()));
    }
}

/// What a wall would start with, also while the operator's file has faults.
Settings settingsToExport(const SettingsSources& sources) {
    if (!QFileInfo::exists(sources.operatorFile)) {
        readOperatorFileStrictly(sources); // It throws if the file was named.
        if (!QFileInfo(sources.stateFolder).isDir()) {
            throw BadInput("there is nothing to export: no wall has used the state folder " + sources.stateFolder);
        }
    }
    StateFolder folder(sources.stateFolder);
    const SavedSettings saved(folder);
    for (const QString& fault : saved.faults()) {
        qWarning().noquote() << fault;
    }
    return {.operatorFile = OperatorFile(sources, folder).values(), .saved = saved.choices()};
}

} // namespace

int runScreenshot(const Arguments& arguments, Process process) {
    if (!arguments.words.front().endsWith(".png", Qt::CaseInsensitive)) {
        throw BadInput(arguments.words.front() + ": a screenshot is a PNG, so its name must end in .png");
    }
    const QCoreApplication application(process.argc, process.argv);
    writeForCaller(arguments, false, [&](QFileDevice& file) {
        file.write(askRunningWall(arguments.sources, {.method = "GET", .path = "/api/screenshot"}).body);
    });
    return 0;
}

int runExport(const Arguments& arguments, Process process) {
    const auto application = applicationWithFonts(process);
    Exported exported;
    writeForCaller(arguments, !arguments.with.isEmpty(), [&](QFileDevice& file) {
        exported = exportWall(file, settingsToExport(arguments.sources), arguments.sources, arguments.with);
    });
    for (const QString& remark : exported.remarks) {
        qWarning().noquote() << remark;
    }
    print(QString("Exported %1 to %2\n").arg(summaryOf(exported.files), arguments.words.front()));
    return 0;
}

int runImport(const Arguments& arguments, Process process) {
    const auto application = applicationWithFonts(process);
    const QString& folder = arguments.sources.stateFolder;
    if (arguments.undo) {
        const platform::ActingAsOwner owner(folder);
        askWallOrFolder(arguments.sources, {.method = "DELETE", .path = "/local/import"});
        print("The last import has been undone.\n");
        return 0;
    }
    QFile file(arguments.words.front());
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput(QString("%1: cannot be read: %2").arg(file.fileName(), file.errorString()));
    }
    const platform::ActingAsOwner owner(folder);
    const UnpackedArchive unpacked = UnpackedArchive::from(file, folder);
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    const QString summary = summaryOf(ImportPlan::filesOf(unpacked, arguments.with));
    const QJsonObject body{{"unpacked", unpacked.name()}, {"with", QJsonArray::fromStringList(arguments.with)}};
    askWallOrFolder(arguments.sources, jsonRequest("POST", "/local/import", body));
    print(QString("Imported %1. To take that back: gravwall import --undo\n").arg(summary));
    return 0;
}

} // namespace gravwall
