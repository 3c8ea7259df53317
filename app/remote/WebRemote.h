#pragma once

#include "app/control/Control.h"
#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"
#include "app/remote/HttpServer.h"

#include <mutex>

namespace gravwall {

/// Keeps the HTTP server as the settings and the certificate's files say. The wall never waits for it.
class WebRemote : public QObject {
    Q_OBJECT

public:
    WebRemote(const Control& control, const Api& api);

    /// Why the server does not listen although it should, or empty.
    [[nodiscard]] const QString& fault() const { return m_state.fault; }
    /// The server's URLs, the likeliest first. Empty while it does not listen.
    [[nodiscard]] const QStringList& urls() const { return m_state.urls; }

signals:
    void changed();

private:
    struct Wanted {
        bool enabled = false;
        QHostAddress address{};
        int port = 0;
        QString certificate{};
        QString key{};

        bool operator==(const Wanted&) const = default;
    };

    struct State {
        QString fault{};
        QStringList urls{};

        bool operator==(const State&) const = default;
    };

    void follow();
    void update();
    State updateServer(const Wanted& wanted);

    const Control& m_control;
    const Api& m_api;
    Wanted m_wanted;
    State m_state;
    QTimer m_timer;
    std::mutex m_tokensMutex;
    TokenPair m_tokens;
    std::unique_ptr<HttpServer> m_server; ///< Only the pool's thread uses it.
    bool m_updating = false;
    NamedPool m_pool{"web remote"};
};

} // namespace gravwall
