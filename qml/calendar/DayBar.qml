pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A day from midnight to midnight, lit where it is open. Hours past midnight come in again at its start.
Rectangle {
    id: bar

    required property var spans
    property color ink: Theme.accent
    property bool ticks: true
    readonly property var pieces: Array.from(spans).reduce((all, span) => span[1] > Times.day
        ? all.concat([[span[0], Times.day], [0, span[1] - Times.day]]) : all.concat([span]), [])

    height: Theme.margin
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
        model: bar.pieces.length

        Rectangle {
            required property int index
            readonly property var piece: bar.pieces[index] ?? [0, 0]

            x: bar.width * piece[0] / Times.day
            width: bar.width * (piece[1] - piece[0]) / Times.day
            height: bar.height
            radius: bar.radius
            color: bar.ink
        }
    }
}
