import QtQuick
import QtQuick.Layouts
import Gravwall

// A slider, fine steps, and the exact value, which opens a keypad.
ColumnLayout {
    id: control

    required property SettingItem setting
    required property Dialogs dialogs
    readonly property bool automatic: setting.text === "auto"

    enabled: !setting.locked
    spacing: Theme.gap

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "less"
            subject: control.setting
            implicitWidth: Theme.key
            text: qsTr("−")
            textSize: Theme.titleSize
            repeats: true
            onClicked: control.setting.step(-1, repeating)
        }

        Button {
            objectName: "exact"
            Layout.fillWidth: true
            text: control.setting.displayWithUnit
            textSize: Theme.titleSize
            onClicked: control.dialogs.edit(control.setting)
        }

        Button {
            objectName: "more"
            subject: control.setting
            implicitWidth: Theme.key
            text: qsTr("+")
            textSize: Theme.titleSize
            repeats: true
            onClicked: control.setting.step(1, repeating)
        }

        Button {
            objectName: "auto"
            visible: control.setting.allowsAuto
            text: qsTr("Auto")
            chosen: control.automatic
            onClicked: control.setting.enter("auto")
        }
    }

    Slider {
        objectName: "slider"
        visible: control.setting.hasSlider
        subject: control.setting
        Layout.fillWidth: true
        fraction: control.setting.fraction
        placed: !control.automatic && control.setting.text !== ""
        onSlid: (fraction, continues) => control.setting.slide(fraction, continues)
    }
}
