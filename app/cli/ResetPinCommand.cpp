#include "app/cli/Command.h"
#include "app/core/base/StagedWork.h"
#include "app/core/platform/Platform.h"

#include <QFile>

namespace gravwall {
namespace {

int runResetPin(const Invocation& call) {
    platform::enterStateFolder(call.sources.stateFolder);
    const platform::ActingAsOwner owner(call.sources.stateFolder);
    StagedWork::finish(call.sources.stateFolder); // An import that was cut short might bring a PIN.
    const QString path = call.sources.stateFolder + "/" + StateFolder::kPin;
    const bool wasSet = QFile::exists(path);
    removeDurably(path);
    print((wasSet ? "The PIN has been removed from " : "There is no PIN in ") + call.sources.stateFolder + "\n");
    return Fine;
}

const RegisteredCommand kResetPinCommand([] {
    return Command{.name = "reset-pin",
                   .summary = "Removes the settings screen's PIN, and the staff's.",
                   .example = "reset-pin",
                   .run = runResetPin};
});

} // namespace
} // namespace gravwall
