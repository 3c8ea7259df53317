import QtQuick
import Gravwall

// Hands every contact on the field to the wall. The mouse and TUIO arrive here as touches too.
MultiPointTouchArea {
    function report(points: var): void {
        const flat = [];
        for (const point of points) {
            if (point.pressed)
                flat.push(point.pointId, point.x, point.y);
        }
        App.wall.setContacts(flat, width, height);
    }

    mouseEnabled: false
    onTouchUpdated: points => report(points)
    onCanceled: report([])
}
