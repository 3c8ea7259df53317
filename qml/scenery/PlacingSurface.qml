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

    function follow(points: var): void {
        if (points.length === 0) {
            start = null;
            continues = false;
            return;
        }
        const grip = gripOf(points);
        if (start?.grip.ids !== grip.ids) {
            start = { grip: grip, x: frame.x + frame.width / 2, y: frame.y + frame.height / 2, size: Math.max(frame.width, frame.height) };
            return;
        }
        const pinches = start.grip.spread > Theme.margin;
        const zoom = pinches ? grip.spread / start.grip.spread : 1;
        const centre = Qt.point((start.x + grip.x - start.grip.x) / width, (start.y + grip.y - start.grip.y) / height);
        answered(placed.place(centre, pinches ? zoom * start.size / Math.min(width, height) : 0, continues));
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
