import QtQuick
import QtQuick.Layouts
import Gravwall

// The one page that the staff's PIN opens.
Item {
    id: screen

    Card {
        objectName: "panel"
        x: App.wall.knocksOnRight ? screen.width - width - 2 * Theme.margin : 2 * Theme.margin
        y: Math.min(0.6 * screen.height - height / 2, screen.height - height - Theme.margin)
        width: Theme.panelWidth
        height: Theme.panelHeight

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.margin
            spacing: Theme.gap

            RowLayout {
                Label {
                    Layout.fillWidth: true
                    text: qsTr("Looking after %1").arg(App.status.now.host)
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
                Layout.fillWidth: true
                implicitHeight: Theme.target
                radius: Theme.radius
                color: Theme.well

                Paragraph {
                    objectName: "advice"
                    x: Theme.margin
                    width: (faults.visible ? faults.x : parent.width) - x
                    height: parent.height
                    verticalAlignment: Text.AlignVCenter
                    color: faults.count > 0 ? Theme.warning : Theme.good
                    text: App.status.now.advice[faults.first] ?? qsTr("All is well.")
                }

                Pager {
                    id: faults

                    anchors.right: parent.right
                    count: App.status.now.advice.length
                    perPage: 1
                }
            }

            TodayControls {
                Layout.fillWidth: true
                Layout.fillHeight: true
                columns: 4
                dialogs: questions
            }

            PresetGallery {
                Layout.fillHeight: false
                Layout.fillWidth: true
                columns: 4
                rows: 2
                cardHeight: Theme.presetHeight - Theme.margin
                onTapped: place => App.presets.apply(place)
            }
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
