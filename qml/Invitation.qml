pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The operator's words, shown while nobody is there. They drift with the picture, against burn-in.
Rectangle {
    id: invitation

    // Its last line stands where a single one does. Further lines go above, and shrink rather than cover half the wall.
    readonly property real foot: 0.8 * parent.height + Theme.largeSize / 2 + Theme.margin

    x: (parent.width - width) / 2 + App.wall.drift.x * Theme.designSide
    y: foot - height + App.wall.drift.y * Theme.designSide
    width: lines.width + 4 * Theme.margin
    height: lines.height + 2 * Theme.margin
    transformOrigin: Item.Bottom
    scale: Math.min(1, 0.45 * parent.height / height)
    radius: 2 * Theme.margin
    color: Theme.veil
    opacity: App.wall.inviting && App.wall.invitation !== "" ? App.wall.brightness : 0
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation {
            duration: App.wall.inviting ? Theme.slow : Theme.quick
        }
    }

    Column {
        id: lines

        anchors.centerIn: parent
        spacing: Theme.gap

        // Each line is a text of its own, so that it has its own direction of writing.
        Repeater {
            model: App.wall.invitation.split("\n")

            Label {
                required property string modelData

                x: (lines.width - width) / 2
                width: Math.min(implicitWidth, Theme.panelWidth - 2 * Theme.margin)
                text: modelData.trim() || " "
                font.pixelSize: Theme.largeSize
                font.weight: Font.Light
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }
    }
}
