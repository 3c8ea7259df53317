pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A bar for each recent frame. The line is the time that a frame should take.
Rectangle {
    id: graph

    readonly property var loads: Array.from(App.status.frameLoads)
    readonly property int bars: loads.length

    implicitHeight: Theme.graphHeight
    color: Theme.well

    Repeater {
        model: graph.bars

        Rectangle {
            required property int index
            readonly property real load: graph.loads[index]

            x: index * graph.width / graph.bars
            y: graph.height - height
            width: graph.width / graph.bars - Theme.line
            height: Math.min(load / 2, 1) * graph.height
            color: load > 1.25 ? Theme.warning : Theme.accent
        }
    }

    Rectangle {
        y: graph.height / 2
        width: graph.width
        height: Theme.line
        color: Theme.text
    }
}
