pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The palettes, and the house colours that make up the custom one.
ColumnLayout {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem palettes: App.tuning.item("look.palette")
    readonly property SettingItem own: App.tuning.item("look.colours")
    readonly property var colours: Array.from(App.tuning.ownColours)
    readonly property SettingItem colourBy: App.tuning.item("look.colour_by")
    readonly property bool hiddenByPicture: App.picture.file !== "" && colourBy.text === "home"
    readonly property int most: 16
    property int wanted: 0
    readonly property int current: Math.min(wanted, colours.length - 1)

    // Replaces `count` colours, from the current one on, with those in `added`.
    function splice(count: int, added: var, continues: bool): string {
        return App.tuning.setOwnColours(colours.slice(0, current).concat(added, colours.slice(current + count)), continues);
    }

    // Swaps the current colour with its neighbour on that side, -1 or 1. It stays the current one.
    function move(side: int): void {
        const to = current + side;
        const moved = colours.map((each, index) => index === to ? colours[current] : index === current ? colours[to] : each);
        if (App.tuning.setOwnColours(moved, false) === "")
            wanted = to;
    }

    spacing: Theme.gap

    ChoiceControl {
        setting: page.palettes
    }

    OriginNote {
        id: note

        setting: page.own.locked || (page.own.overridesFile && !page.palettes.locked) ? page.own : page.palettes
    }

    Button {
        objectName: "use palette"
        Layout.fillWidth: true
        visible: page.hiddenByPicture && !note.visible
        enabled: !page.colourBy.locked
        text: qsTr("The picture's own colours are on show. Tap to use these instead.")
        textSize: Theme.smallSize
        primary: true
        onClicked: page.colourBy.enter("hand")
    }

    Paragraph {
        visible: !note.visible && !page.hiddenByPicture
        Layout.preferredHeight: Theme.target
        verticalAlignment: Text.AlignBottom
        text: qsTr("Your house colours, for the sky and the hands. Changing one chooses Custom.")
    }

    ColumnLayout {
        enabled: !page.own.locked
        spacing: Theme.gap

        Swatch {
            Layout.fillWidth: true
            implicitHeight: Theme.knob
            paletteName: "custom"
        }

        GridLayout {
            columns: page.colours.length > page.most / 2 ? page.most / 2 : page.colours.length
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: page.colours.length

                Button {
                    id: stop

                    required property int index

                    objectName: "colour " + index
                    Layout.fillWidth: true
                    chosen: index === page.current
                    onClicked: page.wanted = index

                    Rectangle {
                        anchors.fill: parent
                        anchors.margins: stop.chosen ? Theme.gap : Theme.radius
                        radius: Theme.gap
                        color: page.colours[stop.index] ?? Theme.clear
                    }
                }
            }
        }

        ColourPicker {
            colour: page.colours[page.current]
            onPicked: (colour, continues) => page.splice(1, [colour], continues)
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "type colour"
                Layout.fillWidth: true
                implicitWidth: Theme.button + Theme.knob
                text: qsTr("Type: %1").arg(page.colours[page.current])
                onClicked: page.dialogs.ask({
                    kind: Prompt.Colour,
                    title: qsTr("Type the colour"),
                    hint: qsTr("A code is like #ff8800. With letters, it may also be like orange or rgb(255, 136, 0)."),
                    entry: page.colours[page.current],
                    accept: text => page.splice(1, [text], false)
                })
            }

            Button {
                objectName: "add colour"
                Layout.fillWidth: true
                implicitWidth: Theme.pictogram
                text: qsTr("Add")
                enabled: page.colours.length < page.most
                onClicked: {
                    page.splice(0, [page.colours[page.current]], false);
                    page.wanted = page.current + 1;
                }
            }

            Button {
                objectName: "remove colour"
                Layout.fillWidth: true
                implicitWidth: Theme.pictogram
                text: qsTr("Remove")
                enabled: page.colours.length > 1
                onClicked: page.splice(1, [], false)
            }

            Button {
                objectName: "move colour left"
                Layout.fillWidth: true
                implicitWidth: Theme.pictogram
                text: qsTr("← Move")
                enabled: page.current > 0
                onClicked: page.move(-1)
            }

            Button {
                objectName: "move colour right"
                Layout.fillWidth: true
                implicitWidth: Theme.pictogram
                text: qsTr("Move →")
                enabled: page.current < page.colours.length - 1
                onClicked: page.move(1)
            }
        }
    }
}
