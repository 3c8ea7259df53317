#include "app/cli/Commands.h"
#include "app/core/base/Errors.h"
#include "app/core/base/ExitCode.h"
#include "app/core/base/Wording.h"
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

} // namespace

int runStatus(const Arguments& arguments, Process process) {
    const QCoreApplication application(process.argc, process.argv);
    const std::optional<QJsonObject> status = askKiosk(arguments.sources.stateFolder);
    if (!status) {
        throw Failure("no kiosk answers for the state folder " + arguments.sources.stateFolder);
    }
    const int code = arguments.check && !status->value("faults").toArray().isEmpty() ? Failed : Fine;
    if (arguments.json) {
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

} // namespace gravwall
