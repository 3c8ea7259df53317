#include "app/remote/ChangeRoute.h"

#include <QFuture>

namespace gravwall {

Api::Handler changing(Control& control, const Change& verb, const View& view, const Stored& stored) {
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

QString textIn(const QJsonObject& body, const QString& key, const std::optional<QString>& fallback) {
    if (!body[key].isString() && (body.contains(key) || !fallback)) {
        throw BadInput(QString(R"(the body must give "%1" as text)").arg(key));
    }
    return body[key].toString(fallback.value_or(QString()));
}

bool continuesStep(const Request& request) {
    return request.query.value("continues") == "true";
}

} // namespace gravwall
