pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The ignored zones, and every contact as its source has it, on an item that stands for the whole wall.
Item {
    id: marks

    // At full size, each contact that is ignored says why.
    property bool fullSize: true
    property int chosenZone: -1
    readonly property var zones: App.zones.rows
    readonly property var contacts: App.wall.contacts
    readonly property var reasons: ({
            noise: qsTr("Too brief"), outside: qsTr("Outside the wall"), zone: qsTr("In a zone"), stuck: qsTr("Stuck"), echo: qsTr("Echo")
        })
    readonly property var inks: ({ "": Theme.good, stuck: Theme.danger, zone: Theme.warning })

    function within(value: real, room: real): real {
        return Math.max(0, Math.min(value, room));
    }

    Repeater {
        model: marks.zones.length

        Rectangle {
            required property int index
            readonly property var zone: marks.zones[index] ?? [0, 0, 0, 0]

            x: zone[0] * marks.width
            y: zone[1] * marks.height
            width: Math.max(Math.min(zone[2] * marks.width, marks.width - x), Theme.dot)
            height: Math.max(Math.min(zone[3] * marks.height, marks.height - y), Theme.dot)
            color: Theme.zone
            border.color: index === marks.chosenZone ? Theme.accent : Theme.warning
            border.width: Theme.thickLine
        }
    }

    Repeater {
        model: marks.contacts.length

        Dot {
            id: mark

            required property int index
            readonly property var contact: marks.contacts[index] ?? ({ x: 0, y: 0, why: "" })

            // One that is outside the wall lies at the nearest edge.
            x: marks.within(contact.x * marks.width - width / 2, marks.width - width)
            y: marks.within(contact.y * marks.height - height / 2, marks.height - height)
            width: marks.fullSize ? Theme.knob : 1.5 * Theme.dot
            color: marks.inks[contact.why] ?? Theme.mount

            Label {
                objectName: "why ignored"
                x: marks.within(mark.x + (mark.width - width) / 2, marks.width - width) - mark.x
                y: mark.y > marks.height - 2 * Theme.key ? -height - 1.5 * Theme.margin : mark.height + 1.5 * Theme.margin
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                visible: marks.fullSize && text !== ""
                text: marks.reasons[mark.contact.why] ?? ""
            }
        }
    }
}
