import QtQuick
import QtQuick.Layouts
import Gravwall

// A map of the wall as a visitor sees it, which holds this item's children. A very long wall is drawn thicker than it is.
Item {
    id: frame

    default property alias content: map.data
    property alias name: map.objectName
    readonly property size size: Qt.size(map.width, map.height)
    readonly property real aspect: (App.canvas.size.width / App.canvas.size.height) ** (App.wall.rotation % 180 === 0 ? 1 : -1)

    Layout.fillWidth: true
    implicitHeight: 1.25 * Theme.diagramHeight

    Rectangle {
        id: map

        anchors.centerIn: parent
        width: Math.floor(Math.max(Math.min(frame.width, frame.aspect * frame.height), Theme.button))
        height: Math.floor(Math.max(Math.min(frame.height, frame.width / frame.aspect), Theme.button))
        color: Theme.well
        border.color: Theme.outline
        border.width: Theme.thickLine
    }
}
