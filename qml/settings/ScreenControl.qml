pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The screens that are plugged in, to pick one from.
GridLayout {
    id: control

    required property SettingItem setting

    component Choice: Button {
        required property string name

        objectName: "screen " + name
        Layout.fillWidth: true
        enabled: !control.setting.locked
        chosen: control.setting.text.toLowerCase() === name.toLowerCase()
        onClicked: control.setting.enter(name)
    }

    columns: 2
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    Choice {
        name: ""
        text: qsTr("Main screen")
    }

    Choice {
        name: "span"
        text: qsTr("All, as one field")
    }

    Repeater {
        model: Application.screens

        Choice {
            required property int index
            required property ScreenInfo modelData
            readonly property var sides: Array.of(modelData.width, modelData.height).map(side => Math.round(side * modelData.devicePixelRatio))

            name: modelData.name
            text: `${index + 1} · ${name} · ${sides.join(" × ")}`
        }
    }

    Button {
        objectName: "number screens"
        Layout.fillWidth: true
        text: qsTr("Show a number on each")
        primary: true
        onClicked: App.numberScreens()
    }
}
