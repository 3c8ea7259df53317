#pragma once

#include "app/core/base/ExitCode.h"
#include "app/core/settings/OperatorFile.h"

#include <QDate>
#include <QSize>

#include <limits>
#include <map>

namespace gravwall {

/// What a shell may offer for the word that is being typed. The shell drops the words that do not start with it.
struct Completion {
    QStringList words{};
    const char* kind = "words"; ///< Or "files" or "folders", which the shell lists itself.

    using Source = Completion (*)(const QString& typed, const SettingsSources& sources);
};

Completion completeFile(const QString& typed, const SettingsSources& sources);

struct CommandOption {
    QString name;    ///< With its dashes.
    QString value{}; ///< What the help calls its value. A flag has none.
    QString help;
    Completion::Source complete = nullptr;
};

/// The words after a command's name that are not options.
struct Operands {
    static constexpr qsizetype kAny = std::numeric_limits<qsizetype>::max();

    QString usage{}; ///< Like "[SCENE.toml]".
    qsizetype most = 0;
    QString needed{};     ///< Ends the message "COMMAND needs ...". Empty if the command can do without.
    QString replacedBy{}; ///< A flag that stands in place of all operands.
    Completion::Source complete = nullptr;
};

/// One call of a command. Of an option that is given twice, the last value counts. The readers of values return
/// nothing for an option that is not given, and throw BadInput for a bad value.
struct Invocation {
    QStringList operands;
    /// The values of every option that the command declares. A flag that is given has an empty one.
    std::map<QString, QStringList> options;
    SettingsSources sources;
    /// For the command to make the kind of Qt application that it needs. They hold only the program's name.
    int& argc;
    char** argv;

    [[nodiscard]] bool has(const QString& option) const { return !options.at(option).isEmpty(); }
    [[nodiscard]] QString text(const QString& option) const { return has(option) ? options.at(option).last() : ""; }
    [[nodiscard]] std::optional<double> number(const QString& option, Setting::Range range,
                                               Setting::Kind kind = Setting::Kind::Number) const;
    [[nodiscard]] std::optional<int> integer(const QString& option, Setting::Range range) const;
    [[nodiscard]] std::optional<QDate> date(const QString& option) const;
    [[nodiscard]] std::optional<QSize> size(const QString& option) const;
    /// The arguments that give these options to another run of the program.
    [[nodiscard]] QStringList optionArguments() const;
};

/// All that the parser, the help, the man page and the shell's completion know of a command.
struct Command {
    QString name;      ///< Empty for the kiosk.
    QString summary{}; ///< One line. A command with none is hidden.
    QString details{};
    QString example{}; ///< What follows "gravwall ".
    Operands operands{};
    /// Options may come before the command, so a name cannot be a flag in one command and take a value in another.
    std::vector<CommandOption> options{};
    int (*run)(const Invocation& call); ///< Returns the exit code, or throws BadInput, Failure or GraphicsError.

    /// Every command that is registered, by name.
    static const std::map<QString, Command>& all();
    /// The names of the commands that are not hidden, without the kiosk's.
    static QStringList names();
};

/// A command's file defines one of these, which adds the command to the program.
struct RegisteredCommand {
    /// `declare` is called only after main() has begun, so it may use the constants of other files.
    explicit RegisteredCommand(Command (*declare)());
};

/// Writes to standard output, in UTF-8. Throws Failure if that cannot be written.
void print(const QString& text);
/// Writes each message to the error stream.
void warn(const QStringList& messages);

} // namespace gravwall
