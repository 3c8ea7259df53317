import QtQuick
import Gravwall

// The operator's line, shown while the wall plays alone. It drifts with the picture, against burn-in.
Rectangle {
    x: (parent.width - width) / 2 + App.wall.drift.x * Theme.designSide
    y: 0.8 * parent.height - height / 2 + App.wall.drift.y * Theme.designSide
    width: words.width + 4 * Theme.margin
    height: words.height + 2 * Theme.margin
    radius: 2 * Theme.margin
    color: Theme.veil
    opacity: App.wall.attracting && words.text !== "" ? App.wall.brightness : 0
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation {
            duration: App.wall.attracting ? Theme.slow : Theme.quick
        }
    }

    Label {
        id: words

        anchors.centerIn: parent
        width: Math.min(implicitWidth, Theme.panelWidth - 2 * Theme.margin)
        text: App.wall.invitation
        font.pixelSize: Theme.largeSize
        font.weight: Font.Light
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
