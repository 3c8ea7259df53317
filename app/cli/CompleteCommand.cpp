// `gravwall complete -- WORD...` tells a shell what may stand for the last word. It prints the kind of the completion,
// and then its words, each on a line.
#include "app/cli/CommandLine.h"

namespace gravwall {
namespace {

Completion completionAfter(CommandLine line, const QString& typed) {
    line.options.remove("--set"); // A mistake in one should not stop the completion of the rest.
    const auto found = Command::all().find(line.words.value(0));
    if (found == Command::all().end()) {
        return {};
    }
    const Command& command = found->second;
    const auto ask = [&](Completion::Source source) { return source ? source(typed, line.sources()) : Completion(); };
    QStringList optionNames;
    for (const CommandOption& option : optionsOf(command)) {
        if (option.name == line.awaitingValue) {
            return ask(option.complete);
        }
        optionNames.append(option.name);
    }
    if (!line.awaitingValue.isEmpty()) {
        return {};
    }
    if (typed.startsWith('-')) {
        return {optionNames};
    }
    return line.words.isEmpty() ? Completion{Command::names()} : ask(command.operands.complete);
}

int runComplete(const Invocation& call) {
    QStringList words = call.operands;
    const QString typed = words.isEmpty() ? QString() : words.takeLast();
    const Completion completion = completionAfter(CommandLine::split(words), typed);
    print((QStringList{completion.kind} + completion.words).join('\n') + "\n");
    return Fine;
}

const RegisteredCommand kCompleteCommand([] {
    return Command{.name = "complete", .operands = {.most = Operands::kAny}, .run = runComplete};
});

} // namespace
} // namespace gravwall
