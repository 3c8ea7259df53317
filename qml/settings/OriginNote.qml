import QtQuick
import QtQuick.Layouts
import Gravwall

// Says when a value is locked, or overrides the operator's file.
RowLayout {
    id: note

    required property SettingItem setting

    visible: setting.locked || setting.overridesFile
    spacing: Theme.gap

    Paragraph {
        objectName: "origin " + note.setting.key
        Layout.preferredHeight: Theme.target
        verticalAlignment: Text.AlignVCenter
        color: Theme.warning
        text: note.setting.locked ? note.setting.whyLocked
                                  : qsTr("This overrides the operator's file, which says: %1").arg(note.setting.fileDisplay)
    }

    Button {
        objectName: "give back"
        visible: !note.setting.locked
        text: qsTr("Give back")
        onClicked: note.setting.giveBack()
    }
}
