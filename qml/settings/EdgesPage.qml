pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// What happens at each edge of the screen.
ColumnLayout {
    id: page

    required property Dialogs dialogs
    // One of the four sides, or "all".
    property string side: "left"
    property bool prefersFriction: false
    readonly property EdgeItem edge: App.tuning.edge(side)
    readonly property SettingItem mode: edge.mode
    // The edge's entry of the modes, or undefined while the four edges differ.
    readonly property var about: Array.from(App.tuning.edgeModes).find(each => each.name === mode.text)
    // The numbers that have an effect in this mode.
    readonly property var constants: [about?.usesRestitution && edge.restitution, about?.usesFriction && edge.friction].filter(Boolean)
    readonly property SettingItem number: constants[prefersFriction ? constants.length - 1 : 0] ?? edge.friction

    spacing: Theme.gap
    onSideChanged: prefersFriction = false

    ScreenDiagram {
        Layout.fillWidth: true
        side: page.side
        onPicked: picked => page.side = picked
    }

    RowLayout {
        Layout.topMargin: Theme.gap
        spacing: Theme.gap
        enabled: !page.mode.locked

        Repeater {
            model: App.tuning.edgeModes

            ModeButton {
                required property edgeModeEntry modelData

                Layout.fillWidth: true
                mode: modelData
                caption: page.mode.displayOf(mode.name)
                chosen: page.mode.text === mode.name
                onClicked: {
                    page.prefersFriction = false;
                    page.mode.enter(mode.name);
                }
            }
        }
    }

    OriginNote {
        id: modeNote

        setting: page.mode
    }

    Paragraph {
        visible: !modeNote.visible
        Layout.preferredHeight: Theme.target
        verticalAlignment: Text.AlignVCenter
        text: page.about?.explanation ?? qsTr("The four edges differ. Pick one mode for them all.")
    }

    ColumnLayout {
        spacing: Theme.gap
        visible: page.constants.length > 0

        RowLayout {
            spacing: Theme.gap

            Repeater {
                model: page.constants

                SettingTile {
                    required property SettingItem modelData

                    Layout.fillWidth: true
                    setting: modelData
                    chosen: modelData === page.number
                    onClicked: page.prefersFriction = modelData === page.edge.friction
                }
            }

            Button {
                objectName: "reset"
                implicitHeight: Theme.tile
                text: qsTr("Reset")
                enabled: !page.number.isDefault && !page.number.locked
                onClicked: page.number.reset()
            }
        }

        NumberControl {
            setting: page.number
            dialogs: page.dialogs
        }

        OriginNote {
            id: numberNote

            setting: page.number
        }

        Paragraph {
            visible: !numberNote.visible
            text: page.number.help
        }
    }
}
