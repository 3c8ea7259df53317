#include "app/commands/Commands.h"
#include "app/settings/Pin.h"

namespace gravwall {

int runResetPin(const Arguments& arguments, Process /*process*/) {
    Pin pin(arguments.sources.stateFolder);
    const bool wasSet = pin.isSet();
    pin.remove();
    print((wasSet ? "The PIN has been removed from " : "There is no PIN in ") + arguments.sources.stateFolder + "\n");
    return 0;
}

} // namespace gravwall
