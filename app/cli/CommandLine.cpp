#include "app/cli/CommandLine.h"

#include "app/cli/CommandSupport.h"
#include "app/cli/Help.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"

#include <QCoreApplication>
#include <QDir>

// These headers are slow to compile, so no other file includes them.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace gravwall {
namespace {

/// No argument can hold this character. It is appended to values, or CLI11 would take the next argument for the value
/// of "--name=", and its newer versions would read "[[aa]]" as an escape. It also follows the last argument, and so
/// becomes the value of an option that lacks one.
constexpr QChar kEndMark = QChar::Null;

/// Declares the options of all commands, because an option may come before its command. Returns their names.
QStringList declareOptions(CLI::App& parser) {
    parser.set_help_flag();
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    QMap<QString, bool> isFlag;
    for (const auto& [name, command] : Command::all()) {
        for (const CommandOption& option : optionsOf(command)) {
            if (isFlag.value(option.name, option.value.isEmpty()) != option.value.isEmpty()) {
                throw Failure(option.name + " is declared both as a flag and with a value");
            }
            isFlag.insert(option.name, option.value.isEmpty());
        }
    }
    for (const auto& [name, flag] : isFlag.toStdMap()) {
        const std::string spellings = name == "--help" ? "-h,--help" : name.toStdString();
        (flag ? parser.add_flag(spellings) : parser.add_option(spellings))->take_all();
    }
    return isFlag.keys();
}

/// Takes what CLI11 has left over: words, unknown options, and the "--" after which nothing is an option.
QStringList wordsAmong(const std::vector<std::string>& leftOver, const QStringList& optionNames) {
    QStringList words;
    bool optionsEnded = false;
    for (const std::string& argument : leftOver) {
        QString word = QString::fromStdString(argument);
        if (!optionsEnded && word == "--") {
            optionsEnded = true;
        } else if (!optionsEnded && word.startsWith('-') && word != "-") {
            const QString name = word.remove(kEndMark).section('=', 0, 0);
            throw BadInput("there is no option " + printable(name) +
                           (name.size() > 2 ? "; did you mean " + nearest(name, optionNames) + "?" : "; see --help"));
        } else if (word != kEndMark) {
            words.append(word.remove(kEndMark));
        }
    }
    return words;
}

void check(const CommandLine& line, const Command& command) {
    const QString name = command.name.isEmpty() ? "the kiosk" : command.name;
    const std::vector<CommandOption> declared = optionsOf(command);
    for (const auto& [given, values] : line.options.toStdMap()) {
        const auto option = std::ranges::find(declared, given, &CommandOption::name);
        if (option == declared.end()) {
            throw BadInput(QString("%1 is no option of %2; see --help").arg(given, name));
        }
        if (!option->value.isEmpty() && values.last().isEmpty()) {
            throw BadInput(given + " is empty");
        }
    }
    const QStringList operands = line.words.mid(1);
    const bool takesNone = line.options.contains(command.operands.replacedBy);
    if (const qsizetype most = takesNone ? 0 : command.operands.most; operands.size() > most) {
        throw BadInput(QString(R"(%1 does not take "%2"; see --help)").arg(name, printable(operands.at(most))));
    }
    if (!command.operands.needed.isEmpty() && !takesNone && operands.value(0).isEmpty()) {
        throw BadInput(QString("%1 needs %2; see --help").arg(name, command.operands.needed));
    }
}

} // namespace

CommandLine CommandLine::split(const QStringList& arguments) {
    CLI::App parser;
    const QStringList optionNames = declareOptions(parser);
    std::vector<std::string> marked;
    for (const QString& word : arguments) {
        marked.push_back((word.contains('=') || word.endsWith(']') ? word + kEndMark : word).toStdString());
    }
    marked.push_back(QString(kEndMark).toStdString());
    std::ranges::reverse(marked); // CLI11 reads from the back.
    parser.parse(marked);

    CommandLine line;
    line.words = wordsAmong(parser.remaining(), optionNames);
    for (const QString& name : optionNames) {
        const CLI::Option* option = parser.get_option(name.toStdString());
        const bool isFlag = option->get_expected_max() == 0;
        for (const std::string& result : option->results()) {
            QString value = QString::fromStdString(result);
            if (isFlag && value.endsWith(kEndMark)) {
                throw BadInput(name + " takes no value; see --help");
            }
            if (value == kEndMark && arguments.last() == name) {
                line.awaitingValue = name;
            } else {
                line.options[name].append(isFlag ? QString() : value.remove(kEndMark));
            }
        }
    }
    return line;
}

SettingsSources CommandLine::sources() const {
    SettingsSources found;
    found.operatorFileRequired = options.contains("--config");
    found.operatorFile = options.value("--config", {platform::defaultOperatorFile()}).last();
    found.stateFolder = QDir(options.value("--state-dir", {platform::defaultStateFolder()}).last()).absolutePath();
    for (const QString& assignment : options.value("--set")) {
        try {
            const auto [key, value] = parseAssignment(assignment);
            if (SettingsTable::require(key).changedBy == Role::Administrator) {
                throw BadInput("only the operator's file can set " + key);
            }
            found.commandLine.insert(key, value);
        } catch (const BadInput& fault) {
            throw BadInput("--set: " + fault.message());
        }
    }
    return found;
}

int CommandLine::run(char** argv) const {
    if (!awaitingValue.isEmpty()) {
        throw BadInput(awaitingValue + " needs a value; see --help");
    }
    const QString name = words.value(0);
    if (options.contains("--help") || options.contains("--version")) {
        print(options.contains("--help") ? helpOn(Command::all().at(Command::names().contains(name) ? name : ""))
                                         : "gravwall " + QCoreApplication::applicationVersion() + "\n");
        return Fine;
    }
    if (!Command::all().contains(name)) {
        throw BadInput(
            QString(R"(there is no command "%1"; %2)").arg(printable(name), didYouMean(name, Command::names())));
    }
    const Command& command = Command::all().at(name);
    check(*this, command);
    int programNameOnly = 1;
    Invocation call{words.mid(1), {}, sources(), programNameOnly, argv};
    for (const CommandOption& option : optionsOf(command)) {
        call.options[option.name] = options.value(option.name);
    }
    return command.run(call);
}

std::vector<CommandOption> commonOptions() {
    return {{"--config", "FILE", "The operator's file.", completeFile},
            {"--set", "KEY=VALUE", "Overrides one setting. Repeatable; strings need no quotes.", completeAssignment},
            {"--state-dir", "DIR", "The folder of saved settings, presets and logs. Each kiosk needs its own.",
             [](const QString&, const SettingsSources&) { return Completion{.kind = "folders"}; }},
            {.name = "--help", .help = "Prints the help on a command. -h does the same."},
            {.name = "--version", .help = "Prints the version."}};
}

std::vector<CommandOption> optionsOf(const Command& command) {
    std::vector<CommandOption> all = command.options;
    std::ranges::copy(commonOptions(), std::back_inserter(all));
    return all;
}

} // namespace gravwall
