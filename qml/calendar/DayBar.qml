pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A day from midnight to midnight, lit where the wall is open.
Rectangle {
    id: bar

    required property shownHours hours
    property color ink: Theme.accent
    property bool ticks: true

    implicitHeight: Theme.margin
    radius: height / 4
    color: Theme.well

    Repeater {
        model: bar.ticks ? 3 : 0

        Rectangle {
            required property int index

            x: (index + 1) * bar.width / 4
            width: Theme.line
            height: bar.height
            color: Theme.outline
        }
    }

    Repeater {
        model: Array.from(bar.hours.sections)

        Rectangle {
            required property barSection modelData

            x: bar.width * modelData.from
            width: bar.width * (modelData.to - modelData.from)
            height: bar.height
            radius: bar.radius
            color: bar.ink
        }
    }
}
