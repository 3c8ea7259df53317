pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Item {
    id: page

    required property Dialogs dialogs
    readonly property var entries: App.presets.entries
    // The one last tapped, which Rename and Delete act on.
    property int picked: -1
    property bool withIdle: false
    readonly property bool pickedIsOwn: picked >= 0 && picked < entries.length && !entries[picked].builtIn
    readonly property string description: entries.find(entry => entry.inUse)?.description ?? ""

    // Shows the preset of that name, or else the one in use, unless there is a fault, which it hands on.
    function reveal(name: string, fault: string): string {
        if (!fault) {
            picked = entries.findIndex(entry => entry.name === name.trim());
            pager.wanted = Math.floor((picked < 0 ? entries.findIndex(entry => entry.inUse) : picked) / pager.perPage);
        }
        return fault;
    }

    Component.onCompleted: reveal("", "")

    Grid {
        columns: 2
        spacing: Theme.gap

        Repeater {
            model: pager.shown

            Button {
                id: tile

                required property int index
                readonly property int place: pager.first + index
                readonly property var entry: page.entries[place] ?? { name: "", palette: "custom", pages: "", inUse: false, builtIn: true }
                readonly property real room: width - 2 * Theme.margin - (pick.visible ? pick.width : 0)

                objectName: "preset " + entry.name
                width: (page.width - Theme.gap) / 2
                height: Theme.key
                chosen: entry.inUse
                onClicked: {
                    page.picked = place;
                    App.presets.apply(place);
                }

                Label {
                    x: Theme.margin
                    y: Theme.gap
                    width: tile.room
                    text: tile.entry.name
                    font.weight: Font.DemiBold
                }

                Label {
                    objectName: "changes of " + tile.entry.name
                    anchors.verticalCenter: parent.verticalCenter
                    anchors.verticalCenterOffset: Theme.thickLine
                    x: Theme.margin
                    width: tile.room
                    text: tile.entry.pages || (tile.entry.inUse ? qsTr("In use") : qsTr("No change"))
                    font.pixelSize: Theme.smallSize
                    color: Theme.quietText
                }

                Swatch {
                    x: Theme.margin
                    y: tile.height - Theme.gap - Theme.line - height
                    width: tile.room
                    paletteName: tile.entry.palette
                }

                // Picks it for renaming or deleting, and leaves the settings alone.
                Button {
                    id: pick

                    objectName: "pick " + tile.entry.name
                    anchors.right: parent.right
                    width: Theme.target
                    height: tile.height
                    visible: !tile.entry.builtIn
                    text: qsTr("•••")
                    primary: tile.place === page.picked
                    onClicked: page.picked = tile.place
                }
            }
        }
    }

    Column {
        anchors.bottom: parent.bottom
        width: parent.width
        spacing: Theme.gap

        Pager {
            id: pager

            anchors.horizontalCenter: parent.horizontalCenter
            count: page.entries.length
            perPage: 12
        }

        Paragraph {
            objectName: "about presets"
            height: Theme.tile
            verticalAlignment: Text.AlignVCenter
            text: page.withIdle ? qsTr("A preset that you save now also holds the Idle page: Play alone, the invitation, refill and dimming.")
                : page.description && (!page.pickedIsOwn || page.entries[page.picked].inUse) ? page.description
                : !page.pickedIsOwn ? qsTr("Under each preset are the pages that it would change. Your own settings come back when you leave it; what you change meanwhile becomes your own.")
                : page.entries[page.picked].changes ? qsTr("It would change: %1.").arg(page.entries[page.picked].changes)
                : qsTr("Rename and Delete act on: %1").arg(page.entries[page.picked].name)
        }

        Row {
            spacing: Theme.gap

            Button {
                objectName: "save preset"
                width: page.width - idleToggle.width - 2 * Theme.button - 3 * Theme.gap
                text: qsTr("Save these settings")
                onClicked: page.dialogs.ask({
                    kind: Prompt.Text,
                    title: qsTr("Name the preset"),
                    hint: page.withIdle ? qsTr("It will hold the edges, the physics, the look, any picture or obstacle, and the idle behaviour.")
                                        : qsTr("It will hold the edges, the physics, the look, and any picture or obstacle. For the idle behaviour too, first tap With idle."),
                    acceptText: qsTr("Save"),
                    accept: name => page.reveal(name, App.presets.save(name, page.withIdle))
                })
            }

            Button {
                id: idleToggle

                objectName: "with idle"
                width: Theme.button + Theme.margin
                text: qsTr("%1 With idle").arg(page.withIdle ? "✓" : "+")
                chosen: page.withIdle
                onClicked: page.withIdle = !page.withIdle
            }

            Button {
                objectName: "rename preset"
                text: qsTr("Rename")
                enabled: page.pickedIsOwn
                onClicked: page.dialogs.ask({
                    kind: Prompt.Text,
                    title: qsTr("Rename the preset"),
                    hint: "",
                    entry: page.entries[page.picked].name,
                    accept: name => page.reveal(name, App.presets.rename(page.picked, name))
                })
            }

            Button {
                objectName: "delete preset"
                text: qsTr("Delete")
                dangerous: true
                enabled: page.pickedIsOwn
                onClicked: page.dialogs.ask({
                    kind: Prompt.Confirm,
                    title: qsTr("Delete this preset?"),
                    hint: page.entries[page.picked].name,
                    acceptText: qsTr("Delete"),
                    accept: () => page.reveal("", App.presets.remove(page.picked))
                })
            }
        }
    }
}
