import QtQuick
import QtQuick.Layouts
import Gravwall

// Covers the wall while its glass is cleaned. It is dark, so that smears show.
Rectangle {
    color: Theme.veil

    ColumnLayout {
        anchors.centerIn: parent
        spacing: Theme.margin

        Label {
            Layout.alignment: Qt.AlignHCenter
            text: Math.floor(App.access.secondsLeft / 60) + ":" + String(App.access.secondsLeft % 60).padStart(2, "0")
            font.pixelSize: Theme.hugeSize
            font.weight: Font.Light
        }

        Label {
            text: qsTr("Touches are ignored while the glass is cleaned")
            font.pixelSize: Theme.titleSize
            color: Theme.quietText
        }

        // This button must be held still, which a finger does and a cloth does not.
        Rectangle {
            id: finish

            objectName: "finish cleaning"
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: Theme.dialogWidth
            implicitHeight: Theme.key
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
