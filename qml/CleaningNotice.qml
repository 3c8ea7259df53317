import QtQuick
import Gravwall

// Dark, so that smears show.
Rectangle {
    color: Theme.veil

    Column {
        anchors.centerIn: parent
        spacing: Theme.margin

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: Math.floor(App.access.secondsLeft / 60) + ":" + String(App.access.secondsLeft % 60).padStart(2, "0")
            font.pixelSize: Theme.hugeSize
            font.weight: Font.Light
        }

        Label {
            text: qsTr("Touches are ignored while the glass is cleaned")
            font.pixelSize: Theme.titleSize
            color: Theme.quietText
        }

        // A cloth passes over it, and only a finger stays.
        Rectangle {
            id: finish

            objectName: "finish cleaning"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.dialogWidth
            height: Theme.key
            radius: Theme.radius
            color: Theme.raised

            Rectangle {
                height: finish.height
                radius: finish.radius
                color: Theme.chosen
                visible: touch.down

                NumberAnimation on width {
                    running: touch.down
                    from: 0
                    to: finish.width
                    duration: hold.interval
                }
            }

            Label {
                anchors.centerIn: parent
                text: qsTr("Hold here to finish early")
                font.pixelSize: Theme.titleSize
            }

            Touchable {
                id: touch

                property point start

                onBegan: (x, y) => touch.start = Qt.point(x, y)
                onMoved: (x, y) => {
                    if (Math.hypot(x - touch.start.x, y - touch.start.y) > Theme.knob)
                        touch.finger = -1;
                }
            }

            Timer {
                id: hold

                interval: 2 * Theme.slow
                running: touch.down
                onTriggered: App.access.close()
            }
        }
    }
}
