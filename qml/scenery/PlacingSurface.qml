import QtQuick
import Gravwall

// Fingers anywhere drag and pinch the picture or the obstacle. Its frame follows at once, and the particles after it.
Item {
    id: surface

    required property PlacedItem placed
    // The fingers, and the frame, as they were when the last finger landed or lifted.
    property var start: null
    property bool continues: false

    signal answered(fault: string)

    function gripOf(points: var): var {
        const mean = valueOf => points.reduce((sum, point) => sum + valueOf(point), 0) / points.length;
        const x = mean(point => point.x), y = mean(point => point.y);
        return { x: x, y: y, spread: mean(point => Math.hypot(point.x - x, point.y - y)), ids: points.map(point => point.pointId).sort().join() };
    }

    // Keeps the frame inside the screen, since a picture beyond an edge would be reduced to fit.
    function within(middle: real, length: real, room: real): real {
        return Math.max(length / 2, Math.min(middle, room - length / 2)) / room;
    }

    function follow(points: var): void {
        if (points.length === 0) {
            start = null;
            continues = false;
            return;
        }
        const grip = gripOf(points);
        if (start?.grip.ids !== grip.ids) {
            start = { grip: grip, x: frame.x + frame.width / 2, y: frame.y + frame.height / 2, width: frame.width, height: frame.height };
            return;
        }
        const pinches = start.grip.spread > Theme.margin;
        const zoom = Math.min(pinches ? grip.spread / start.grip.spread : 1, width / start.width, height / start.height);
        const centre = Qt.point(within(start.x + grip.x - start.grip.x, zoom * start.width, width),
                                within(start.y + grip.y - start.grip.y, zoom * start.height, height));
        answered(placed.place(centre, pinches ? zoom * Math.max(start.width, start.height) / Math.min(width, height) : 0, continues));
        continues = true;
    }

    MultiPointTouchArea {
        anchors.fill: parent
        mouseEnabled: false
        onTouchUpdated: points => surface.follow(Array.from(points).filter(point => point.pressed))
        onCanceled: surface.follow([])
    }

    Rectangle {
        id: frame

        x: surface.placed.box.x * surface.width
        y: surface.placed.box.y * surface.height
        width: surface.placed.box.width * surface.width
        height: surface.placed.box.height * surface.height
        color: Theme.clear
        border.color: Theme.accent
        border.width: Theme.line
    }
}
