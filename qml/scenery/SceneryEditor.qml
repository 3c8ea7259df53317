import QtQuick
import Gravwall

// Takes the whole glass, for placing the picture or the obstacle, and for drawing solids. No touch pulls the field.
Item {
    id: editor

    required property PlacedItem placed
    // One of EditorBar.Tool.
    required property int tool
    // The bar's lower left corner.
    required property point barPlace

    signal finished

    Component.onCompleted: App.drawing.reveal(placed.isObstacle)
    Component.onDestruction: App.drawing.reveal(false)

    Connections {
        function onPressed(): void {
            App.access.keepOpen();
        }

        target: App.wall
    }

    PlacingSurface {
        anchors.fill: parent
        visible: editor.tool === EditorBar.Move
        placed: editor.placed
        onAnswered: fault => bar.complaint = fault
    }

    DrawingSurface {
        anchors.fill: parent
        visible: editor.tool !== EditorBar.Move
        erases: editor.tool === EditorBar.Erase
        lineWidth: bar.lineWidth
        onAnswered: fault => bar.complaint = fault
    }

    EditorBar {
        id: bar

        x: Math.max(0, Math.min(editor.barPlace.x, editor.width - width))
        y: Math.max(0, Math.min(editor.barPlace.y, editor.height) - height)
        placed: editor.placed
        tool: editor.tool
        onToolTaken: tool => editor.tool = tool
        onDragged: (dx, dy) => editor.barPlace = Qt.point(x + dx, y + height + dy)
        onFinished: editor.finished()
    }
}
