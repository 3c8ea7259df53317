pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Thumbnails of what is on a USB drive, in the wall's own folder, and built in.
ColumnLayout {
    id: chooser

    required property PlacedItem placed
    // Only a picture can be a folder.
    readonly property var entries: Array.from(App.pictures.entries).filter(entry => entry.count === 0 || !placed.isObstacle)
    property string complaint

    signal finished

    spacing: 0

    Timer {
        interval: 2 * Theme.slow
        running: true
        repeat: true
        triggeredOnStart: true
        onTriggered: App.pictures.look()
    }

    Connections {
        function onChosen(fault: string): void {
            chooser.complaint = fault;
            if (!fault)
                chooser.finished();
        }

        target: App.pictures
    }

    // A plain Grid, since the tiles keep their size on a page that is not full.
    Grid {
        id: grid

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: 0
        columns: 4
        rows: 3
        spacing: Theme.gap
        enabled: !App.pictures.taking

        Repeater {
            model: chooser.entries.slice(pager.first, pager.first + pager.shown)

            Button {
                id: tile

                required property pictureEntry modelData
                readonly property string place: modelData.onUsbDrive ? qsTr("USB stick") : modelData.builtIn ? qsTr("Built in") : qsTr("On the wall")

                objectName: (modelData.onUsbDrive ? "stick " : modelData.builtIn ? "built-in " : "own ") + modelData.name
                width: (grid.width + Theme.gap) / grid.columns - Theme.gap
                height: grid.height / grid.rows - Theme.gap
                chosen: !modelData.onUsbDrive && modelData.name === chooser.placed.file
                onClicked: App.pictures.choose(modelData, chooser.placed)

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    spacing: 0

                    Thumbnail {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        source: tile.modelData.thumbnail
                    }

                    Label {
                        Layout.fillWidth: true
                        topPadding: Theme.gap
                        text: tile.modelData.name
                        font.pixelSize: Theme.smallSize
                        font.weight: Font.DemiBold
                        elide: Text.ElideMiddle
                    }

                    Label {
                        Layout.fillWidth: true
                        text: tile.modelData.count > 0 ? qsTr("%1 in turn").arg(tile.modelData.count) : tile.place
                        font.pixelSize: Theme.smallSize
                        color: tile.modelData.onUsbDrive ? Theme.accent : Theme.quietText
                    }
                }
            }
        }
    }

    Paragraph {
        objectName: "about pictures"
        Layout.preferredHeight: Theme.key
        verticalAlignment: Text.AlignVCenter
        color: chooser.complaint && !App.pictures.taking ? Theme.warning : Theme.quietText
        text: App.pictures.taking ? qsTr("Reading it. Leave any stick plugged in…")
            : chooser.complaint || qsTr("Plug in a USB stick to see its PNG, JPEG, WebP and SVG files. The one that you choose is copied to the wall.")
    }

    RowLayout {
        Pager {
            id: pager

            count: chooser.entries.length
            perPage: grid.rows * grid.columns
        }

        Item { Layout.fillWidth: true }

        Button {
            objectName: "stop choosing"
            text: qsTr("Back")
            onClicked: chooser.finished()
        }
    }
}
