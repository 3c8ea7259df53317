#pragma once

#include "app/control/Operation.h"

namespace gravwall {

/// A verb that takes no argument, by the name that commands, HTTP and OSC give it.
struct Action {
    QString name;
    std::function<void(Operation&, Role)> perform;
    bool isHold = false; ///< The action may turn the whole picture on or off.

    static const std::vector<Action>& all();
    /// Finds an action in any letter case. Throws BadInput with the nearest name.
    static const Action& named(const QString& name);
};

} // namespace gravwall
