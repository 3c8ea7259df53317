#pragma once

namespace gravwall {

/// Who asks for a change. Each may change every setting that those before it may; Rights.cpp has the verbs.
enum class Role {
    Visitor,
    Staff,         ///< Has passed the knock and the staff PIN.
    ShowControl,   ///< Has sent OSC, which anyone who reaches the port can.
    Network,       ///< Has shown the token over HTTP.
    Operator,      ///< Has passed the knock and the PIN.
    Console,       ///< Runs a command on the wall's own machine.
    Administrator, ///< Writes the operator's file. No door into a running wall gives this role.
};

} // namespace gravwall
