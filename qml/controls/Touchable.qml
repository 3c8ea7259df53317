import QtQuick

// Follows the first finger that lands on it, whatever other hands are doing, and lets no touch through.
MultiPointTouchArea {
    id: area

    readonly property bool down: finger >= 0
    property int finger: -1
    // Where the finger landed.
    property point start
    // What the control acts on. If another hand changes the subject, the finger no longer counts.
    property QtObject subject

    signal began(x: real, y: real)
    signal moved(x: real, y: real)
    signal tapped

    function mine(points: var): var {
        return Array.from(points).find(point => point.pointId === area.finger);
    }

    anchors.fill: parent
    mouseEnabled: false
    onPressed: points => {
        if (!down) {
            finger = points[0].pointId;
            start = Qt.point(points[0].x, points[0].y);
            began(start.x, start.y);
        }
    }
    onUpdated: points => {
        const point = mine(points);
        if (point)
            moved(point.x, point.y);
    }
    onReleased: points => {
        const point = mine(points);
        if (point) {
            finger = -1;
            if (contains(Qt.point(point.x, point.y)))
                tapped();
        }
    }
    onCanceled: finger = -1
    onSubjectChanged: finger = -1
    onEnabledChanged: finger = -1
    onVisibleChanged: finger = -1
}
