#pragma once

#include "app/wall/display/SlicedCanvas.h"
#include "app/wall/input/Calibrations.h"
#include "app/wall/input/ContactFilter.h"
#include "app/wall/input/SharedFrames.h"

#include <QHash>
#include <QMap>
#include <QTimer>

class QInputDevice;
class QMouseEvent;
class QPointingDevice;
class QTouchEvent;
class QWindow;

namespace gravwall {

/// Positions in fractions of the window, by the source's own ids.
using Fingers = QMap<int, QPointF>;

/// Merges every touch panel, the mouse and TUIO into one touch device before QML sees them. Qt Quick's touch items
/// lose fingers when two devices share them; with one, whatever works with one panel works with all. On their way, the
/// fingers pass through the ContactFilter.
class TouchRouter : public QObject {
    Q_OBJECT

public:
    TouchRouter(QWindow& window, Calibrations& calibrations);

    /// `rotation` is the one that the wall shows, in degrees.
    void configure(const Settings& settings, int rotation);
    /// Replaces all fingers of one source. `panel` names its calibration, and is empty for the mouse.
    void setFingers(const QString& source, const QString& panel, const Fingers& fingers);
    /// A calibration leads straight to the canvas, and a tracker with none covers it. A panel with none, and the mouse,
    /// act through the slice under them.
    void setCanvas(const SlicedCanvas& canvas);
    /// Also of a tracker that has no fingers.
    void noteHeard(const QString& panel);

    /// The touch panels that are plugged in, by the names that calibrations use.
    static QStringList panels();

signals:
    /// The filter's verdicts, which come before the touches that they concern.
    void filtered(const std::vector<gravwall::FilteredContact>& contacts);
    /// A finger has landed, on the wall or outside it. Both positions are in fractions of the window; the first is as
    /// the panel reported it.
    void pressed(const QString& panel, QPointF reported, QPointF corrected);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Finger {
        int streamId = 0;
        QString panel;
        QPointF reported;
        QPointF position;
    };

    void takeTouch(const QTouchEvent& event);
    void takeMouse(const QMouseEvent& event);
    [[nodiscard]] QPointF fractionOf(QPointF windowPosition) const;
    /// The panel's calibration; or else whatever places its twin's fingers.
    [[nodiscard]] std::optional<QTransform> mapFor(const QString& panel) const;
    [[nodiscard]] QPointF placeOf(const QString& panel, QPointF reported, const std::optional<QTransform>& map) const;
    [[nodiscard]] QSet<int> streamIds() const;
    /// The wall's size as a visitor sees it, in short sides.
    [[nodiscard]] glm::vec2 worldSize() const;
    /// Maps fractions of the window to short sides of the wall as a visitor sees it.
    [[nodiscard]] QTransform windowToWorld() const;
    /// Filters the fingers, and tells everybody of the result.
    void update();
    /// Gives QML these fingers, by their ids in the stream.
    void deliver(const Fingers& now);

    QWindow& m_window;
    Calibrations& m_calibrations;
    QPointingDevice* m_merged;
    /// A panel keeps its name while it is plugged in, even if its twin is unplugged.
    QHash<const QInputDevice*, QString> m_panelNames;
    QMap<QString, QMap<int, Finger>> m_sources;
    SlicedCanvas m_canvas;
    int m_nextId = 0;
    SharedFrames m_sharedFrames;
    ContactFilter m_filter;
    int m_rotation = 0;
    bool m_expectsTracker = false;
    QTimer m_timer;
    Fingers m_delivered;
};

} // namespace gravwall
