import QtQuick
import Gravwall

// The panel beside the living field, and the touch test behind it.
Item {
    id: screen

    // Where the operator has dragged it to. At first it is on the side of the knock, a little below the middle, which
    // is within arm's reach on a tall wall too.
    property point place: Qt.point(App.wall.knocksOnRight ? width : 0, 0.6 * height - panel.height / 2)

    function within(value: real, room: real): real {
        const margin = Math.min(2 * Theme.margin, room / 2);
        return Math.max(margin, Math.min(value, room - margin));
    }

    Loader {
        anchors.fill: parent
        active: panel.testingTouch
        sourceComponent: TouchTest {}
    }

    Panel {
        id: panel

        x: screen.within(screen.place.x, screen.width - width)
        y: screen.within(screen.place.y, screen.height - height)
        onDragged: (dx, dy) => screen.place = Qt.point(x + dx, y + dy)
    }
}
