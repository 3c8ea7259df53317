#pragma once

#include "app/cli/Command.h"

namespace gravwall {

/// The options of the kiosk, which `supervise` hands on to it.
std::vector<CommandOption> kioskOptions();
/// The size of the kiosk's window, or nothing for fullscreen. Throws BadInput.
std::optional<QSize> windowSizeOf(const Invocation& call);

} // namespace gravwall
