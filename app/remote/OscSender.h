#pragma once

#include "app/core/base/Clock.h"
#include "app/core/settings/HostAndPort.h"
#include "app/core/settings/Settings.h"
#include "app/supervisor/KioskStatus.h"
#include "app/wall/input/Osc.h"

#include <QHostInfo>
#include <QUdpSocket>

namespace gravwall {

/// Sends messages to `osc.send_to`. It never waits, for the receiver or for its name: what cannot go now is dropped.
class OscSender : public QObject {
public:
    using Answer = std::function<void(const QHostInfo&)>;
    /// Looks up a name, and answers later on this thread, unless `context` has gone.
    using LookUp = std::function<void(const QString& name, QObject* context, const Answer& answer)>;

    static void askTheSystem(const QString& name, QObject* context, const Answer& answer);

    /// `settings` names the receiver, and the wall's own ports.
    OscSender(const Settings& settings, Clock clock, LookUp lookUp = askTheSystem);

    /// Whether these settings need no other sender.
    [[nodiscard]] bool fits(const Settings& settings) const;
    /// Call several times a second. It renews the address, and mends the socket.
    void tick();
    void send(const QList<OscMessage>& messages);

    [[nodiscard]] bool isReady() const { return m_socket.state() == QAbstractSocket::ConnectedState; }
    /// Why nothing can be sent, or empty. A receiver that is merely switched off is no fault.
    [[nodiscard]] const QString& fault() const { return m_fault; }
    [[nodiscard]] EventCounts counts() const;

private:
    void takeAnswer(const QHostInfo& found);
    void connectSocket();
    void noteRefusal();

    Settings m_settings;
    Clock m_clock;
    LookUp m_lookUp;
    HostAndPort m_receiver;
    QHostAddress m_address;
    QUdpSocket m_socket;
    double m_nextLookUpAt = 0;
    double m_nextConnectAt = 0;
    std::optional<double> m_refusedAt;
    QString m_fault;
    double m_sent = 0;
};

} // namespace gravwall
