pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A palette as a strip of colour.
Row {
    id: swatch

    required property string paletteName
    readonly property int steps: 32
    // Naming the operator's colours makes this follow them.
    readonly property var colours: App.tuning.item("look.colours").text ? App.tuning.swatch(paletteName, steps) : []

    height: Theme.dot

    Repeater {
        model: swatch.steps

        Rectangle {
            required property int index

            width: swatch.width / swatch.steps
            height: swatch.height
            color: swatch.colours[index]
        }
    }
}
