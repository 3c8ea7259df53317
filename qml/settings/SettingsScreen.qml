pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The panel beside the living field, and the touch test behind it; or the scenery's editor in the panel's place.
Item {
    id: screen

    // Where the operator has dragged the panel. At first it is on the side of the knock, a little below the middle, which
    // is within arm's reach on a tall wall too.
    property point place: Qt.point(App.wall.knocksOnRight ? width : 0, 0.6 * height - panel.height / 2)
    // The picture or the obstacle while the editor is open on it, and the tool that the editor starts with.
    property PlacedItem edited
    property int tool: EditorBar.None

    function within(value: real, room: real): real {
        const margin = Math.min(2 * Theme.margin, room / 2);
        return Math.max(margin, Math.min(value, room - margin));
    }

    Item {
        anchors.fill: parent

        When {
            shown: panel.testingTouch && panel.visible

            TouchTest {
                anchors.fill: parent
            }
        }
    }

    Panel {
        id: panel

        x: screen.within(screen.place.x, screen.width - width)
        y: screen.within(screen.place.y, screen.height - height)
        visible: screen.tool === EditorBar.None
        onDragged: (dx, dy) => screen.place = Qt.point(x + dx, y + dy)
        onToolTaken: (item, tool) => {
            screen.edited = item;
            screen.tool = tool;
        }
    }

    When {
        shown: screen.tool !== EditorBar.None

        SceneryEditor {
            anchors.fill: parent
            placed: screen.edited
            tool: screen.tool
            barPlace: Qt.point(panel.x, panel.y + panel.height)
            onFinished: screen.tool = EditorBar.None
        }
    }

    ClosingWarning {
        anchors.fill: panel
    }
}
