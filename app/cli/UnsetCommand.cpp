#include "app/cli/AskWall.h"
#include "app/cli/Command.h"

namespace gravwall {
namespace {

int runUnset(const Invocation& call) {
    QJsonObject values;
    for (const QString& key : call.operands) {
        values.insert(SettingsTable::require(key).key, QJsonValue::Null);
    }
    askAsOwner(call, jsonRequest("PATCH", "/api/settings", values));
    return Fine;
}

Completion completeKey(const QString& /*typed*/, const SettingsSources& /*sources*/) {
    Completion completion;
    std::ranges::transform(SettingsTable::rows(), std::back_inserter(completion.words), &Setting::key);
    return completion;
}

const RegisteredCommand kUnsetCommand([] {
    return Command{.name = "unset",
                   .summary = "Removes the saved values of settings.",
                   .details = "The operator's file or the default then holds again. No wall needs to be running.",
                   .example = "unset look.palette",
                   .operands = {.usage = "KEY...",
                                .most = Operands::kAny,
                                .needed = "the key of a setting",
                                .complete = completeKey},
                   .run = runUnset};
});

} // namespace
} // namespace gravwall
