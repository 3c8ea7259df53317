#pragma once

#include "app/cli/Command.h"

namespace gravwall {

/// What --help prints. The kiosk's help also lists the other commands.
QString helpOn(const Command& command);

} // namespace gravwall
