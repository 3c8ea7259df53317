pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Column {
    id: page

    required property Dialogs dialogs
    // One of the four sides, or "all".
    property string side: "left"
    property string constant: "friction"
    readonly property SettingItem mode: App.tuning.item("edges." + side + ".mode")
    // Only those that act in this mode.
    readonly property var constants: ({ sticky: ["friction"], bounce: ["restitution", "friction"] })[mode.text] ?? []
    readonly property string shownConstant: constants.includes(constant) ? constant : "friction"
    readonly property SettingItem number: App.tuning.item("edges." + side + "." + shownConstant)
    readonly property var explanations: ({
            sticky: qsTr("Particles stop, slide along the edge and gather in the corners. A hand peels them off."),
            bounce: qsTr("Particles bounce back into the room."),
            wrap: qsTr("Particles leave here and come in at the opposite side."),
            open: qsTr("Particles fly out of sight, and can be pulled back."),
            respawn: qsTr("Particles vanish here and start again, at rest, anywhere on the screen.")
        })

    spacing: Theme.gap
    onSideChanged: constant = "restitution"

    ScreenDiagram {
        width: parent.width
        side: page.side
        onPicked: picked => page.side = picked
    }

    Row {
        spacing: Theme.gap
        topPadding: Theme.gap
        enabled: !page.mode.locked

        Repeater {
            model: page.mode.choices

            ModeButton {
                required property string modelData

                width: (page.width + Theme.gap) / 5 - Theme.gap
                mode: modelData
                caption: page.mode.displayOf(modelData)
                chosen: page.mode.text === modelData
                onClicked: {
                    page.constant = "restitution";
                    page.mode.enter(modelData);
                }
            }
        }
    }

    OriginNote {
        id: modeNote

        width: parent.width
        setting: page.mode
    }

    Paragraph {
        visible: !modeNote.visible
        height: Theme.target
        verticalAlignment: Text.AlignVCenter
        text: (page.explanations[page.mode.text] ?? qsTr("The four edges differ. Pick one mode for them all."))
              
    }

    Column {
        id: numberControls

        width: parent.width
        spacing: Theme.gap
        visible: page.constants.length > 0

        Row {
            spacing: Theme.gap

            Repeater {
                model: page.constants

                SettingTile {
                    required property string modelData

                    width: (page.width - reset.width) / page.constants.length - Theme.gap
                    setting: App.tuning.item("edges." + page.side + "." + modelData)
                    chosen: modelData === page.shownConstant
                    onClicked: page.constant = modelData
                }
            }

            Button {
                id: reset

                objectName: "reset"
                height: Theme.tile
                text: qsTr("Reset")
                enabled: !page.number.isDefault && !page.number.locked
                onClicked: page.number.reset()
            }
        }

        NumberControl {
            width: parent.width
            setting: page.number
            dialogs: page.dialogs
        }

        OriginNote {
            id: numberNote

            width: parent.width
            setting: page.number
        }

        Paragraph {
            visible: !numberNote.visible
            text: page.number.help
        }
    }
}
