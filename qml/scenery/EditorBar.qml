pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The editor's tools.
Card {
    id: bar

    required property PlacedItem placed
    required property string tool
    property string complaint
    // In short sides.
    property real lineWidth: 0.025
    property point grip

    signal toolTaken(tool: string)
    signal dragged(dx: real, dy: real)
    signal finished

    objectName: "editor bar"
    width: Math.max(tools.width + 2 * Theme.margin, Theme.dialogWidth)
    height: 2 * Theme.target + Theme.margin + Theme.gap

    Touchable {
        objectName: "bar handle"
        anchors.bottomMargin: Theme.target + Theme.margin
        onBegan: (x, y) => bar.grip = Qt.point(x, y)
        onMoved: (x, y) => bar.dragged(x - bar.grip.x, y - bar.grip.y)
    }

    Paragraph {
        readonly property string trouble: bar.complaint || bar.placed.message

        objectName: "about tool"
        x: Theme.margin
        width: bar.width - 2 * Theme.margin
        height: tools.y
        verticalAlignment: Text.AlignVCenter
        color: trouble ? Theme.warning : Theme.quietText
        text: trouble || qsTr("%1 Drag here to move this bar.").arg(
            bar.tool === "move" ? qsTr("Drag anywhere to move it, and pinch to size it.")
                                : bar.tool === "draw" ? qsTr("Draw solids with one finger.") : qsTr("Rub out solids with one finger."))
    }

    Row {
        id: tools

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        spacing: Theme.gap

        Repeater {
            model: bar.placed.isObstacle ? [["move", qsTr("Move")], ["draw", qsTr("Draw")], ["erase", qsTr("Erase")]] : []

            Button {
                required property var modelData

                objectName: "tool " + modelData[0]
                width: Theme.pictogram
                text: modelData[1]
                enabled: modelData[0] !== "move" || bar.placed.box.width > 0
                chosen: bar.tool === modelData[0]
                onClicked: bar.toolTaken(modelData[0])
            }
        }

        Repeater {
            model: bar.placed.isObstacle ? [0.01, 0.025, 0.07] : []

            Button {
                id: widthButton

                required property real modelData

                objectName: "width " + modelData
                width: Theme.target
                enabled: bar.tool !== "move"
                chosen: bar.lineWidth === modelData
                onClicked: bar.lineWidth = modelData

                Dot {
                    centre: Qt.point(Theme.target / 2, Theme.target / 2)
                    width: Math.min(widthButton.modelData * Theme.designSide, Theme.knob + Theme.gap)
                    color: Theme.text
                }
            }
        }

        Button {
            objectName: "clear drawing"
            width: Theme.pictogram
            visible: bar.placed.isObstacle
            text: qsTr("Clear")
            enabled: !App.drawing.isEmpty
            onClicked: bar.complaint = App.drawing.clear()
        }

        Button {
            objectName: "undo on glass"
            width: Theme.pictogram
            text: qsTr("Undo")
            enabled: App.actions.undoable !== ""
            onClicked: bar.complaint = App.actions.undo()
        }

        Button {
            objectName: "back to panel"
            width: Theme.pictogram
            text: qsTr("Back")
            primary: true
            onClicked: bar.finished()
        }
    }
}
