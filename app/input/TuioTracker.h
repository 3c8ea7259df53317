#pragma once

#include <QByteArrayView>
#include <QMap>
#include <QPointF>
#include <QSet>

#include <optional>

namespace gravwall {

/// Follows the /tuio/2Dcur cursors of TUIO 1.1 trackers, from the datagrams that they send.
class TuioTracker {
public:
    static constexpr qsizetype kMostSources = 16;
    static constexpr qsizetype kMostCursors = 128;
    static constexpr double kSilenceSeconds = 3;

    struct Sender {
        QString address;
        int port = 0;
    };

    struct Source {
        QString panel;              ///< Names its calibration, and so outlasts a restart of the tracker.
        QMap<int, QPointF> cursors; ///< In fractions of the tracked surface.
    };

    /// Takes any bytes at all.
    void receive(double now, const Sender& sender, QByteArrayView datagram);
    /// Drops the trackers that have been silent for too long.
    void expire(double now);

    [[nodiscard]] QMap<QString, Source> sources() const;

private:
    struct State {
        Source source;
        double lastHeard = 0;
        int port = 0;
        std::optional<int> lastFrame;
        std::optional<QSet<int>> pendingAlive;
        QMap<int, QPointF> pendingMoves;
    };

    State* stateFor(double now, const QString& key, const QString& panel);
    static void apply(double now, State& state, const QVariantList& message);
    static void endFrame(double now, State& state, int frame);

    QMap<QString, State> m_states;
};

} // namespace gravwall
