pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The panel beside the living field, and the touch test behind it; or the scenery's editor in the panel's place.
Item {
    id: screen

    // Where the operator has dragged the panel. At first it is on the side of the knock, a little below the middle, which
    // is within arm's reach on a tall wall too.
    property point place: Qt.point(App.wall.knocksOnRight ? seat.width : 0, 0.6 * seat.height - panel.height / 2)
    // The picture or the obstacle while the editor is open on it, and the tool that the editor starts with.
    property PlacedItem edited
    property int tool: EditorBar.None
    readonly property bool isCoarse: Math.min(App.canvas.size.width, App.canvas.size.height) < Theme.legibleSide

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

    Seat {
        id: seat

        visible: screen.tool === EditorBar.None

        When {
            shown: screen.isCoarse && Math.max(seat.width, seat.height) > 3 * Math.min(seat.width, seat.height)

            // It stands beside the panel, towards the middle of the wall.
            PhoneOffer {
                x: seat.width < seat.height ? (seat.width - width) / 2
                                            : panel.x + (2 * panel.x > seat.width ? -width - Theme.margin : panel.width + Theme.margin)
                y: seat.width > seat.height ? panel.y
                                            : panel.y + (2 * panel.y > seat.height ? -height - Theme.margin : panel.height + Theme.margin)
            }
        }

        Panel {
            id: panel

            x: screen.within(screen.place.x, seat.width - width)
            y: screen.within(screen.place.y, seat.height - height)
            onDragged: (dx, dy) => screen.place = Qt.point(x + dx, y + dy)
            onToolTaken: (item, tool) => {
                screen.edited = item;
                screen.tool = tool;
            }
        }
    }

    When {
        shown: screen.tool !== EditorBar.None

        SceneryEditor {
            anchors.fill: parent
            placed: screen.edited
            tool: screen.tool
            barPlace: Qt.point(seat.x + seat.scale * panel.x, seat.y + seat.scale * (panel.y + panel.height))
            onFinished: screen.tool = EditorBar.None
        }
    }

    Seat {
        ClosingWarning {
            x: panel.x
            y: panel.y
            width: panel.width
            height: panel.height
        }
    }
}
