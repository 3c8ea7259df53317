#pragma once

#include <QMap>
#include <QPointF>
#include <QSet>

namespace gravwall {

/// Finds the fingers that are another source's fingers over again, as when a frame reports both natively and by TUIO.
/// Whichever source is first with a finger leads.
class EchoFilter {
public:
    struct Finger {
        QString source;
        QPointF position; ///< In short sides.
    };

    /// Call whenever the fingers change, and regularly while there are echoes: one that loses its leader is none.
    const QSet<int>& echoesAmong(double now, const QMap<int, Finger>& fingers);

private:
    struct Trace {
        Finger finger;
        double leftAt = 0;
    };

    [[nodiscard]] bool isNearAnotherSource(const Finger& finger) const;

    QMap<int, Finger> m_leaders;
    QList<Trace> m_traces; ///< Where leaders have been lately, since an echo lags.
    QSet<int> m_echoes;
};

} // namespace gravwall
