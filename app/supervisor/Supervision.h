#pragma once

#include "app/core/base/ExitCode.h"

#include <QProcessEnvironment>

namespace gravwall {

/// What a supervisor tells its kiosk, through the environment.
struct Supervision {
    /// A kiosk prints this while its check of the graphics driver makes progress, and is then given more time to start.
    static constexpr const char* kStillProbing = "The graphics driver is being checked.\n";

    bool supervised = false;
    int restarts = 0;
    QString lastRestart;
    bool safeMode = false;

    static Supervision fromEnvironment() {
        return {qEnvironmentVariableIsSet("GRAVWALL_RESTARTS"), qEnvironmentVariableIntValue("GRAVWALL_RESTARTS"),
                qEnvironmentVariable("GRAVWALL_LAST_RESTART"), qEnvironmentVariableIntValue("GRAVWALL_SAFE_MODE") != 0};
    }

    [[nodiscard]] QProcessEnvironment toEnvironment() const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GRAVWALL_RESTARTS", QString::number(restarts));
        environment.insert("GRAVWALL_LAST_RESTART", lastRestart);
        environment.insert("GRAVWALL_SAFE_MODE", safeMode ? "1" : "0");
        return environment;
    }

    /// Only a supervisor is told the exact code. A kiosk that runs alone exits with a documented one, or restarts
    /// itself.
    [[nodiscard]] int exitCodeFor(ExitCode code) const {
        if (supervised || code == Restart) {
            return code;
        }
        return code == Signalled || code == Quit ? Fine : Failed;
    }
};

} // namespace gravwall
