pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Draws what the wall makes of the glass: a ring for each hand, a disc for each contact, and a red one if it is stuck.
Rectangle {
    id: test

    readonly property real shortSide: Math.min(width, height)
    readonly property list<point> hands: App.wall.hands
    readonly property list<point> live: App.wall.liveContacts
    readonly property var contacts: Array.from(live).concat(Array.from(App.wall.stuckContacts))

    function placeOf(points: var, index: int): point {
        const place = points[index] ?? Qt.point(0, 0);
        return Qt.point(place.x * shortSide, place.y * shortSide);
    }

    color: Theme.veil

    // The operator is at work, although not on the panel.
    Connections {
        function onPressed(): void {
            App.access.keepOpen();
        }

        target: App.wall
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

    Repeater {
        model: test.contacts.length

        Dot {
            required property int index

            centre: test.placeOf(test.contacts, index)
            width: Theme.knob
            color: index < test.live.length ? Theme.good : Theme.danger
        }
    }
}
