#pragma once

#include "app/remote/HttpConnections.h"
#include "app/remote/HttpGate.h"
#include "app/remote/HttpQueue.h"

#include <QHostAddress>

#include <thread>

struct MHD_Daemon;

namespace gravwall {

/// libmicrohttpd, on one thread of its own that takes a bounded share of a core, whatever clients do.
class HttpServer {
public:
    struct Options {
        QHostAddress address;
        int port = 0;
        QString stateFolder{};    ///< A backup that is uploaded waits there.
        QByteArray certificate{}; ///< PEM, as is the key. Empty for plain HTTP.
        QByteArray key{};

        bool operator==(const Options&) const = default;
    };

    /// `tokens` is called on the server's thread. Throws Failure if it cannot listen.
    HttpServer(Options options, std::function<TokenPair()> tokens, HttpQueue queue);
    Q_DISABLE_COPY_MOVE(HttpServer)
    ~HttpServer();

    [[nodiscard]] const Options& options() const { return m_options; }

private:
    struct Callbacks;

    void run();

    Options m_options;
    std::function<TokenPair()> m_tokens;
    HttpQueue m_queue;
    HttpConnections m_connections;
    qint64 m_bodyBytes = 0; ///< The bodies of all requests that are under way, added up.
    QStringList m_complaints;
    bool m_started = false;
    std::atomic<bool> m_stopping = false;
    MHD_Daemon* m_daemon = nullptr;
    std::thread m_thread;
};

} // namespace gravwall
