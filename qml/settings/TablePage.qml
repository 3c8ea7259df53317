pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A page made from the settings table: a tile for each setting, and the controls of the chosen one.
Column {
    id: page

    required property var keys
    required property Dialogs dialogs
    property string chosenKey
    readonly property string shownKey: keys.includes(chosenKey) ? chosenKey : keys[0] ?? "gravity.strength"
    readonly property int columns: keys.length > 6 ? 3 : 2

    spacing: Theme.margin

    Grid {
        columns: page.columns
        spacing: Theme.gap

        Repeater {
            model: page.keys

            SettingTile {
                required property string modelData

                width: (page.width + Theme.gap) / page.columns - Theme.gap
                setting: App.tuning.item(modelData)
                chosen: modelData === page.shownKey
                onClicked: page.chosenKey = modelData
            }
        }
    }

    SettingEditor {
        width: page.width
        setting: App.tuning.item(page.shownKey)
        dialogs: page.dialogs
    }
}
