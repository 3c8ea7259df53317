#include "app/remote/OscSender.h"

#include "app/core/settings/keys/RemoteKeys.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

#include <limits>

namespace gravwall {
namespace {

constexpr double kSecondsToKeepAddress = 60;
constexpr double kSecondsBetweenTries = 5;
/// A machine says only about once a second that a port of it is closed.
constexpr double kSecondsToRecallRefusal = 3;
constexpr double kNotDue = std::numeric_limits<double>::infinity();

bool reachesThisMachine(const QHostAddress& target) {
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (target.isEqual(entry.ip()) || target.isEqual(entry.broadcast())) {
                return true;
            }
        }
    }
    return target.isLoopback() || target.isBroadcast();
}

bool isHeardAt(const QHostAddress& target, const QString& listening) {
    const QHostAddress address(listening);
    return address.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress)
               ? reachesThisMachine(target)
               : address.isEqual(target) || (address.isLoopback() && target.isLoopback());
}

/// The setting of the wall's own port that would hear what is sent there, or null.
const Setting* ownPortAt(const QHostAddress& target, int port, const Settings& settings) {
    if (settings[keys::kOscEnabled] && settings[keys::kOscPort] == port &&
        isHeardAt(target, settings[keys::kOscAddress])) {
        return &keys::kOscPort;
    }
    const bool tuio = settings[keys::kTuioEnabled] && settings[keys::kTuioPorts].contains(port) &&
                      isHeardAt(target, settings[keys::kTuioAddress]);
    return tuio ? &keys::kTuioPorts : nullptr;
}

} // namespace

void OscSender::askTheSystem(const QString& name, QObject* context, const Answer& answer) {
    QHostInfo::lookupHost(name, context, [answer](const QHostInfo& found) { answer(found); });
}

OscSender::OscSender(const Settings& settings, Clock clock, LookUp lookUp)
    : m_settings(settings), m_clock(std::move(clock)), m_lookUp(std::move(lookUp)),
      m_receiver(HostAndPort::parse(settings[keys::kOscSendTo])), m_address(m_receiver.address()),
      m_nextLookUpAt(m_address.isNull() ? 0 : kNotDue) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Qt 6.8 may take a refusal from the socket before the next write sees it, and then signals with nothing to read.
    connect(&m_socket, &QUdpSocket::readyRead, this, [this] {
        if (!m_socket.hasPendingDatagrams()) {
            noteRefusal();
        }
    });
    tick();
}

bool OscSender::fits(const Settings& settings) const {
    return std::ranges::all_of(std::array<const Setting*, 7>{&keys::kOscSendTo, &keys::kOscEnabled, &keys::kOscAddress,
                                                             &keys::kOscPort, &keys::kTuioEnabled, &keys::kTuioAddress,
                                                             &keys::kTuioPorts},
                               [&](const Setting* row) { return settings.value(*row) == m_settings.value(*row); });
}

void OscSender::tick() {
    if (m_clock.seconds() >= m_nextLookUpAt) {
        m_nextLookUpAt = kNotDue;
        m_lookUp(m_receiver.host, this, [this](const QHostInfo& found) { takeAnswer(found); });
    }
    if (!m_address.isNull() && m_clock.seconds() >= m_nextConnectAt) {
        connectSocket();
    }
}

void OscSender::takeAnswer(const QHostInfo& found) {
    QList<QHostAddress> addresses = found.addresses();
    m_nextLookUpAt = m_clock.seconds() + (addresses.isEmpty() ? kSecondsBetweenTries : kSecondsToKeepAddress);
    if (addresses.isEmpty()) {
        // An address that was found before still serves, so a name server that fails does not end the sound.
        if (m_address.isNull()) {
            m_fault = QString("%1: no events are sent, since the name %2 was not found: %3")
                          .arg(keys::kOscSendTo.key, m_receiver.host, found.errorString());
        }
    } else if (!addresses.contains(m_address)) {
        // IPv4 comes first, since many programs for sound listen to nothing else.
        m_address = *std::ranges::min_element(addresses, {}, &QHostAddress::protocol);
        connectSocket();
    }
}

// The socket is connected, because only then does the system say that nobody listens.
void OscSender::connectSocket() {
    m_socket.abort();
    QString cause;
    if (const Setting* own = ownPortAt(m_address, m_receiver.port, m_settings)) {
        cause = QString("that is this wall's own %1; choose another port").arg(own->key);
    } else {
        m_socket.connectToHost(m_address, m_receiver.port, QIODevice::WriteOnly | QIODevice::Unbuffered);
        cause = isReady() ? QString() : m_socket.errorString();
    }
    m_nextConnectAt = isReady() ? kNotDue : m_clock.seconds() + kSecondsBetweenTries;
    m_fault = isReady()
                  ? QString()
                  : QString("%1: no events are sent to %2: %3").arg(keys::kOscSendTo.key, m_receiver.text(), cause);
}

void OscSender::send(const QList<OscMessage>& messages) {
    for (const OscMessage& message : messages) {
        const QByteArray bytes = message.toBytes();
        // The system reports an earlier datagram's refusal in place of sending this one, which deserves its own try.
        for (int tries = 0; tries < 2 && isReady(); ++tries) {
            if (const qint64 written = m_socket.write(bytes); written >= 0) {
                m_sent += written > 0 ? 1 : 0;
                break;
            }
            noteRefusal();
        }
    }
}

void OscSender::noteRefusal() {
    m_refusedAt = m_clock.seconds();
    // It may also be that this machine's address has changed, which only a new socket follows.
    m_nextConnectAt = std::min(m_nextConnectAt, *m_refusedAt + kSecondsBetweenTries);
}

EventCounts OscSender::counts() const {
    const bool refused = m_refusedAt && m_clock.seconds() - *m_refusedAt < kSecondsToRecallRefusal;
    return {.to = m_address.isNull() ? QString() : HostAndPort{m_address.toString(), m_receiver.port}.text(),
            .sent = m_sent,
            .trouble = !m_fault.isEmpty()   ? m_fault
                       : m_address.isNull() ? "the name is being looked up"
                       : refused            ? "nothing listens there"
                                            : QString()};
}

} // namespace gravwall
