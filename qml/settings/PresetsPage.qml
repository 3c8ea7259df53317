import QtQuick
import QtQuick.Layouts
import Gravwall

// The gallery of presets, and the buttons that save, update, rename and delete the operator's own.
ColumnLayout {
    id: page

    required property Dialogs dialogs
    readonly property var entries: Array.from(gallery.entries)
    // The entry that was last tapped, which Update, Rename and Delete act on.
    readonly property var picked: entries[gallery.picked]
    readonly property bool pickedIsOwn: picked !== undefined && !picked.builtIn
    readonly property real narrowButton: Theme.button - Theme.gap * 1.5
    property bool withIdle: false

    // Unless there is a fault, turns to the preset of that name, or else to the one in use. Returns the fault.
    function reveal(name: string, fault: string): string {
        if (!fault) {
            gallery.picked = entries.findIndex(entry => entry.name === name.trim());
            gallery.turnTo(gallery.picked);
        }
        return fault;
    }

    spacing: Theme.gap

    // The paragraph lies beside the gallery's pager.
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        PresetGallery {
            id: gallery

            width: parent.width
            picksOwn: true
            onTapped: place => {
                gallery.picked = place;
                App.presets.apply(place);
            }
        }

        Paragraph {
            objectName: "about presets"
            y: gallery.rows * (Theme.presetHeight + Theme.gap)
            width: Theme.dialogWidth
            height: parent.height - y
            text: page.withIdle ? qsTr("A preset that you save now also holds the idle behaviour: Play alone, the invitation, refill and dimming.")
                : page.pickedIsOwn && page.picked.changes ? qsTr("It would change: %1.").arg(page.picked.changes)
                : page.pickedIsOwn ? qsTr("Update, Rename and Delete act on: %1").arg(page.picked.name)
                : page.entries.some(entry => entry.scheduled) ? qsTr("The schedule has brought this preset. One that you tap becomes the usual one, and also overrules the schedule for today.")
                : qsTr("A preset lies over your own settings, which come back when you leave it. What you change meanwhile becomes your own.")
        }
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "save preset"
            Layout.fillWidth: true
            text: qsTr("Save as new")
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
            objectName: "with idle"
            implicitWidth: Theme.button + Theme.margin
            text: qsTr("%1 With idle").arg(page.withIdle ? "✓" : "+")
            chosen: page.withIdle
            onClicked: page.withIdle = !page.withIdle
        }

        Button {
            objectName: "update preset"
            implicitWidth: page.narrowButton
            text: qsTr("Update")
            enabled: page.pickedIsOwn
            onClicked: {
                const withIdle = page.withIdle || page.picked.hasIdle;
                page.dialogs.ask({
                    kind: Prompt.Confirm,
                    title: qsTr("Update this preset?"),
                    hint: (withIdle ? qsTr("%1 will hold the settings as they are now, with the idle behaviour. This cannot be undone.")
                                    : qsTr("%1 will hold the settings as they are now. This cannot be undone.")).arg(page.picked.name),
                    acceptText: qsTr("Update"),
                    accept: () => App.presets.update(gallery.picked, withIdle)
                });
            }
        }

        Button {
            objectName: "rename preset"
            implicitWidth: page.narrowButton
            text: qsTr("Rename")
            enabled: page.pickedIsOwn
            onClicked: page.dialogs.ask({
                kind: Prompt.Text,
                title: qsTr("Rename the preset"),
                hint: "",
                entry: page.picked.name,
                accept: name => page.reveal(name, App.presets.rename(gallery.picked, name))
            })
        }

        Button {
            objectName: "delete preset"
            implicitWidth: page.narrowButton
            text: qsTr("Delete")
            dangerous: true
            enabled: page.pickedIsOwn
            onClicked: page.dialogs.ask({
                kind: Prompt.Confirm,
                title: qsTr("Delete this preset?"),
                hint: page.picked.name,
                acceptText: qsTr("Delete"),
                accept: () => page.reveal("", App.presets.remove(gallery.picked))
            })
        }
    }
}
