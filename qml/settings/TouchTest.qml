pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Draws what the wall makes of the glass: the zones, a disc for each raw contact, why it is ignored, and a ring for each hand.
Rectangle {
    id: test

    readonly property real shortSide: Math.min(width, height)
    readonly property list<point> hands: App.wall.hands

    function placeOf(points: var, index: int): point {
        const place = points[index] ?? Qt.point(0, 0);
        return Qt.point(place.x * shortSide, place.y * shortSide);
    }

    color: Theme.veil

    // At first, touches beside the panel are taken for the operator's. Later they may be visitors', and must not keep it open.
    Timer {
        id: attention

        interval: 5 * 60 * 1000
        running: true
    }

    Connections {
        function onPressed(): void {
            App.access.keepOpen();
        }

        target: App.wall
        enabled: attention.running
    }

    Repeater {
        model: test.hands.length

        Dot {
            required property int index

            centre: test.placeOf(test.hands, index)
            width: Math.max(2 * App.wall.handRadius * test.shortSide, Theme.key)
            color: Theme.clear
            border.color: Theme.accent
            border.width: Theme.thickLine
        }
    }

    RoomMarks {
        anchors.fill: parent
    }
}
