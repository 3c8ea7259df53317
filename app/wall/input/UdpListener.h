#pragma once

#include <QNetworkDatagram>
#include <QUdpSocket>

#include <memory>
#include <vector>

namespace gravwall {

/// Listens at one address on several ports. Loopback stands for both families, as a sender's "localhost" may be
/// either, and so does "::".
class UdpListener : public QObject {
    Q_OBJECT

public:
    UdpListener(const QHostAddress& address, const QList<int>& ports);

    /// Opens what is not open yet.
    void listen();
    /// Where it does not listen although it should, and why; or empty.
    [[nodiscard]] const QString& failure() const { return m_failure; }

signals:
    /// The sender's address is in its own family. `port` is the one that it came to.
    void received(const QNetworkDatagram& datagram, int port);
    /// No more come in this turn of the event loop.
    void paused();

private:
    struct Endpoint {
        QHostAddress address;
        int port = 0;
        bool mayBeAbsent = false; ///< A machine need not have IPv6.
        std::unique_ptr<QUdpSocket> socket;
    };

    void read(QUdpSocket& socket);

    std::vector<Endpoint> m_endpoints;
    QString m_failure;
};

} // namespace gravwall
