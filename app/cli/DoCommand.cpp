#include "app/cli/AskWall.h"
#include "app/cli/Command.h"
#include "app/core/platform/Platform.h"
#include "app/remote/Action.h"

namespace gravwall {
namespace {

int runDo(const Invocation& call) {
    const Action& action = Action::named(call.operands.front());
    const QCoreApplication application(call.argc, call.argv);
    const platform::ActingAsOwner owner(call.sources.stateFolder);
    Request request{.method = "POST", .path = "/api/actions/" + action.name};
    if (call.has("--step")) {
        request.query.insert("step", call.text("--step"));
    }
    askRunningWall(call.sources, request);
    return Fine;
}

Completion completeAction(const QString& /*typed*/, const SettingsSources& /*sources*/) {
    Completion completion;
    std::ranges::transform(Action::all(), std::back_inserter(completion.words), &Action::name);
    return completion;
}

const RegisteredCommand kDoCommand([] {
    return Command{
        .name = "do",
        .summary = "Has the running wall carry out an action.",
        .details =
            "wake and sleep hold, whatever the opening hours, until resume. scatter spreads the particles, clean "
            "ignores touches for a minute, learn-room fills in touch.ignore from an empty room, undo takes back the "
            "last change, and restart starts the kiosk again.",
        .example = "do wake",
        .operands = {.usage = "ACTION",
                     .most = 1,
                     .needed = "an action: wake, sleep, resume, scatter, clean, learn-room, undo or restart",
                     .complete = completeAction},
        .options = {{"--step", "N", "Refuses the undo unless N is still the status's undoable_step."}},
        .run = runDo};
});

} // namespace
} // namespace gravwall
