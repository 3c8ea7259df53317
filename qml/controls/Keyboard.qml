pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Column {
    id: keyboard

    property bool shifted: false
    property bool accents: false
    property bool breaksLines: false
    readonly property real keyWidth: (width - 9 * Theme.gap) / 10
    readonly property string letters: "1234567890" + (accents ? "àáâãäåæçèéêëìíîïñòóôõöøœßùúûü¿" : "qwertyuiopasdfghjkl'zxcvbnm,.-") + "#:*!?&/()+"

    signal typed(letter: string)
    signal erased

    spacing: Theme.gap

    Grid {
        columns: 10
        spacing: Theme.gap

        Repeater {
            model: keyboard.letters.length

            Button {
                required property int index
                readonly property string letter: keyboard.letters.charAt(index)

                objectName: "key " + letter
                width: keyboard.keyWidth
                height: Theme.tile
                text: keyboard.shifted && letter !== "ß" ? letter.toUpperCase() : letter
                textSize: Theme.titleSize
                onClicked: {
                    keyboard.typed(text);
                    keyboard.shifted = false;
                }
            }
        }
    }

    Row {
        id: lastRow

        readonly property real wide: 2 * keyboard.keyWidth + Theme.gap

        spacing: Theme.gap

        Button {
            objectName: "key shift"
            width: lastRow.wide
            height: Theme.tile
            text: qsTr("Shift")
            chosen: keyboard.shifted
            onClicked: keyboard.shifted = !keyboard.shifted
        }

        Button {
            width: lastRow.wide
            height: Theme.tile
            text: qsTr("àéü")
            chosen: keyboard.accents
            onClicked: keyboard.accents = !keyboard.accents
        }

        Button {
            objectName: "key  "
            width: keyboard.breaksLines ? lastRow.wide : 2 * lastRow.wide + Theme.gap
            height: Theme.tile
            text: qsTr("Space")
            onClicked: keyboard.typed(" ")
        }

        Button {
            objectName: "key \n"
            width: lastRow.wide
            height: Theme.tile
            visible: keyboard.breaksLines
            text: qsTr("New line")
            onClicked: keyboard.typed("\n")
        }

        Button {
            objectName: "key ⌫"
            width: lastRow.wide
            height: Theme.tile
            text: qsTr("Erase")
            repeats: true
            onClicked: keyboard.erased()
        }
    }
}
