pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Thumbnails of what is on a USB stick, in the wall's own folder, and built in.
Item {
    id: chooser

    required property PlacedItem placed
    // Only a picture can be a folder.
    readonly property var entries: Array.from(App.pictures.entries).map((entry, index) => Object.assign({ index: index }, entry))
        .filter(entry => entry.count === 0 || !placed.isObstacle)
    readonly property int columns: 4
    property string complaint

    signal finished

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

    Grid {
        columns: chooser.columns
        spacing: Theme.gap
        enabled: !App.pictures.taking

        Repeater {
            model: chooser.entries.slice(pager.first, pager.first + pager.shown)

            Button {
                id: tile

                required property var modelData
                readonly property string place: ({ stick: qsTr("USB stick"), own: qsTr("On the wall") })[modelData.place] ?? qsTr("Built in")

                objectName: modelData.place + " " + modelData.name
                width: (chooser.width + Theme.gap) / chooser.columns - Theme.gap
                height: footer.y / 3 - Theme.gap
                chosen: modelData.place !== "stick" && modelData.name === chooser.placed.file
                onClicked: App.pictures.choose(modelData.index, chooser.placed)

                Column {
                    x: Theme.gap
                    y: Theme.gap
                    width: tile.width - 2 * Theme.gap

                    Thumbnail {
                        width: parent.width
                        height: tile.height - Theme.target - Theme.gap
                        source: tile.modelData.thumbnail
                    }

                    Label {
                        width: parent.width
                        topPadding: Theme.gap
                        text: tile.modelData.name
                        font.pixelSize: Theme.smallSize
                        font.weight: Font.DemiBold
                        elide: Text.ElideMiddle
                    }

                    Label {
                        width: parent.width
                        text: tile.modelData.count > 0 ? qsTr("%1 in turn").arg(tile.modelData.count) : tile.place
                        font.pixelSize: Theme.smallSize
                        color: tile.modelData.place === "stick" ? Theme.accent : Theme.quietText
                    }
                }
            }
        }
    }

    Column {
        id: footer

        anchors.bottom: parent.bottom
        width: parent.width

        Paragraph {
            objectName: "about pictures"
            height: Theme.key
            verticalAlignment: Text.AlignVCenter
            color: chooser.complaint && !App.pictures.taking ? Theme.warning : Theme.quietText
            text: App.pictures.taking ? qsTr("Reading it. Leave any stick plugged in…")
                : chooser.complaint || qsTr("Plug in a USB stick to see its PNG, JPEG, WebP and SVG files. The one that you choose is copied to the wall.")
        }

        Item {
            width: parent.width
            height: Theme.target

            Pager {
                id: pager

                count: chooser.entries.length
                perPage: 3 * chooser.columns
            }

            Button {
                objectName: "stop choosing"
                anchors.right: parent.right
                text: qsTr("Back")
                onClicked: chooser.finished()
            }
        }
    }
}
