#include "app/cli/AskWall.h"
#include "app/cli/CommandSupport.h"
#include "app/core/base/Wording.h"

#include <QJsonArray>

namespace gravwall {
namespace {

int runPreset(const Invocation& call) {
    if (call.has("--none") || !call.operands.isEmpty()) {
        const QJsonValue name = call.has("--none") ? QJsonValue() : call.operands.join(' ');
        askAsOwner(call, jsonRequest("POST", "/api/preset", {{"name", name}}));
        return Fine;
    }
    const QJsonArray presets =
        askAsOwner(call, {.method = "GET", .path = "/api/presets"}).object()["presets"].toArray();
    for (const QJsonValueConstRef preset : presets) {
        print(printable(preset.toObject().value("name").toString()) + "\n");
    }
    return Fine;
}

const RegisteredCommand kPresetCommand([] {
    return Command{
        .name = "preset",
        .summary = "Lists the presets, or chooses one.",
        .details = "No wall needs to be running.",
        .example = "preset Northern lights",
        .operands = {.usage = "[NAME]", .most = Operands::kAny, .replacedBy = "--none", .complete = completePreset},
        .options = {{.name = "--none", .help = "Leaves the preset that is in use."}},
        .run = runPreset};
});

} // namespace
} // namespace gravwall
