#pragma once

#include <QList>
#include <QPointF>
#include <QString>

namespace gravwall {

/// Finds a tracker and a panel that are one frame: they report a press at the same place and time. Their fingers must
/// then be placed alike, or each would seem to be two.
class SharedFrames {
public:
    void notePress(double now, const QString& panel, QPointF reported);
    /// Empty if it has none.
    [[nodiscard]] QString partnerOf(const QString& panel) const;

private:
    struct Press {
        QString panel;
        QPointF reported;
        double at = 0;
    };
    struct Pair {
        QString tracker;
        QString panel;
        int alone = 0; ///< The tracker's presses since the last that both reported.
    };

    QList<Press> m_recent;
    QList<Pair> m_pairs;
};

} // namespace gravwall
