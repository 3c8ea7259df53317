#include "app/cli/AskWall.h"
#include "app/cli/Command.h"
#include "app/cli/WallFiles.h"
#include "app/core/base/Errors.h"

#include <QCoreApplication>
#include <QFileDevice>

namespace gravwall {
namespace {

int runScreenshot(const Invocation& call) {
    if (!call.operands.front().endsWith(".png", Qt::CaseInsensitive)) {
        throw BadInput(call.operands.front() + ": a screenshot is a PNG, so its name must end in .png");
    }
    const QCoreApplication application(call.argc, call.argv);
    writeOutput(call.operands.front(), call.sources, false, [&](QFileDevice& file) {
        file.write(askRunningWall(call.sources, {.method = "GET", .path = "/api/screenshot"}).body);
    });
    return Fine;
}

const RegisteredCommand kScreenshotCommand([] {
    return Command{
        .name = "screenshot",
        .summary = "Saves what the running wall shows now.",
        .example = "screenshot wall.png",
        .operands = {.usage = "FILE.png", .most = 1, .needed = "the name of a PNG file", .complete = completeFile},
        .run = runScreenshot};
});

} // namespace
} // namespace gravwall
