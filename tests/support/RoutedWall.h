#pragma once

#include "app/remote/ControlRoutes.h"
#include "tests/support/ControlledWall.h"

#include <QJsonDocument>

namespace gravwall::testing {

/// A wall with the routes that HTTP and the commands use.
struct RoutedWall : ControlledWall {
    explicit RoutedWall(const SettingsSources& sources, const FakeTime& start = {}) : ControlledWall(sources, start) {
        addControlRoutes(api, control);
        addActionRoutes(api, operation);
    }

    Response ask(const Request& request) const {
        std::optional<Response> answer;
        api.serve(request, [&](const Response& response) { answer = response; });
        while (!answer) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return *answer;
    }

    /// Reads all settings over the network, and sends them back with only these changed.
    void writeBack(const Values& changes = {}) const {
        Values all = ask({.method = "GET", .path = "/api/settings"}).object().toVariantMap();
        all.insert(changes);
        const QByteArray body = QJsonDocument(QJsonObject::fromVariantMap(all)).toJson();
        ask({.role = Role::Network, .method = "PATCH", .path = "/api/settings", .body = body}).require();
    }

    void choosePreset(Role role, const QString& name) {
        name.isEmpty() ? control.library.leave(role) : control.library.choose(role, control.presets.require(name));
    }

    Api api;
};

} // namespace gravwall::testing
