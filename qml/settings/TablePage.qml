pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A page made from the settings table: a tile for each setting, and the controls of the chosen one.
Column {
    id: page

    required property var settings
    required property Dialogs dialogs
    property bool showsClock: false
    property SettingItem chosen: settings[0]
    property int columns: settings.length > 6 ? 3 : 2

    // The list is empty for a moment when the operator leaves for a page of another kind.
    onSettingsChanged: chosen = settings[0] ?? chosen

    spacing: Theme.margin

    When {
        shown: page.showsClock

        WallClock {
            width: page.width
        }
    }

    Grid {
        columns: page.columns
        spacing: Theme.gap

        Repeater {
            model: page.settings

            SettingTile {
                required property SettingItem modelData

                width: (page.width + Theme.gap) / page.columns - Theme.gap
                setting: modelData
                chosen: modelData === page.chosen
                onClicked: page.chosen = modelData
            }
        }
    }

    SettingEditor {
        width: page.width
        setting: page.chosen
        dialogs: page.dialogs
    }
}
