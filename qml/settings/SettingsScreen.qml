pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The panel beside the living field, and the touch test behind it; or the editor, in the panel's stead.
Item {
    id: screen

    // Where the operator has dragged it to. At first it is on the side of the knock, a little below the middle, which
    // is within arm's reach on a tall wall too.
    property point place: Qt.point(App.wall.knocksOnRight ? width : 0, 0.6 * height - panel.height / 2)
    // The editor's first tool, or empty if it is not open.
    property string tool

    function within(value: real, room: real): real {
        const margin = Math.min(2 * Theme.margin, room / 2);
        return Math.max(margin, Math.min(value, room - margin));
    }

    Item {
        anchors.fill: parent

        When {
            shown: panel.testingTouch && panel.visible

            TouchTest {
                width: screen.width
                height: screen.height
            }
        }
    }

    Panel {
        id: panel

        x: screen.within(screen.place.x, screen.width - width)
        y: screen.within(screen.place.y, screen.height - height)
        visible: screen.tool === ""
        onDragged: (dx, dy) => screen.place = Qt.point(x + dx, y + dy)
        onToolTaken: tool => screen.tool = tool
    }

    When {
        shown: screen.tool !== ""

        SceneryEditor {
            width: screen.width
            height: screen.height
            placed: panel.placed
            tool: screen.tool
            barPlace: Qt.point(panel.x, panel.y + panel.height)
            onFinished: screen.tool = ""
        }
    }

    ClosingWarning {
        anchors.fill: panel
    }
}
