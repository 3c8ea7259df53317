import QtQuick
import Gravwall

// Lies in the window's own coordinates, as the touch panel does. Only its words turn with the picture.
Rectangle {
    id: screen

    readonly property Calibrator calibrator: App.calibrator

    color: Theme.black

    Touchable {}

    Rectangle {
        x: screen.calibrator.target.x * screen.width - width / 2
        y: screen.calibrator.target.y * screen.height - height / 2
        width: Theme.key
        height: width
        radius: width / 2
        color: Theme.chosen
        border.color: Theme.accent
        border.width: Theme.thickLine
        visible: !screen.calibrator.confirming

        Dot {
            centre: Qt.point(parent.width / 2, parent.height / 2)
            width: 2 * Theme.dot
            color: Theme.text
        }
    }

    Column {
        x: (screen.calibrator.area.x + screen.calibrator.area.width / 2) * screen.width - width / 2
        y: (screen.calibrator.area.y + screen.calibrator.area.height / 2) * screen.height - height / 2
        width: Theme.dialogWidth + Theme.button
        spacing: Theme.margin
        rotation: App.wall.rotation

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.largeSize
            text: screen.calibrator.confirming ? qsTr("Is touch right now?") : qsTr("Touch target %1 of 4").arg(screen.calibrator.touched + 1)
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: (screen.calibrator.retrying ? qsTr("Those touches did not fit. Please start again.") + "\n" : "")
                  + qsTr("In %1 s, touch goes back to how it was.").arg(screen.calibrator.secondsLeft)
        }

        // Off the centre lines, where a frame that is still flipped cannot hit it.
        Button {
            objectName: "keep"
            anchors.right: parent.right
            width: Theme.dialogWidth / 2
            height: Theme.key
            text: qsTr("Keep it")
            primary: true
            opacity: screen.calibrator.confirming ? 1 : 0
            enabled: screen.calibrator.confirming
            onClicked: screen.calibrator.keep()
        }
    }
}
