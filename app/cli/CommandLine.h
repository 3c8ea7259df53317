#pragma once

#include "app/cli/Command.h"

namespace gravwall {

/// The arguments, split into options and other words, but not yet checked against a command.
struct CommandLine {
    QStringList words; ///< The command's name, and then its operands.
    QMap<QString, QStringList> options;
    QString awaitingValue; ///< The last argument, if it is an option that lacks its value.

    /// Takes the arguments without the program's name. Throws BadInput for an option that no command has.
    static CommandLine split(const QStringList& arguments);

    /// Throws BadInput.
    [[nodiscard]] SettingsSources sources() const;
    /// Checks the line, and runs its command or prints the help. Returns the exit code, or throws as a command does.
    int run(char** argv) const;
};

/// The options that every command takes.
std::vector<CommandOption> commonOptions();
/// The command's own options, and then the common ones.
std::vector<CommandOption> optionsOf(const Command& command);

} // namespace gravwall
