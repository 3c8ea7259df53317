#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/TouchRouter.h"
#include "app/wall/input/TuioTracker.h"
#include "app/wall/input/UdpListener.h"

#include <QTimer>

namespace gravwall {

/// Listens for TUIO, and hands its contacts to the router.
class TuioReceiver : public QObject {
public:
    /// Counts the packets since the receiver began to listen where it does now.
    struct Counts {
        qint64 used = 0;
        qint64 refused = 0;
        QString lastRefusal;
    };

    explicit TuioReceiver(TouchRouter& router);

    void configure(const Settings& settings);
    /// Why it is not listening although it should be, or why nothing that arrives is of use; or empty.
    [[nodiscard]] QString fault() const;
    [[nodiscard]] const Counts& counts() const { return m_counts; }

private:
    void take(const QNetworkDatagram& datagram, int port);
    void publish();

    TouchRouter& m_router;
    TuioTracker m_tracker;
    QMap<QString, TuioTracker::Source> m_published;
    int m_eagerLeft = 0;
    double m_timeoutSeconds = 0;
    QHostAddress m_address;
    QList<int> m_ports; ///< Empty while TUIO is off.
    Counts m_counts;
    /// The packets that were refused since the last that was used.
    qint64 m_refusedInARow = 0;
    bool m_refusedContacts = false;
    QString m_firstRefusal;
    double m_lastRefusedAt = 0;
    std::unique_ptr<UdpListener> m_listener;
    QTimer m_timer;
};

} // namespace gravwall
