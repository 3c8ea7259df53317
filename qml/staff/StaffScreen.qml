import QtQuick
import Gravwall

// The one page that the staff's PIN opens.
Item {
    id: screen

    Card {
        id: card

        readonly property var advice: today.status.advice
        readonly property real room: width - 2 * Theme.margin

        objectName: "panel"
        x: App.wall.knocksOnRight ? screen.width - width - 2 * Theme.margin : 2 * Theme.margin
        y: Math.min(0.6 * screen.height - height / 2, screen.height - height - Theme.margin)
        width: Theme.panelWidth
        height: Theme.panelHeight

        Column {
            x: Theme.margin
            y: Theme.margin
            spacing: Theme.gap

            Row {
                Label {
                    width: card.room - Theme.button
                    height: Theme.target
                    text: qsTr("Looking after %1").arg(today.status.host)
                    font.pixelSize: Theme.titleSize
                    font.weight: Font.DemiBold
                }

                Button {
                    objectName: "done"
                    text: qsTr("Done")
                    primary: true
                    onClicked: App.access.close()
                }
            }

            Rectangle {
                width: card.room
                height: Theme.target
                radius: Theme.radius
                color: Theme.well

                Paragraph {
                    objectName: "advice"
                    x: Theme.margin
                    width: (faults.visible ? faults.x : parent.width) - x
                    height: parent.height
                    verticalAlignment: Text.AlignVCenter
                    color: faults.count > 0 ? Theme.warning : Theme.good
                    text: card.advice[faults.first] ?? qsTr("All is well.")
                }

                Pager {
                    id: faults

                    anchors.right: parent.right
                    count: card.advice.length
                    perPage: 1
                }
            }

            TodayControls {
                id: today

                width: card.room
                columns: 4
                dialogs: questions
            }
        }

        PresetGallery {
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin
            x: Theme.margin
            width: card.room
            columns: 4
            rows: 2
            cardHeight: Theme.presetHeight - Theme.margin
            onTapped: place => App.presets.apply(place)
        }

        Label {
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin
            x: Theme.margin
            height: Theme.target
            text: qsTr("Tap a picture to change the look for today.")
            color: Theme.quietText
        }

        Dialogs {
            id: questions

            anchors.fill: parent
        }

        ClosingWarning {
            anchors.fill: parent
        }
    }
}
