import QtQuick
import Gravwall

// A preset's picture, name and line.
Button {
    id: card

    // One of App.presets.entries.
    required property var entry
    property alias preview: picture.source

    objectName: "preset " + entry.name

    Rectangle {
        id: frame

        x: Theme.gap
        y: Theme.gap
        width: card.width - 2 * Theme.gap
        height: card.height - Theme.captionHeight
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
            fillMode: Image.PreserveAspectCrop
            asynchronous: true
        }

        Rectangle {
            width: badge.width
            height: badge.height
            visible: card.entry.inUse
            color: Theme.accent

            Label {
                id: badge

                objectName: "mark of " + card.entry.name
                padding: Theme.gap / 2
                text: card.entry.scheduled ? qsTr("✓ On by the clock") : card.entry.forToday ? qsTr("✓ For today") : qsTr("✓ In use")
                font.pixelSize: Theme.tinySize
                font.weight: Font.DemiBold
                color: Theme.darkText
            }
        }
    }

    Label {
        id: name

        anchors.top: frame.bottom
        anchors.topMargin: Theme.thickLine
        x: frame.x
        width: frame.width
        text: card.entry.name
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
    }

    Paragraph {
        objectName: "line of " + card.entry.name
        anchors.top: name.bottom
        x: frame.x
        width: frame.width
        height: card.height - y - Theme.thickLine
        font.pixelSize: Theme.tinySize
        fontSizeMode: Text.Fit
        minimumPixelSize: 0.85 * Theme.tinySize
        text: card.entry.description || (card.entry.changes ? qsTr("Changes: %1").arg(card.entry.changes) : qsTr("As the wall is now."))
    }
}
