pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The editor's tools.
Card {
    id: bar

    enum Tool { None, Move, Draw, Erase }

    required property PlacedItem placed
    required property int tool
    property string complaint
    // The width of a drawn line, in short sides.
    property real lineWidth: 0.025

    signal toolTaken(tool: int)
    signal dragged(dx: real, dy: real)
    signal finished

    component ToolButton: Button {
        required property int tool

        implicitWidth: Theme.pictogram
        visible: bar.placed.isObstacle
        chosen: bar.tool === tool
        onClicked: bar.toolTaken(tool)
    }

    objectName: "editor bar"
    implicitWidth: Math.max(tools.implicitWidth + 2 * Theme.margin, Theme.dialogWidth)
    implicitHeight: 2 * Theme.target + Theme.margin + Theme.gap

    Touchable {
        objectName: "bar handle"
        anchors.bottomMargin: Theme.target + Theme.margin
        onMoved: (x, y) => bar.dragged(x - start.x, y - start.y)
    }

    Paragraph {
        readonly property string trouble: bar.complaint || bar.placed.message

        objectName: "about tool"
        height: tools.y
        leftPadding: Theme.margin
        rightPadding: Theme.margin
        verticalAlignment: Text.AlignVCenter
        color: trouble ? Theme.warning : Theme.quietText
        text: trouble || qsTr("%1 Drag here to move this bar.").arg(
            bar.tool === EditorBar.Move ? qsTr("Drag anywhere to move it, and pinch to size it.")
                                : bar.tool === EditorBar.Draw ? qsTr("Draw solids with one finger.") : qsTr("Rub out solids with one finger."))
    }

    RowLayout {
        id: tools

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        spacing: Theme.gap

        ToolButton { objectName: "tool move"; tool: EditorBar.Move; text: qsTr("Move"); enabled: bar.placed.box.width > 0 }
        ToolButton { objectName: "tool draw"; tool: EditorBar.Draw; text: qsTr("Draw") }
        ToolButton { objectName: "tool erase"; tool: EditorBar.Erase; text: qsTr("Erase") }

        Repeater {
            model: bar.placed.isObstacle ? [0.01, 0.025, 0.07] : []

            Button {
                id: widthButton

                required property real modelData

                objectName: "width " + modelData
                implicitWidth: Theme.target
                enabled: bar.tool !== EditorBar.Move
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
            implicitWidth: Theme.pictogram
            visible: bar.placed.isObstacle
            text: qsTr("Clear")
            enabled: !App.drawing.isEmpty
            onClicked: bar.complaint = App.drawing.clear()
        }

        Button {
            objectName: "undo on glass"
            implicitWidth: Theme.pictogram
            text: qsTr("Undo")
            enabled: App.actions.undoable !== ""
            onClicked: bar.complaint = App.actions.undo()
        }

        Button {
            objectName: "back to panel"
            implicitWidth: Theme.pictogram
            text: qsTr("Back")
            primary: true
            onClicked: bar.finished()
        }
    }
}
