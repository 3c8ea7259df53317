import QtQuick
import Gravwall

// Dark, so that smears show.
Rectangle {
    color: Theme.veil

    Column {
        anchors.centerIn: parent
        spacing: Theme.gap

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: App.access.secondsLeft
            font.pixelSize: Theme.hugeSize
            font.weight: Font.Light
        }

        Label {
            text: qsTr("Touches are ignored while the glass is cleaned")
            font.pixelSize: Theme.titleSize
            color: Theme.quietText
        }
    }
}
