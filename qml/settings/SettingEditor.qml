pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The controls of one setting, whatever its kind.
Rectangle {
    id: editor

    required property SettingItem setting
    required property Dialogs dialogs
    property string complaint

    onSettingChanged: complaint = ""
    implicitHeight: content.implicitHeight + 2 * Theme.margin
    radius: Theme.radius
    color: Theme.well

    ColumnLayout {
        id: content

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.margin } // Not fill: see When.qml.
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: editor.setting.label
                font.pixelSize: Theme.titleSize
                font.weight: Font.DemiBold
            }

            Button {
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
            visible: editor.setting.editor === SettingItem.NumberEditor
            setting: editor.setting
            dialogs: editor.dialogs
        }

        ChoiceControl {
            visible: editor.setting.editor === SettingItem.ChoiceEditor
            setting: editor.setting
            onAnswered: complaint => editor.complaint = complaint
        }

        When {
            shown: editor.setting.editor === SettingItem.ScreenEditor

            ScreenControl {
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
            Layout.fillWidth: true
            visible: editor.setting.editor === SettingItem.TextEditor
            enabled: !editor.setting.locked
            text: editor.setting.text.split("\n").join(" / ") || qsTr("Tap to type")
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
            setting: editor.setting
        }
    }
}
