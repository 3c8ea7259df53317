#pragma once

#include "app/wall/input/TuioProfile.h"

namespace gravwall {

/// Follows the contacts of TUIO trackers, from the datagrams that they send.
class TuioTracker {
public:
    static constexpr qsizetype kMostSources = 16;
    static constexpr qsizetype kMostCursors = TuioMessage::kMostIds;

    struct Sender {
        QString address;
        int port = 0;
        int furtherPort = 0; ///< The one that it sends to, unless that is the wall's first.
    };

    struct Source {
        QString panel;              ///< Names its calibration, and so outlasts a restart of the tracker.
        QMap<int, QPointF> cursors; ///< In fractions of the tracked surface.
    };

    struct Receipt {
        QString panel;
        QString refusal;         ///< Why the datagram is of no use, or empty.
        bool ofContacts = false; ///< Whether it is TUIO, and more than a sign of life.
    };

    /// Takes any bytes at all.
    Receipt receive(double now, const Sender& sender, QByteArrayView datagram);
    /// Drops the contacts of trackers that have been silent for that long, until they list them as alive again.
    void expire(double now, double timeoutSeconds);

    /// The trackers that have contacts, by name.
    [[nodiscard]] QMap<QString, Source> sources() const;

private:
    struct State {
        QString panel;
        double lastHeard = 0;
        int port = 0;
        QMap<QByteArray, TuioProfile> profiles;

        [[nodiscard]] QMap<int, QPointF> cursors() const;
        void noteSendingPort(int from);
    };

    State* stateFor(double now, const QString& key, const QString& panel);

    QMap<QString, State> m_states;
};

} // namespace gravwall
