#pragma once

#include "app/control/Control.h"
#include "app/control/Listener.h"
#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"
#include "app/remote/CertificateFile.h"
#include "app/remote/HttpServer.h"

#include <array>
#include <mutex>

namespace gravwall {

/// Keeps an HTTP server for each Listener, as the settings and the certificates' files say. Neither disturbs the other,
/// and the wall never waits for them.
class WebRemote : public QObject {
    Q_OBJECT

public:
    WebRemote(const Control& control, const Api& api);

    /// Why a server does not listen although it should, and what else is amiss.
    [[nodiscard]] const QStringList& faults() const { return m_state.faults; }
    /// The URLs of the servers that listen, the best for a phone first.
    [[nodiscard]] const QStringList& urls() const { return m_state.urls; }
    /// That of the wall's own certificate, while the first URL shows it. Otherwise empty.
    [[nodiscard]] const QString& fingerprint() const { return m_state.fingerprint; }

signals:
    void changed();

private:
    struct State {
        QStringList faults{};
        QStringList urls{};
        QString fingerprint{};

        bool operator==(const State&) const = default;
    };

    void follow();
    void update();
    State updateServers(const QList<Listener>& listeners);
    void serve(std::unique_ptr<HttpServer>& server, const Listener& listener, State& state);

    const Control& m_control;
    const Api& m_api;
    const QString m_stateFolder = m_control.sources().stateFolder;
    QList<Listener> m_wanted;
    State m_state;
    QTimer m_timer;
    std::mutex m_tokensMutex;
    TokenPair m_tokens;
    // Only the pool's thread uses these two.
    CertificateFile m_ownCertificate{m_stateFolder};
    std::array<std::unique_ptr<HttpServer>, 2> m_servers;
    bool m_updating = false;
    NamedPool m_pool{"web remote"};
};

} // namespace gravwall
