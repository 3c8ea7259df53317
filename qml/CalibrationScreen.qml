pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The calibration's targets. They lie in the window's own coordinates, as the touch panel does.
// Only the words turn with the picture.
Rectangle {
    id: screen

    readonly property Calibrator calibrator: App.calibrator
    readonly property bool confirming: calibrator.confirming
    // Where the latest touches have landed, in fractions of the window.
    property var marks: []

    function placeOf(fractions: point): point {
        return Qt.point(fractions.x * width, fractions.y * height);
    }

    color: Theme.black
    onConfirmingChanged: wipe.start()

    // The marks are wiped a moment later, since the touch that ends a stage still belongs to it.
    Timer {
        id: wipe

        interval: 0
        onTriggered: screen.marks = []
    }

    Touchable {}

    Connections {
        function onPressed(position: point): void {
            screen.marks = screen.marks.slice(-7).concat([Qt.point(position.x, position.y)]);
        }

        target: App.wall
    }

    Repeater {
        model: 4

        Dot {
            id: target

            required property int index
            readonly property bool wanted: index === screen.calibrator.touched

            centre: screen.placeOf(screen.calibrator.targets[index])
            width: Theme.key
            visible: index <= screen.calibrator.touched
            color: wanted ? Theme.chosen : Theme.clear
            border.color: wanted || screen.confirming ? Theme.accent : Theme.outline
            border.width: Theme.thickLine

            Dot {
                centre: Qt.point(target.width / 2, target.height / 2)
                width: target.wanted ? 2 * Theme.dot : Theme.dot
                color: target.wanted || screen.confirming ? Theme.text : Theme.outline
            }
        }
    }

    Repeater {
        model: screen.marks

        Dot {
            required property point modelData

            objectName: "touch mark"
            centre: screen.placeOf(modelData)
            width: Theme.margin
            color: screen.confirming ? Theme.good : Theme.warning
        }
    }

    ColumnLayout {
        x: (screen.calibrator.area.x + screen.calibrator.area.width / 2) * screen.width - width / 2
        y: (screen.calibrator.area.y + screen.calibrator.area.height / 2) * screen.height - height / 2
        width: Theme.dialogWidth + Theme.button
        spacing: Theme.margin
        rotation: App.wall.rotation

        Label {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.largeSize
            text: screen.confirming ? qsTr("Is touch right now?") : qsTr("Touch target %1 of 4").arg(screen.calibrator.touched + 1)
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: (screen.confirming ? qsTr("Touch anywhere: a green mark should appear under your finger.")
                   : screen.calibrator.retrying ? qsTr("Those touches did not fit. Please start again.")
                   : qsTr("An amber mark shows where the wall felt each touch."))
                  + "\n" + qsTr("In %1 s, touch goes back to how it was.").arg(screen.calibrator.secondsLeft)
        }

        // The buttons are off the centre lines, where a frame that is still flipped cannot hit Keep.
        RowLayout {
            spacing: Theme.button
            opacity: screen.confirming ? 1 : 0
            enabled: screen.confirming

            Button {
                objectName: "retry"
                Layout.fillWidth: true
                implicitHeight: Theme.key
                text: qsTr("Try again")
                onClicked: screen.calibrator.retry()
            }

            Button {
                objectName: "keep"
                Layout.fillWidth: true
                implicitHeight: Theme.key
                text: qsTr("Keep it")
                primary: true
                onClicked: screen.calibrator.keep()
            }
        }
    }
}
