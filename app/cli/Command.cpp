#include "app/cli/Command.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/calendar/DateRange.h"

#include <QRegularExpression>

#include <cstdio>

namespace gravwall {
namespace {

std::vector<Command (*)()>& declarations() {
    static std::vector<Command (*)()> registered;
    return registered;
}

} // namespace

Completion completeFile(const QString& /*typed*/, const SettingsSources& /*sources*/) {
    return {.kind = "files"};
}

std::optional<double> Invocation::number(const QString& option, Setting::Range range, Setting::Kind kind) const {
    Setting rule{};
    rule.key = option;
    rule.kind = kind;
    rule.range = range;
    return has(option) ? std::optional(rule.validated(text(option)).toDouble()) : std::nullopt;
}

std::optional<int> Invocation::integer(const QString& option, Setting::Range range) const {
    const std::optional<double> value = number(option, range, Setting::Kind::Integer);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<QDate> Invocation::date(const QString& option) const {
    return has(option) ? std::optional(DateRange::parseDay(text(option), option)) : std::nullopt;
}

std::optional<QSize> Invocation::size(const QString& option) const {
    constexpr int kLongestSide = 16384;
    if (!has(option)) {
        return std::nullopt;
    }
    const auto match = QRegularExpression(R"(\A(\d{1,5})[xX\x{D7}](\d{1,5})\z)").match(text(option));
    const QSize pixels(match.captured(1).toInt(), match.captured(2).toInt());
    if (pixels.isEmpty() || std::max(pixels.width(), pixels.height()) > kLongestSide) {
        throw BadInput(QString(R"(%1 is "%2"; write it like 1920x1080, with sides from 1 to %3)")
                           .arg(option, printable(text(option)), QString::number(kLongestSide)));
    }
    return pixels;
}

QStringList Invocation::optionArguments() const {
    QStringList arguments;
    for (const auto& [name, values] : options) {
        for (const QString& value : values) {
            arguments += values.last().isEmpty() ? QStringList{name} : QStringList{name, value};
        }
    }
    return arguments;
}

const std::map<QString, Command>& Command::all() {
    static const auto commands = [] {
        std::map<QString, Command> byName;
        for (const auto declare : declarations()) {
            const Command command = declare();
            if (!byName.emplace(command.name, command).second) {
                qFatal("the command %s is declared twice", qPrintable(command.name));
            }
        }
        return byName;
    }();
    return commands;
}

QStringList Command::names() {
    QStringList listed;
    for (const auto& [key, command] : all()) {
        if (!key.isEmpty() && !command.summary.isEmpty()) {
            listed.append(key);
        }
    }
    return listed;
}

RegisteredCommand::RegisteredCommand(Command (*declare)()) {
    declarations().push_back(declare);
}

void print(const QString& text) {
    if (std::fputs(text.toUtf8().constData(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw Failure("cannot write to standard output: " + errnoText(errno));
    }
}

void warn(const QStringList& messages) {
    for (const QString& message : messages) {
        qWarning().noquote() << message;
    }
}

} // namespace gravwall
