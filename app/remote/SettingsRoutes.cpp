#include "app/remote/SettingsRoutes.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/keys/SceneryKeys.h"
#include "app/remote/ChangeRoute.h"
#include "app/remote/PictureCheck.h"
#include "app/remote/TableJson.h"

namespace gravwall {
namespace {

QJsonObject valuesOf(const Settings& settings) {
    QJsonObject values;
    for (const Setting& row : SettingsTable::rows()) {
        values.insert(row.key, QJsonValue::fromVariant(row.disclosed(settings.value(row))));
    }
    return values;
}

Values valuesToSet(const Request& request) {
    return request.object().toVariantMap();
}

Values valuesToShow(const Request& request) {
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
    return named;
}

} // namespace

void addSettingsRoutes(Api& api, Control& control) {
    const View values = [&] { return valuesOf(control.settings()); };
    const auto set = [&](const Request& request) {
        static const QMap<QString, decltype(&SettingsEditor::set)> verbs{
            {"merge", &SettingsEditor::merge}, {"choose", &SettingsEditor::set}, {"adjust", &SettingsEditor::adjust}};
        const QString edit = request.query.value("edit", "merge");
        if (!verbs.contains(edit)) {
            throw BadInput(QString(R"(edit is "%1"; %2)").arg(printable(edit), didYouMean(edit, verbs.keys())));
        }
        (control.editor.*verbs[edit])(request.role, valuesToSet(request),
                                      continuesStep(request) ? UndoGroup::Previous : UndoGroup::New);
    };
    const auto show = [&](const Request& request) {
        const Values named = valuesToShow(request);
        control.editor.show(request.role, request.object()["as"] == "picture" ? keys::kPicture : keys::kObstacle,
                            named);
    };
    api.addQuick("GET", "/api/settings", [values](const Request&) { return Response::json(values()); });
    api.addQuick("GET", "/api/table",
                 [&](const Request& request) { return Response::json(tableOf(control, request.role)); });
    for (const char* method : {"PATCH", "POST"}) {
        api.add(method, "/api/settings",
                checkingPictures(control, valuesToSet, changing(control, silent(set), values)));
    }
    api.add("POST", "/api/show", checkingPictures(control, valuesToShow, changing(control, silent(show), values)));
}

} // namespace gravwall
