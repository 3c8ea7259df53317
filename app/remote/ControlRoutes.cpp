#include "app/remote/ControlRoutes.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/remote/Action.h"
#include "app/remote/TableJson.h"

#include <QFuture>
#include <QJsonArray>

namespace gravwall {
namespace {

/// Carries out a request, and returns remarks for the caller.
using Change = std::function<QStringList(const Request&)>;
using View = std::function<QJsonObject()>;

QString textIn(const QJsonObject& body, const QString& key, const std::optional<QString>& fallback = {}) {
    if (!body[key].isString() && (body.contains(key) || !fallback)) {
        throw BadInput(QString(R"(the body must give "%1" as text)").arg(key));
    }
    return body[key].toString(fallback.value_or(QString()));
}

bool continuesStep(const Request& request) {
    return request.query.value("continues") == "true";
}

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

/// What a change saves, and what the next start would bring if it were not saved.
struct Stored {
    QString file{}; ///< A file of the state folder, or empty for all of them.
    QString loss = "the change will be lost";
};

/// Calls the verb, and answers with the view once the change is on the disk.
Api::Handler changing(Control& control, const Change& verb, const View& view, const Stored& stored = {}) {
    return [&control, verb, view, stored](const Request& request, const Reply& reply) {
        const QStringList known = control.remarks();
        const QStringList said = verb(request);
        Response response = Response::json(view());
        response.remarks = said + control.remarks();
        response.remarks.removeIf([&](const QString& remark) { return known.contains(remark); });
        if (continuesStep(request)) {
            reply(response);
            return;
        }
        control.store.whenSaved(stored.file).then([reply, response, stored](const QString& failure) noexcept {
            const QString message =
                "the change is not saved: %1; unless that is mended while the wall runs, %2 when it next starts";
            reply(failure.isEmpty() ? response : Response::error(Response::Broken, message.arg(failure, stored.loss)));
        });
    };
}

Change silent(const std::function<void(const Request&)>& verb) {
    return [verb](const Request& request) {
        verb(request);
        return QStringList();
    };
}

QJsonObject valuesOf(const Settings& settings) {
    QJsonObject values;
    for (const Setting& row : SettingsTable::rows()) {
        values.insert(row.key, QJsonValue::fromVariant(row.disclosed(settings.value(row))));
    }
    return values;
}

QJsonObject presetsOf(const Control& control) {
    QJsonArray presets;
    for (const Preset& preset : control.presets.all()) {
        presets.append(
            QJsonObject{{"name", preset.name},
                        {"description", preset.description},
                        {"built_in", preset.builtIn},
                        {"colours", swatchOf(preset.appliedTo({.operatorFile = control.settings().operatorFile,
                                                               .saved = control.settings().saved}))}});
    }
    const QString inUse = control.settings().preset();
    return {{"in_use", inUse.isEmpty() ? QJsonValue() : inUse}, {"presets", presets}};
}

void addSettings(Api& api, Control& control) {
    const View values = [&] { return valuesOf(control.settings()); };
    const auto set = [&](const Request& request) {
        static const QMap<QString, decltype(&SettingsEditor::set)> verbs{
            {"merge", &SettingsEditor::merge}, {"choose", &SettingsEditor::set}, {"adjust", &SettingsEditor::adjust}};
        const QString edit = request.query.value("edit", "merge");
        if (!verbs.contains(edit)) {
            throw BadInput(QString(R"(edit is "%1"; %2)").arg(printable(edit), didYouMean(edit, verbs.keys())));
        }
        (control.editor.*verbs[edit])(request.role, request.object().toVariantMap(),
                                      continuesStep(request) ? UndoGroup::Previous : UndoGroup::New);
    };
    const auto show = [&](const Request& request) {
        const QJsonObject body = request.object();
        const QString use = textIn(body, "as");
        if (use != "picture" && use != "obstacle") {
            throw BadInput(R"("as" must be "picture" or "obstacle")");
        }
        Values named;
        for (const QString name : {"file", "text"}) {
            if (body.contains(name) || !(body.contains("file") || body.contains("text"))) {
                named.insert(use + "." + name, textIn(body, name, ""));
            }
        }
        control.editor.show(request.role, use == "picture" ? keys::kPicture : keys::kObstacle, named);
    };
    api.addQuick("GET", "/api/settings", [values](const Request&) { return Response::json(values()); });
    api.addQuick("GET", "/api/table",
                 [&](const Request& request) { return Response::json(tableOf(control, request.role)); });
    api.add("PATCH", "/api/settings", changing(control, silent(set), values));
    api.add("POST", "/api/show", changing(control, silent(show), values));
}

void addPresets(Api& api, Control& control) {
    const View presets = [&] { return presetsOf(control); };
    const auto choose = [&](const Request& request) {
        if (const QJsonObject body = request.object(); body["name"].isNull()) {
            control.library.leave(request.role);
        } else {
            control.library.choose(request.role, control.presets.require(textIn(body, "name").simplified()));
        }
    };
    const auto save = [&](const Request& request) {
        control.library.save(request.role, textIn(request.object(), "name"), false);
    };
    api.addQuick("GET", "/api/presets", [presets](const Request&) { return Response::json(presets()); });
    api.add("POST", "/api/presets", changing(control, silent(save), presets));
    api.add("POST", "/api/preset", changing(control, silent(choose), presets));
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
    addSettings(api, control);
    addPresets(api, control);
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
