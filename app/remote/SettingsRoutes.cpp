#include "app/remote/SettingsRoutes.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/Rebase.h"
#include "app/core/settings/keys/SceneryKeys.h"
#include "app/remote/ChangeRoute.h"
#include "app/remote/PictureCheck.h"
#include "app/remote/TableJson.h"

#include <QJsonArray>

namespace gravwall {
namespace {

QJsonObject valuesOf(const Settings& settings) {
    QJsonObject values;
    for (const Setting& row : SettingsTable::rows()) {
        values.insert(row.key, QJsonValue::fromVariant(row.disclosed(settings.value(row))));
    }
    return values;
}

/// Says where the value comes from, or nothing if it is the wall's own.
QString originInWords(const Setting& row, const Settings& settings) {
    if (settings.live.contains(row.key)) {
        return SettingsEditor::tr("Set by show control, and not saved");
    }
    if (settings.origin(row) == Settings::Origin::Preset &&
        settings.value(row) != settings.withoutPreset().value(row)) {
        return SettingsEditor::tr("From the preset %1").arg(settings.preset());
    }
    return settings.origin(row) == Settings::Origin::OperatorFile ? SettingsEditor::tr("From the operator's file")
                                                                  : QString();
}

/// The values, with all that a screen shows beside them.
QJsonObject fieldsOf(const Control& control) {
    QJsonObject origins;
    for (const Setting& row : SettingsTable::rows()) {
        if (const QString origin = originInWords(row, control.settings()); !origin.isEmpty()) {
            origins.insert(row.key, origin);
        }
    }
    QJsonArray remarks;
    for (const Remark& remark : control.remarksOnSettings()) {
        remarks.append(QJsonObject{{"key", remark.key}, {"text", withLabels(remark.text)}});
    }
    return {{"values", valuesOf(control.settings())}, {"origins", origins}, {"remarks", remarks}};
}

/// Makes the kind of edit that the query names.
void makeEdit(SettingsEditor& editor, const Request& request, const Values& values) {
    static const QMap<QString, decltype(&SettingsEditor::set)> verbs{
        {"merge", &SettingsEditor::merge}, {"choose", &SettingsEditor::set}, {"adjust", &SettingsEditor::adjust}};
    const QString edit = request.query.value("edit", "merge");
    if (!verbs.contains(edit)) {
        throw BadInput(QString(R"(edit is "%1"; %2)").arg(printable(edit), didYouMean(edit, verbs.keys())));
    }
    (editor.*verbs[edit])(request.role, values, continuesStep(request) ? UndoGroup::Previous : UndoGroup::New);
}

/// Fits the values to what others have changed, if the body says what its sender has seen.
Values rebasedAsAsked(const Values& values, const QJsonObject& body, const Settings& settings) {
    return rebased(values, body["seen"].toObject().toVariantMap(), settings,
                   body["overrule"].toBool() ? OnConflict::Overrule : OnConflict::Refuse);
}

Values valuesToSet(const Request& request) {
    return request.object().toVariantMap();
}

Values valuesOfFields(const Request& request) {
    const QJsonValue values = request.object().value("values");
    if (!values.isObject()) {
        throw BadInput(R"(the body must give "values" as an object)");
    }
    return values.toObject().toVariantMap();
}

Values valuesToShow(const Request& request) {
    const QJsonObject body = request.object();
    const QString use = textIn(body, "as");
    if (use != "picture" && use != "obstacle") {
        throw BadInput(R"("as" must be "picture" or "obstacle")");
    }
    Values named;
    for (const char* name : {"file", "text"}) {
        if (body.contains(name) || !(body.contains("file") || body.contains("text"))) {
            named.insert(use + "." + name, textIn(body, name, ""));
        }
    }
    return named;
}

/// What an undo would do to one setting. Of a list it gives only the entries that would go and come.
QJsonObject differenceOf(const Setting& row, QVariant from, QVariant to) {
    if (row.kind == Setting::Kind::List) {
        const auto without = [](QStringList entries, const QStringList& others) {
            entries.removeIf(
                [known = QSet(others.begin(), others.end())](const QString& entry) { return known.contains(entry); });
            return entries;
        };
        const QStringList going = without(from.toStringList(), to.toStringList());
        const QStringList coming = without(to.toStringList(), from.toStringList());
        if (!(going + coming).isEmpty()) {
            from = going;
            to = coming;
        }
    }
    return {{"label", fullLabelOf(row)},
            {"from", printable(screenTextOf(row, from))},
            {"to", printable(screenTextOf(row, to))}};
}

QJsonObject nextUndoOf(const Control& control, Role role) {
    const History::Step* step = control.undo.nextStep();
    if (step == nullptr) {
        return {{"step", QJsonValue()}, {"what", ""}, {"refusal", ""}, {"changes", QJsonArray()}};
    }
    const Settings earlier = apply(control.settings(), {step->undoing()});
    QJsonArray changes;
    for (const Setting& row : SettingsTable::rows()) {
        const QVariant from = row.disclosed(control.settings().value(row));
        if (const QVariant to = row.disclosed(earlier.value(row)); to != from) {
            changes.append(differenceOf(row, from, to));
        }
    }
    return {{"step", step->id},
            {"what", step->what},
            {"refusal", withLabels(control.undo.whyRefused(role))},
            {"changes", changes}};
}

} // namespace

void addSettingsRoutes(Api& api, Control& control) {
    const View values = [&] { return valuesOf(control.settings()); };
    const View fields = [&] { return fieldsOf(control); };
    const auto setValues = [&](const Request& request) { makeEdit(control.editor, request, valuesToSet(request)); };
    const auto setFields = [&](const Request& request) {
        makeEdit(control.editor, request,
                 rebasedAsAsked(valuesOfFields(request), request.object(), control.settings()));
    };
    const auto show = [&](const Request& request) {
        const QJsonObject body = request.object();
        control.editor.show(request.role, body["as"] == "picture" ? keys::kPicture : keys::kObstacle,
                            rebasedAsAsked(valuesToShow(request), body, control.settings()));
    };
    api.addQuick("GET", "/api/settings", [values](const Request&) { return Response::json(values()); });
    api.addQuick("GET", "/api/fields", [fields](const Request&) { return Response::json(fields()); });
    api.addQuick("GET", "/api/table",
                 [&](const Request& request) { return Response::json(tableOf(control, request.role)); });
    api.addQuick("GET", "/api/undo",
                 [&](const Request& request) { return Response::json(nextUndoOf(control, request.role)); });
    for (const char* method : {"PATCH", "POST"}) {
        api.add(method, "/api/settings",
                checkingPictures(control, valuesToSet, changing(control, silent(setValues), values)));
    }
    api.add("POST", "/api/fields",
            checkingPictures(control, valuesOfFields, changing(control, silent(setFields), fields)));
    api.add("POST", "/api/show", checkingPictures(control, valuesToShow, changing(control, silent(show), values)));
}

} // namespace gravwall
