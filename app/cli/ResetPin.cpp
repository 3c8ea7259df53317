#include "app/cli/Commands.h"
#include "app/core/base/StagedWork.h"
#include "app/core/platform/Platform.h"

#include <QFile>

namespace gravwall {

int runResetPin(const Arguments& arguments, Process /*process*/) {
    const platform::ActingAsOwner owner(arguments.sources.stateFolder);
    StagedWork::finish(arguments.sources.stateFolder); // It might bring a PIN.
    const QString path = arguments.sources.stateFolder + "/" + StateFolder::kPin;
    const bool wasSet = QFile::exists(path);
    removeDurably(path);
    print((wasSet ? "The PIN has been removed from " : "There is no PIN in ") + arguments.sources.stateFolder + "\n");
    return 0;
}

} // namespace gravwall
