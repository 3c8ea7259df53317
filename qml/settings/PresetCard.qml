import QtQuick
import QtQuick.Layouts
import Gravwall

// A preset's picture, name and description.
Button {
    id: card

    required property presetEntry entry
    property alias preview: picture.source

    objectName: "preset " + entry.name
    chosen: entry.inUse

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.bottomMargin: Theme.thickLine
        spacing: 0

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: card.implicitHeight - Theme.captionHeight
            color: Theme.black

            Label {
                anchors.centerIn: parent
                visible: picture.status === Image.Loading
                text: qsTr("Drawing…")
                font.pixelSize: Theme.tinySize
                color: Theme.mount
            }

            Image {
                id: picture

                objectName: status === Image.Ready ? "preview of " + card.entry.name : ""
                anchors.fill: parent
                fillMode: Image.PreserveAspectFit
                asynchronous: true
            }

            Rectangle {
                anchors.fill: badge
                visible: badge.visible
                color: Theme.accent
            }

            Label {
                id: badge

                objectName: "mark of " + card.entry.name
                visible: card.entry.inUse
                padding: Theme.gap / 2
                text: card.entry.scheduled ? qsTr("✓ On by the clock") : card.entry.forToday ? qsTr("✓ For today") : qsTr("✓ In use")
                font.pixelSize: Theme.tinySize
                font.weight: Font.DemiBold
                color: Theme.darkText
            }
        }

        Label {
            Layout.fillWidth: true
            topPadding: Theme.thickLine
            text: card.entry.name
            font.pixelSize: Theme.smallSize
            font.weight: Font.DemiBold
        }

        Paragraph {
            objectName: "line of " + card.entry.name
            Layout.fillHeight: true
            font.pixelSize: Theme.tinySize
            fontSizeMode: Text.Fit
            minimumPixelSize: 0.85 * Theme.tinySize
            text: card.entry.description || (card.entry.changes ? qsTr("Changes: %1").arg(card.entry.changes) : qsTr("As the wall is now."))
        }
    }
}
