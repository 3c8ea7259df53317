pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// For lining up projectors and mapping LED cabinets: a grid, circles, and each slice's number and border. Its units are
// pixels of the canvas. The ground is grey, on which a bad blend shows.
Rectangle {
    id: pattern

    readonly property real shortSide: Math.min(width, height)
    readonly property real longSide: Math.max(width, height)
    // A power of two, so that lines fall on the joints of cabinets.
    readonly property int cell: 2 ** Math.round(Math.log2(Math.max(shortSide / 8, longSide / 256, 8)))
    readonly property int circles: Math.min(Math.floor(longSide / shortSide), 32)

    width: App.canvas.size.width
    height: App.canvas.size.height
    transformOrigin: Item.TopLeft
    scale: App.canvas.pixel
    color: Theme.patternGround

    Repeater {
        model: Math.ceil(pattern.width / pattern.cell)

        Rectangle {
            required property int index

            x: index * pattern.cell
            width: 1
            height: pattern.height
            color: Theme.quietText
        }
    }

    Repeater {
        model: Math.ceil(pattern.height / pattern.cell)

        Rectangle {
            required property int index

            y: index * pattern.cell
            width: pattern.width
            height: 1
            color: Theme.quietText
        }
    }

    Repeater {
        model: pattern.circles

        Rectangle {
            required property int index
            readonly property int along: (index + 0.5) / pattern.circles * pattern.longSide - width / 2
            readonly property int inset: 0.05 * pattern.shortSide

            x: pattern.width > pattern.height ? along : inset
            y: pattern.width > pattern.height ? inset : along
            width: pattern.shortSide - 2 * inset
            height: width
            radius: width / 2
            color: Theme.clear
            border.color: Theme.text
            border.width: 2
        }
    }

    Repeater {
        model: App.canvas.count

        Rectangle {
            id: slice

            required property int index
            readonly property rect from: App.canvas.sources[index] ?? Qt.rect(0, 0, 0, 0)
            readonly property rect to: App.canvas.targets[index] ?? Qt.rect(0, 0, 0, 0)
            readonly property real side: Math.min(width, height)

            x: from.x
            y: from.y
            width: from.width
            height: from.height
            color: Theme.clear
            border.color: Theme.sliceInks[index % Theme.sliceInks.length]
            border.width: 2

            Rectangle {
                anchors.centerIn: parent
                width: Theme.dialogWidth + Theme.key
                height: Theme.diagramHeight + Theme.key
                scale: slice.side / Theme.designSide
                rotation: App.wall.rotation
                radius: Theme.panelRadius
                color: Theme.black

                Column {
                    anchors.centerIn: parent

                    Label {
                        objectName: "slice number"
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: slice.index + 1
                        color: slice.border.color
                        font.pixelSize: 1.5 * Theme.hugeSize
                        font.weight: Font.DemiBold
                    }

                    Label {
                        horizontalAlignment: Text.AlignHCenter
                        text: qsTr("%1 × %2 at %3, %4").arg(slice.to.width).arg(slice.to.height).arg(slice.to.x).arg(slice.to.y)
                              + "\n" + qsTr("Ends in %1 min").arg(Math.ceil(App.canvas.patternSeconds / 60))
                        font.pixelSize: Theme.largeSize
                    }
                }
            }
        }
    }
}
