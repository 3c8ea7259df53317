pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The sixteen digits of a colour's code, and a way to the keyboard for a colour that has none.
GridLayout {
    id: keypad

    signal typed(digit: string)
    signal erased
    signal lettersWanted

    component Key: Button {
        Layout.fillWidth: true
        implicitWidth: Theme.target
        implicitHeight: Theme.key
    }

    columns: 4
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    Repeater {
        model: "123a456b789c0def".split("")

        Key {
            required property string modelData

            objectName: "key " + modelData
            text: modelData
            textSize: Theme.titleSize
            onClicked: keypad.typed(modelData)
        }
    }

    Key {
        objectName: "key letters"
        Layout.columnSpan: 2
        text: qsTr("Letters")
        onClicked: keypad.lettersWanted()
    }

    Key {
        objectName: "key ⌫"
        Layout.columnSpan: 2
        text: qsTr("Erase")
        onClicked: keypad.erased()
    }
}
