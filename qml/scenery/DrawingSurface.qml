pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// One finger draws a line, which is shown here until the wall has it.
Item {
    id: surface

    required property bool erases
    // The line's width, in short sides.
    required property real lineWidth
    // The points of the line that is being drawn.
    property var points: []
    readonly property real thickness: lineWidth * Math.min(width, height)
    readonly property bool settled: !touch.down && !App.drawing.behind

    signal answered(fault: string)

    function extend(x: real, y: real): void {
        const last = points[points.length - 1] ?? Qt.point(x, y);
        const length = Math.hypot(x - last.x, y - last.y);
        if (points.length === 0 || length >= Theme.gap / 2) {
            points.push(Qt.point(x, y));
            pieces.append({ midX: (x + last.x) / 2, midY: (y + last.y) / 2, length: length, angle: Math.atan2(y - last.y, x - last.x) });
        }
    }

    function finish(): void {
        if (points.length > 0)
            answered(App.drawing.add(erases, lineWidth, points.map(point => Qt.point(point.x / width, point.y / height))));
        points = [];
    }

    Timer {
        interval: Theme.quick
        running: surface.settled
        onTriggered: pieces.clear()
    }

    Touchable {
        id: touch

        onBegan: (x, y) => surface.extend(x, y)
        onMoved: (x, y) => surface.extend(x, y)
        onDownChanged: {
            if (!down)
                surface.finish();
        }
    }

    Repeater {
        model: ListModel {
            id: pieces
        }

        Rectangle {
            required property real midX
            required property real midY
            required property real length
            required property real angle

            x: midX - width / 2
            y: midY - height / 2
            width: length + height
            height: surface.thickness
            radius: height / 2
            rotation: angle * 180 / Math.PI
            color: surface.erases ? Theme.danger : Theme.accent
        }
    }
}
