pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The screens that are plugged in, to pick one from.
Grid {
    id: control

    required property SettingItem setting
    property var screens: App.screens()
    readonly property var options: Array.of({ name: "", words: qsTr("Main screen") }, { name: "span", words: qsTr("All, as one field") })
        .concat(Array.from(screens).map((screen, index) => ({ name: screen.name, words: [index + 1, screen.name, screen.size].join(" · ") })))
    readonly property real each: (width - Theme.gap) / 2

    columns: 2
    spacing: Theme.gap

    Timer {
        interval: Theme.slow
        running: true
        repeat: true
        onTriggered: control.screens = App.screens()
    }

    Repeater {
        model: control.options.length

        Button {
            required property int index
            readonly property var option: control.options[index] ?? { name: "", words: "" }

            objectName: "screen " + option.name
            width: control.each
            text: option.words
            enabled: !control.setting.locked
            chosen: control.setting.text.toLowerCase() === option.name.toLowerCase()
            onClicked: control.setting.enter(option.name)
        }
    }

    Button {
        objectName: "number screens"
        width: control.each
        text: qsTr("Show a number on each")
        primary: true
        onClicked: App.numberScreens()
    }
}
