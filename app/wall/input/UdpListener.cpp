#include "app/wall/input/UdpListener.h"

#include "app/core/base/Clock.h"

#include <QNetworkProxy>

#include <set>

namespace gravwall {
namespace {

/// A flood gets this much of each turn of the event loop. The system drops what is left unread.
constexpr double kLongestRead = 0.003;

QList<QHostAddress> addressesFor(const QHostAddress& address) {
    if (address == QHostAddress(QHostAddress::LocalHost) || address == QHostAddress(QHostAddress::LocalHostIPv6)) {
        return {QHostAddress::LocalHost, QHostAddress::LocalHostIPv6};
    }
    return {address == QHostAddress::AnyIPv6 ? QHostAddress::Any : address};
}

} // namespace

UdpListener::UdpListener(const QHostAddress& address, const QList<int>& ports) {
    for (const int port : std::set(ports.begin(), ports.end())) {
        for (const QHostAddress& each : addressesFor(address)) {
            m_endpoints.push_back({each, port, each == QHostAddress::LocalHostIPv6, std::make_unique<QUdpSocket>()});
            QUdpSocket* socket = m_endpoints.back().socket.get();
            socket->setProxy(QNetworkProxy::NoProxy);
            connect(socket, &QUdpSocket::readyRead, this, [this, socket] { read(*socket); });
        }
    }
    listen();
}

void UdpListener::listen() {
    m_failure.clear();
    for (const auto& [address, port, mayBeAbsent, socket] : m_endpoints) {
        if (socket->state() == QAbstractSocket::BoundState ||
            socket->bind(address, static_cast<quint16>(port), QAbstractSocket::DontShareAddress)) {
            continue;
        }
        if (m_failure.isEmpty() && (!mayBeAbsent || socket->error() == QAbstractSocket::AddressInUseError)) {
            m_failure = QString("%1, port %2: %3")
                            .arg(address == QHostAddress::Any ? "::" : address.toString(), QString::number(port),
                                 socket->errorString());
        }
    }
}

void UdpListener::read(QUdpSocket& socket) {
    const double start = steadySeconds();
    for (int count = 0; socket.hasPendingDatagrams() && (count == 0 || steadySeconds() - start < kLongestRead);
         ++count) {
        QNetworkDatagram datagram = socket.receiveDatagram();
        const QHostAddress sender = datagram.senderAddress();
        if (sender.isInSubnet(QHostAddress("::ffff:0:0"), 96)) {
            datagram.setSender(QHostAddress(sender.toIPv4Address()), static_cast<quint16>(datagram.senderPort()));
        }
        emit received(datagram, socket.localPort());
    }
    emit paused();
}

} // namespace gravwall
