pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Column {
    id: keyboard

    property bool shifted: false
    property int alphabet: 0
    property bool breaksLines: false
    readonly property real keyWidth: (width - 9 * Theme.gap) / 10
    // Four rows each: English; western Europe; central and eastern Europe; signs.
    readonly property var alphabets: [
        "qwertyuiopasdfghjkl'zxcvbnm,.-#:*!?&/()+",
        "àáâãäåæçèéêëìíîïñòóôõöøœßùúûüýÿðþ¿¡«»’·İ",
        "āăąćčďđēėęěğģīįıķĺļľłńņňőŕřśşšșťțūůűųźżž",
        "@€£$¥¢%=_;\"[]{}<>|\\~^°©®™§×–—…“”„‘‚♥★→←•"
    ]
    readonly property string letters: "1234567890" + alphabets[alphabet]

    signal typed(letter: string)
    signal erased

    function widthOf(keys: real): real {
        return keys * (keyWidth + Theme.gap) - Theme.gap;
    }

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
        spacing: Theme.gap

        Button {
            objectName: "key shift"
            width: keyboard.widthOf(1.5)
            height: Theme.tile
            text: qsTr("Shift")
            chosen: keyboard.shifted
            onClicked: keyboard.shifted = !keyboard.shifted
        }

        Repeater {
            model: ["àéü", "čłő", "@€"]

            Button {
                required property int index
                required property string modelData

                objectName: "alphabet " + modelData
                width: keyboard.keyWidth
                height: Theme.tile
                text: modelData
                chosen: keyboard.alphabet === index + 1
                onClicked: keyboard.alphabet = chosen ? 0 : index + 1
            }
        }

        Button {
            objectName: "key  "
            width: keyboard.widthOf(keyboard.breaksLines ? 2.25 : 4)
            height: Theme.tile
            text: qsTr("Space")
            onClicked: keyboard.typed(" ")
        }

        Button {
            objectName: "key \n"
            width: keyboard.widthOf(1.75)
            height: Theme.tile
            visible: keyboard.breaksLines
            text: qsTr("New line")
            onClicked: keyboard.typed("\n")
        }

        Button {
            objectName: "key ⌫"
            width: keyboard.widthOf(1.5)
            height: Theme.tile
            text: qsTr("Erase")
            repeats: true
            onClicked: keyboard.erased()
        }
    }
}
