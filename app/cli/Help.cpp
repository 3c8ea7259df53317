// The commands' declarations as text: for --help, and for the man page.
#include "app/cli/Help.h"

#include "app/cli/CommandLine.h"
#include "app/core/platform/Platform.h"

#include <QDir>
#include <QRegularExpression>

namespace gravwall {
namespace {

constexpr int kHelpWidth = 80;
constexpr int kSecondColumn = 24;

/// Breaks the text at spaces, and indents all lines but the first.
QString wrapped(const QString& text, int indent = 0) {
    QStringList lines;
    const QRegularExpression line(QString(R"(\S.{0,%1}(?=\s|$)|\S+)").arg(kHelpWidth - indent - 1));
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        lines.append(match.captured().trimmed());
    }
    return lines.join("\n" + QString(indent, ' ')) + "\n";
}

QString helpRow(const QString& term, const QString& meaning) {
    return ("  " + term + " ").leftJustified(kSecondColumn) + wrapped(meaning, kSecondColumn);
}

QString roff(const QString& text) {
    return text.simplified().replace('\\', "\\e").replace('-', "\\-").prepend("\\&") + "\n";
}

QString manRow(const QString& term, const QString& meaning) {
    return ".TP\n.B\n" + roff(term) + roff(meaning);
}

QString optionRows(const std::vector<CommandOption>& options, QString (*row)(const QString&, const QString&)) {
    QString rows;
    for (const CommandOption& option : options) {
        rows += row(option.name + " " + option.value, option.help);
    }
    return rows;
}

QString usageOf(const Command& command) {
    return QString("gravwall %1 %2 [OPTIONS]").arg(command.name, command.operands.usage).simplified();
}

/// Prints the sections that packaging/linux/gravwall.1.in leaves open.
int runManSections(const Invocation& /*call*/) {
    QString text = ".SH COMMANDS\n";
    for (const QString& name : QStringList{""} + Command::names()) {
        const Command& command = Command::all().at(name);
        text += manRow(usageOf(command), command.summary + " " + command.details) + ".RS\n" +
                optionRows(command.options, manRow) + ".PP\n" + roff("Example: gravwall " + command.example) + ".RE\n";
    }
    print(text + ".SH OPTIONS\n" + optionRows(commonOptions(), manRow));
    return Fine;
}

const RegisteredCommand kManSectionsCommand([] { return Command{.name = "man-sections", .run = runManSections}; });

} // namespace

QString helpOn(const Command& command) {
    QString text = "Usage: " + usageOf(command) + "\n\n" + wrapped(command.summary + " " + command.details);
    if (!command.options.empty()) {
        text += "\nOptions:\n" + optionRows(command.options, helpRow);
    }
    text += "\nExample:\n  gravwall " + command.example + "\n";
    if (command.name.isEmpty()) {
        text += "\nCommands, each with a --help of its own:\n";
        for (const QString& name : Command::names()) {
            text += helpRow("gravwall " + name, Command::all().at(name).summary);
        }
    }
    return text + "\nFor every command:\n" + optionRows(commonOptions(), helpRow) + "\nThe default file is " +
           QDir::toNativeSeparators(platform::defaultOperatorFile()) + "\nThe default folder is " +
           QDir::toNativeSeparators(platform::defaultStateFolder()) +
           "\nExit codes: 0 fine, 1 a failure at run time, 2 bad arguments or files.\n";
}

} // namespace gravwall
