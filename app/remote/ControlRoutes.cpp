#include "app/remote/ControlRoutes.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/remote/Action.h"
#include "app/remote/CalendarRoutes.h"
#include "app/remote/ChangeRoute.h"
#include "app/remote/PresetRoutes.h"
#include "app/remote/SettingsRoutes.h"

namespace gravwall {
namespace {

std::optional<qint64> meantStepOf(const Request& request) {
    if (!request.query.contains("step")) {
        return std::nullopt;
    }
    bool isNumber = false;
    const qint64 step = request.query["step"].toLongLong(&isNumber);
    if (!isNumber) {
        throw BadInput(QString(R"(step is "%1"; it must be the undoable_step of the status)")
                           .arg(printable(request.query["step"])));
    }
    return step;
}

void addLocal(Api& api, Control& control) {
    const View nothing = [] { return QJsonObject(); };
    api.add("POST", "/local/token", [&](const Request& request, const Reply& reply) {
        const TokenKind kind = request.query.contains("read-only") ? TokenKind::ReadOnly : TokenKind::Full;
        const auto renew = [&](const Request& asked) {
            if (asked.query.contains("new")) {
                control.credentials.renewToken(asked.role, kind);
            }
        };
        const auto show = [&] {
            return QJsonObject{{"token", QString::fromLatin1(control.credentials.token(request.role, kind))}};
        };
        const Stored tokens{StateFolder::kTokens, request.query.contains("new")
                                                      ? "the old token will work again, and the new one will not"
                                                      : "it will make another token"};
        changing(control, silent(renew), show, tokens)(request, reply);
    });
    const auto import = [&](const Request& request) {
        require(request.role, Verb::Transfer);
        const QJsonObject body = request.object();
        return control.importer.import(request.role, {control.sources().stateFolder, textIn(body, "unpacked")},
                                       body["with"].toVariant().toStringList());
    };
    api.add("POST", "/local/import", changing(control, import, nothing));
    api.add("DELETE", "/local/import",
            changing(
                control, [&](const Request& request) { return control.importer.undoImport(request.role); }, nothing));
}

} // namespace

void addControlRoutes(Api& api, Control& control) {
    addSettingsRoutes(api, control);
    addCalendarRoutes(api, control);
    addPresetRoutes(api, control);
    addLocal(api, control);
}

void addActionRoutes(Api& api, Operation& operation) {
    Control& control = operation.control();
    api.add("POST", "/api/actions/", [&](const Request& request, const Reply& reply) {
        const Action* action = nullptr;
        try {
            action = &Action::named(request.path);
        } catch (const BadInput& unknown) {
            reply(Response::error(Response::NotFound, unknown.message()));
            return;
        }
        const View done = [action] { return QJsonObject{{"done", action->name}}; };
        const auto undo = [&](const Request& asked) {
            const QString what = control.undo.nameOfNext();
            control.undo.takeBack(asked.role, meantStepOf(asked));
            return QStringList{"took back " + what};
        };
        const auto perform = [&](const Request& asked) { action->perform(operation, asked.role); };
        if (action->name == "undo") {
            changing(control, undo, done)(request, reply);
        } else if (request.query.contains("step")) {
            throw BadInput("only undo takes a step");
        } else if (action->isHold) {
            const Stored hold{StateFolder::kHold, "it will go back to the hold or the hours that it followed before"};
            changing(control, silent(perform), done, hold)(request, reply);
        } else {
            perform(request);
            reply(Response::json(done()));
        }
    });
}

} // namespace gravwall
