pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The screen as the visitor sees it, with a button along each edge and one in the middle for all four.
Rectangle {
    id: diagram

    required property string side

    signal picked(side: string)

    component Edge: Button {
        id: edge

        required property string side
        readonly property bool upright: side === "left" || side === "right"
        readonly property real inset: (upright ? width : height) / 2 - Theme.gap - Theme.dot / 4
        readonly property real offset: side === "left" || side === "top" ? -inset : inset
        readonly property SettingItem mode: App.tuning.edge(side).mode

        objectName: "edge " + side
        Layout.fillWidth: !upright
        Layout.fillHeight: upright
        text: mode.display
        chosen: diagram.side === side || diagram.side === "all"
        onClicked: diagram.picked(side)

        // A line in the mode's colour, along the button's outer side.
        Dot {
            centre: Qt.point(edge.width / 2 + (edge.upright ? edge.offset : 0), edge.height / 2 + (edge.upright ? 0 : edge.offset))
            width: edge.upright ? Theme.dot / 2 : edge.width - 2 * Theme.margin
            height: edge.upright ? edge.height - 2 * Theme.margin : Theme.dot / 2
            color: Theme.edgeInks[edge.mode.text] ?? Theme.outline
        }
    }

    implicitHeight: Theme.diagramHeight
    radius: Theme.radius
    color: Theme.well

    RowLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Edge { side: "left" }

        ColumnLayout {
            spacing: (Theme.diagramHeight - 3 * Theme.target) / 2

            Edge { side: "top" }

            Button {
                objectName: "edge all"
                Layout.alignment: Qt.AlignHCenter
                implicitWidth: Theme.dialogWidth / 2
                text: qsTr("All four edges")
                chosen: diagram.side === "all"
                onClicked: diagram.picked("all")
            }

            Edge { side: "bottom" }
        }

        Edge { side: "right" }
    }
}
