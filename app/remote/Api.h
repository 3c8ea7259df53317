#pragma once

#include "app/remote/Exchange.h"

#include <vector>

namespace gravwall {

/// The routes that HTTP and the commands share. Each parses a request and calls the control layer.
class Api {
public:
    /// A handler may throw in place of replying.
    using Handler = std::function<void(const Request&, const Reply&)>;

    struct Route {
        QByteArray method;
        /// A path that ends in a slash takes all beneath it, and its handler gets the rest as the request's path.
        QString path;
        Handler handler;
    };

    void add(const QByteArray& method, const QString& path, Handler handler) {
        m_routes.push_back({method, path, std::move(handler)});
    }
    /// Adds a route that answers at once.
    void addQuick(const QByteArray& method, const QString& path, const std::function<Response(const Request&)>& answer);

    void serve(const Request& request, const Reply& reply) const;

private:
    std::vector<Route> m_routes;
};

} // namespace gravwall
