#include "app/cli/Command.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/supervisor/AskKiosk.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace gravwall {
namespace {

QString plainText(const QJsonValue& value) {
    if (value.isBool()) {
        return value.toBool() ? "yes" : "no";
    }
    QStringList parts;
    for (const QJsonValueConstRef entry : value.toArray()) {
        parts.append(plainText(entry));
    }
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        parts.append(entry.key() + " " + plainText(*entry));
    }
    const QString text = value.isDouble()   ? numberText(value.toDouble())
                         : value.isString() ? printable(value.toString(), 1000)
                                            : parts.join(value.isArray() ? "\n" + QString(20, ' ') : ", ");
    return text.isEmpty() ? "none" : text;
}

int runStatus(const Invocation& call) {
    platform::enterStateFolder(call.sources.stateFolder);
    const QCoreApplication application(call.argc, call.argv);
    const std::optional<QJsonObject> status = askKiosk(call.sources.stateFolder);
    if (!status) {
        throw Failure("no kiosk answers for the state folder " + call.sources.stateFolder);
    }
    const int code = call.has("--check") && !fromJson<KioskStatus>(*status).faults.isEmpty() ? Failed : Fine;
    if (call.has("--json")) {
        print(QString::fromUtf8(QJsonDocument(*status).toJson()));
        return code;
    }
    QStringList keys = status->keys();
    std::stable_partition(keys.begin(), keys.end(),
                          [](const QString& key) { return key != "advice" && key != "faults"; });
    for (const QString& key : keys) {
        print(QString(key).replace('_', ' ').leftJustified(20) + plainText(status->value(key)) + "\n");
    }
    return code;
}

const RegisteredCommand kStatusCommand([] {
    return Command{.name = "status",
                   .summary = "Asks the running kiosk how it is.",
                   .example = "status --check --json",
                   .options = {{.name = "--json", .help = "Prints the status as JSON."},
                               {.name = "--check", .help = "Gives exit code 1 if the wall has a fault."}},
                   .run = runStatus};
});

} // namespace
} // namespace gravwall
