#include "app/remote/Api.h"

#include "app/control/Rights.h"
#include "app/core/base/Wording.h"

namespace gravwall {

void Api::addQuick(const QByteArray& method, const QString& path,
                   const std::function<Response(const Request&)>& answer) {
    add(method, path, [answer](const Request& request, const Reply& reply) { reply(answer(request)); });
}

void Api::serve(const Request& request, const Reply& reply) const {
    // Some control systems can send only GET and POST.
    const QByteArray method =
        request.method == "POST" ? request.query.value("method", "POST").toUpper().toLatin1() : request.method;
    QByteArrayList methods;
    for (const Route& route : m_routes) {
        if (route.path.endsWith('/') ? !request.path.startsWith(route.path) : request.path != route.path) {
            continue;
        }
        if (route.method != method) {
            methods.append(route.method);
            continue;
        }
        Request beneath = request;
        beneath.path = request.path.mid(route.path.size());
        const Response started = Response::of([&] {
            if (request.method != "GET") {
                require(request.role, Verb::ChangeByRoute);
            }
            route.handler(beneath, reply);
            return Response();
        });
        if (started.status != Response::Ok) {
            reply(started);
        }
        return;
    }
    reply(methods.isEmpty()
              ? Response::error(Response::NotFound,
                                "there is no route " + printable(request.path) + "; see /openapi.yaml")
              : Response::error(Response::WrongMethod, printable(request.path) + " takes " + methods.join(" or ")));
}

} // namespace gravwall
