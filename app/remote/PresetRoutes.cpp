#include "app/remote/PresetRoutes.h"

#include "app/remote/ChangeRoute.h"
#include "app/remote/TableJson.h"

#include <QJsonArray>

namespace gravwall {
namespace {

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

} // namespace

void addPresetRoutes(Api& api, Control& control) {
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

} // namespace gravwall
