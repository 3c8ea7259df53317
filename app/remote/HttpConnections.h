#pragma once

#include <QByteArray>

#include <functional>
#include <map>

namespace gravwall {

/// Decides which connections are hung up on, so that slow and silent clients cannot keep the others out.
class HttpConnections {
public:
    static constexpr unsigned kMost = 128;
    /// The most connections that have shown no token. One more closes the oldest from the address that has the most.
    static constexpr int kMostStrangers = 64;
    /// The time allowed for a request's headers, and for any silence.
    static constexpr unsigned kSilenceTimeoutSeconds = 15;
    /// The time allowed for all of a request that has shown a token, such as an upload from a phone.
    static constexpr double kRequestTimeoutSeconds = 300;

    using Id = const void*;

    void opened(double now, Id id, const QByteArray& address, std::function<void()> hangUp);
    void showedToken(double now, Id id, double timeoutSeconds = kRequestTimeoutSeconds);
    void finishedRequest(double now, Id id);
    void closed(Id id) { m_open.erase(id); }
    void hangUpOnLate(double now);

private:
    struct Connection {
        QByteArray address;
        std::function<void()> hangUp;
        double deadline = 0;
        bool isStranger = true;
    };

    std::map<Id, Connection> m_open;
};

} // namespace gravwall
