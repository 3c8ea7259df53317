pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The presets, a page at a time.
Column {
    id: gallery

    readonly property var entries: App.presets.entries
    property int columns: 3
    property int rows: 3
    property real cardHeight: Theme.presetHeight
    // Leaves out the first entry, which is no preset.
    property bool presetsOnly: false
    // The operator's own presets get a button, which picks one and leaves the settings alone.
    property bool picksOwn: false
    property int picked: -1
    readonly property int skipped: presetsOnly ? 1 : 0

    // With the entry's index.
    signal tapped(place: int)

    function turnTo(place: int): void {
        pager.wanted = Math.floor(Math.max(place - skipped, 0) / pager.perPage);
    }

    spacing: Theme.gap
    Component.onCompleted: turnTo(entries.findIndex(entry => entry.inUse))

    Grid {
        height: gallery.rows * (gallery.cardHeight + Theme.gap) - Theme.gap
        columns: gallery.columns
        spacing: Theme.gap

        Repeater {
            model: pager.shown

            PresetCard {
                id: card

                required property int index
                readonly property int place: gallery.skipped + pager.first + index

                width: (gallery.width + Theme.gap) / gallery.columns - Theme.gap
                height: gallery.cardHeight
                entry: gallery.entries[place] ?? { name: "", description: "", changes: "", inUse: false, builtIn: true }
                // Naming the entry makes this follow the settings.
                preview: entry.name ? App.presets.previewOf(place) : ""
                chosen: entry.inUse
                onClicked: gallery.tapped(place)

                Button {
                    objectName: "pick " + card.entry.name
                    anchors.right: parent.right
                    width: Theme.target
                    visible: gallery.picksOwn && !card.entry.builtIn
                    text: qsTr("•••")
                    primary: card.place === gallery.picked
                    onClicked: gallery.picked = card.place
                }
            }
        }
    }

    Pager {
        id: pager

        anchors.right: parent.right
        count: gallery.entries.length - gallery.skipped
        perPage: gallery.columns * gallery.rows
    }
}
