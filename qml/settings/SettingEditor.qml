pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The controls of one setting, whatever its kind.
Rectangle {
    id: editor

    required property SettingItem setting
    required property Dialogs dialogs
    property string complaint

    onSettingChanged: complaint = ""
    height: content.height + 2 * Theme.margin
    radius: Theme.radius
    color: Theme.well

    Column {
        id: content

        x: Theme.margin
        y: Theme.margin
        width: editor.width - 2 * Theme.margin
        spacing: Theme.gap

        Row {
            spacing: Theme.gap

            Label {
                width: content.width - reset.width - Theme.gap
                height: Theme.target
                text: editor.setting.label
                font.pixelSize: Theme.titleSize
                font.weight: Font.DemiBold
            }

            Button {
                id: reset

                objectName: "reset"
                text: qsTr("Reset")
                enabled: !editor.setting.isDefault && !editor.setting.locked
                onClicked: editor.setting.reset()
            }
        }

        Paragraph {
            text: editor.setting.help
            bottomPadding: Theme.gap
        }

        NumberControl {
            width: parent.width
            visible: editor.setting.control === "number"
            setting: editor.setting
            dialogs: editor.dialogs
        }

        ChoiceControl {
            width: parent.width
            visible: editor.setting.control === "choice"
            setting: editor.setting
            onAnswered: complaint => editor.complaint = complaint
        }

        When {
            shown: editor.setting.control === "screen"

            ScreenControl {
                width: content.width
                setting: editor.setting
            }
        }

        Paragraph {
            objectName: "complaint"
            visible: text !== ""
            color: Theme.warning
            text: editor.complaint
        }

        Button {
            objectName: "edit"
            width: parent.width
            visible: editor.setting.control === "text"
            enabled: !editor.setting.locked
            text: editor.setting.text || qsTr("Tap to type")
            onClicked: editor.dialogs.edit(editor.setting)
        }

        Paragraph {
            objectName: "remark"
            visible: text !== ""
            color: Theme.warning
            text: editor.setting.remark
        }

        Paragraph {
            objectName: "awaits restart"
            visible: editor.setting.awaitsRestart
            color: Theme.warning
            text: qsTr("Saved. The wall changes over when it next starts.")
        }

        OriginNote {
            width: parent.width
            setting: editor.setting
        }
    }
}
