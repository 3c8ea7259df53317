#pragma once

#include "app/control/Operation.h"
#include "app/remote/Action.h"
#include "app/remote/Cue.h"
#include "app/supervisor/KioskStatus.h"
#include "app/wall/input/UdpListener.h"

namespace gravwall {

/// The door for OSC. Of what comes faster than the wall can show it, the latest counts.
class ShowControl : public QObject {
public:
    explicit ShowControl(Operation& operation);

    /// Why it does not listen although it should, or empty.
    [[nodiscard]] QString fault() const;
    /// How many messages were used and refused, and why the last was.
    [[nodiscard]] OscCounts counts() const;

private:
    void follow();
    void receive(const QNetworkDatagram& datagram);
    void take(const Cue& cue);
    void refuse(const QString& cause);
    void play();

    Operation& m_operation;
    Control& m_control = m_operation.control();
    std::optional<std::pair<QHostAddress, int>> m_place;
    std::unique_ptr<UdpListener> m_listener;
    QTimer m_retry;
    QTimer m_beat;

    // What waits for the next beat.
    QString m_preset;
    Values m_values;
    const Action* m_hold = nullptr;
    double m_nextHoldAt = 0;

    qint64 m_used = 0;
    qint64 m_refused = 0;
    QString m_lastRefusal;
    double m_nextLogAt = 0;
};

} // namespace gravwall
