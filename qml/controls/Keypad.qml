pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Digits, with a sign and a decimal point unless it is for a PIN.
GridLayout {
    id: keypad

    property bool digitsOnly: false

    signal typed(letter: string)
    signal erased

    columns: 3
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    Repeater {
        model: "123456789.0⌫".concat(keypad.digitsOnly ? "" : "-").split("")

        Button {
            required property string modelData
            readonly property bool unused: keypad.digitsOnly && modelData === "."

            objectName: "key " + modelData
            Layout.fillWidth: true
            implicitHeight: Theme.key
            text: modelData === "-" ? qsTr("+/−") : modelData === "⌫" ? qsTr("Erase") : modelData
            textSize: modelData === "⌫" ? Theme.bodySize : Theme.titleSize
            opacity: unused ? 0 : 1
            enabled: !unused
            onClicked: modelData === "⌫" ? keypad.erased() : keypad.typed(modelData)
        }
    }
}
