#include "app/remote/SliceRoutes.h"

#include "app/remote/ChangeRoute.h"

namespace gravwall {

void addSliceRoutes(Api& api, Control& control, SliceEditor& slices) {
    const View about = [&] { return slices.about(); };
    api.addQuick("GET", "/api/slices", [about](const Request&) { return Response::json(about()); });
    const auto follow = [&](const Request& request) {
        QJsonObject body = request.object();
        const QString recipe = textIn(body, "recipe");
        body.remove("recipe");
        slices.follow(request.role, recipe, body.toVariantMap());
    };
    api.add("POST", "/api/slices", changing(control, silent(follow), about));
    for (const bool shown : {true, false}) {
        api.addQuick(shown ? "POST" : "DELETE", "/api/test-pattern", [&slices, about, shown](const Request& request) {
            slices.showPattern(request.role, shown);
            return Response::json(about());
        });
    }
}

} // namespace gravwall
