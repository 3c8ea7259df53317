pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A page made from the settings table: a tile for each setting, and the controls of the chosen one.
ColumnLayout {
    id: page

    required property list<SettingItem> settings
    required property Dialogs dialogs
    readonly property var usual: Array.from(settings).filter(setting => !setting.rare)
    readonly property var rare: Array.from(settings).filter(setting => setting.rare)
    property bool showsRare: false
    property SettingItem chosen: usual[0]
    property int columns: settings.length > 4 ? 3 : 2

    spacing: Theme.margin

    GridLayout {
        columns: page.columns
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: page.showsRare ? page.usual.concat(page.rare) : page.usual

            SettingTile {
                required property SettingItem modelData

                Layout.fillWidth: true
                setting: modelData
                chosen: modelData === page.chosen
                onClicked: page.chosen = modelData
            }
        }

        Button {
            objectName: "show rare"
            Layout.fillWidth: true
            implicitHeight: Theme.tile
            visible: page.rare.length > 0 && !page.showsRare
            text: qsTr("More…")
            flat: true
            border.color: Theme.outline
            border.width: Theme.line
            onClicked: page.showsRare = true

            Dot {
                centre: Qt.point(parent.width - Theme.margin, Theme.margin)
                visible: page.rare.some(setting => !setting.isDefault)
            }
        }
    }

    SettingEditor {
        Layout.fillWidth: true
        setting: page.chosen
        dialogs: page.dialogs
    }
}
