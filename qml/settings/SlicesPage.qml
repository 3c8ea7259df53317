pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A map of the screen with its slices, the test pattern, and the recipes that work the slices out.
ColumnLayout {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem setting: App.tuning.item("display.slices")
    readonly property var about: App.canvas.about
    readonly property var recipes: Array.from(about.recipes)
    property int chosen: Math.max(recipes.findIndex(each => each.in_force), 0)
    readonly property var recipe: recipes[chosen]
    // The numbers that were typed and are not in force yet, by name.
    property var typed: ({})
    property string complaint

    function numberOf(field: var): string {
        return String(typed[field.name] ?? field.value);
    }

    function askFor(field: var): void {
        dialogs.ask({
            kind: Prompt.Number,
            title: field.label,
            hint: qsTr("Enter %1.").arg(field.allowed),
            entry: numberOf(field),
            accept: text => {
                page.typed = Object.assign({}, page.typed, { [field.name]: text });
                return "";
            }
        });
    }

    function follow(): void {
        const numbers = {};
        for (const field of recipe.fields)
            numbers[field.name] = numberOf(field);
        complaint = App.canvas.follow(recipe.name, numbers);
    }

    spacing: Theme.gap

    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.presetHeight

        Rectangle {
            id: map

            readonly property real zoom: Math.min(parent.width / page.about.window[0], parent.height / page.about.window[1])

            anchors.centerIn: parent
            width: zoom * page.about.window[0]
            height: zoom * page.about.window[1]
            color: Theme.black
            border.color: Theme.outline

            Repeater {
                model: App.canvas.count

                Rectangle {
                    id: slice

                    required property int index
                    readonly property rect to: App.canvas.targets[index] ?? Qt.rect(0, 0, 0, 0)

                    x: to.x * map.zoom
                    y: to.y * map.zoom
                    width: to.width * map.zoom
                    height: to.height * map.zoom
                    color: Theme.raised
                    border.color: Theme.sliceInks[index % Theme.sliceInks.length]
                    border.width: Theme.thickLine

                    Label {
                        anchors.centerIn: parent
                        visible: slice.height > height
                        text: slice.index + 1
                        color: slice.border.color
                    }
                }
            }
        }
    }

    RowLayout {
        Layout.bottomMargin: Theme.gap
        spacing: Theme.gap

        Paragraph {
            objectName: "about canvas"
            color: page.about.fault ? Theme.warning : Theme.text
            text: page.about.fault || page.about.summary
        }

        Button {
            objectName: "test pattern"
            implicitWidth: Theme.dialogWidth / 2
            chosen: App.canvas.patternSeconds > 0
            text: chosen ? qsTr("End the pattern") : qsTr("Test pattern")
            onClicked: page.complaint = App.canvas.showPattern(!chosen)
        }
    }

    RowLayout {
        spacing: Theme.gap

        Repeater {
            model: page.recipes.length

            Button {
                required property int index

                objectName: "recipe " + page.recipes[index].name
                Layout.fillWidth: true
                text: page.recipes[index].title
                chosen: index === page.chosen
                onClicked: {
                    page.chosen = index;
                    page.complaint = "";
                }
            }
        }
    }

    Paragraph {
        Layout.preferredHeight: Theme.tile
        verticalAlignment: Text.AlignVCenter
        text: page.recipe.help
    }

    Row {
        id: numbers

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: Theme.target
        spacing: Theme.gap

        Repeater {
            model: page.recipe.fields.length

            Button {
                required property int index
                readonly property var field: page.recipe.fields[index] ?? {}

                objectName: "number " + field.name
                width: (numbers.width + Theme.gap) / Math.max(page.recipe.fields.length, 1) - Theme.gap
                text: `${field.label}: ${page.numberOf(field)}`
                onClicked: page.askFor(field)
            }
        }
    }

    RowLayout {
        enabled: !page.setting.locked
        spacing: Theme.gap

        Button {
            objectName: "type slices"
            implicitWidth: Theme.dialogWidth / 2
            text: qsTr("Type a list…")
            onClicked: page.dialogs.edit(page.setting)
        }

        Button {
            objectName: "follow recipe"
            Layout.fillWidth: true
            text: qsTr("Use this")
            primary: true
            onClicked: page.follow()
        }
    }

    Paragraph {
        objectName: "complaint"
        visible: text !== ""
        color: Theme.warning
        text: page.complaint
    }

    OriginNote {
        setting: page.setting
    }
}
