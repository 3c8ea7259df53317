pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Colours side by side, in even steps.
Item {
    id: strip

    property var colours: []

    implicitHeight: Theme.dot

    Repeater {
        model: strip.colours.length

        Rectangle {
            required property int index

            x: index * strip.width / strip.colours.length
            width: strip.width - x // Steps that only met would show seams in the software scene graph.
            height: strip.height
            color: strip.colours[index] ?? Theme.clear
        }
    }
}
