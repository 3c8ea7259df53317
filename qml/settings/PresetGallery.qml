pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The presets, a page at a time.
ColumnLayout {
    id: gallery

    readonly property list<presetEntry> entries: App.presets.entries
    property alias columns: cards.columns
    property int rows: 3
    property real cardHeight: Theme.presetHeight
    // Leaves out the first entry, which stands for the operator's own settings.
    property bool presetsOnly: false
    // The operator's own presets get a button, which picks one and leaves the settings alone.
    property bool picksOwn: false
    property int picked: -1
    readonly property int skipped: presetsOnly ? 1 : 0

    // `place` is the index of the entry that was tapped.
    signal tapped(place: int)

    // Turns to the page with that entry, or with the one in use if `place` is negative.
    function turnTo(place: int): void {
        const wanted = place < 0 ? Array.from(entries).findIndex(entry => entry.inUse) : place;
        pager.wanted = Math.floor(Math.max(wanted - skipped, 0) / pager.perPage);
    }

    spacing: Theme.gap
    Component.onCompleted: turnTo(-1)

    GridLayout {
        id: cards

        columns: 3
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        // The cards that the last page has no use for keep their places, unseen.
        Repeater {
            model: pager.perPage

            PresetCard {
                id: card

                required property int index
                readonly property int place: gallery.skipped + pager.first + index

                Layout.fillWidth: true
                implicitHeight: gallery.cardHeight
                enabled: place < gallery.entries.length
                opacity: enabled ? 1 : 0
                entry: gallery.entries[Math.min(place, gallery.entries.length - 1)]
                // Reading the entries makes this binding follow the settings.
                preview: place < gallery.entries.length ? App.presets.previewOf(place) : ""
                onClicked: gallery.tapped(place)

                Button {
                    objectName: "pick " + card.entry.name
                    anchors.right: parent.right
                    implicitWidth: Theme.target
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

        Layout.alignment: Qt.AlignRight
        count: gallery.entries.length - gallery.skipped
        perPage: gallery.columns * gallery.rows
    }
}
