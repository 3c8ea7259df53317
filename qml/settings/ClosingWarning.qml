import QtQuick
import Gravwall

// Covers what is about to close. Only a touch on it counts, or visitors would keep a forgotten panel open all day.
Rectangle {
    id: warning

    readonly property bool soon: App.access.secondsLeft > 0
    property int seconds: 0

    objectName: "closing warning"
    radius: Theme.panelRadius
    color: Theme.veil
    border.color: Theme.warning
    border.width: Theme.dot
    opacity: soon ? 1 : 0
    // The warning fades slowly, so that the touch that keeps the panel does not also work what lies beneath.
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation {
            duration: 2 * Theme.quick
        }
    }

    Connections {
        function onSecondsLeftChanged(): void {
            warning.seconds = App.access.secondsLeft || warning.seconds;
        }

        target: App.access
    }

    Touchable {
        onBegan: App.access.keepOpen()
    }

    Label {
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("This closes in %1 s.\nTouch here to keep it open.").arg(warning.seconds)
        font.pixelSize: Theme.largeSize
        color: Theme.warning
    }
}
