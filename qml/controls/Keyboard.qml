pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

ColumnLayout {
    id: keyboard

    property bool shifted: false
    property int alphabet: 0
    property bool breaksLines: false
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

    component Key: Button {
        // The key's width, in letter keys.
        property real span: 1

        Layout.fillWidth: true
        implicitWidth: span * (Theme.tile + Theme.gap) - Theme.gap
        implicitHeight: Theme.tile
    }

    spacing: Theme.gap

    GridLayout {
        columns: 10
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: keyboard.letters.length

            Key {
                required property int index
                readonly property string letter: keyboard.letters.charAt(index)

                objectName: "key " + letter
                text: keyboard.shifted && letter !== "ß" ? letter.toUpperCase() : letter
                textSize: Theme.titleSize
                onClicked: {
                    keyboard.typed(text);
                    keyboard.shifted = false;
                }
            }
        }
    }

    RowLayout {
        spacing: Theme.gap

        Key {
            objectName: "key shift"
            span: 1.5
            text: qsTr("Shift")
            chosen: keyboard.shifted
            onClicked: keyboard.shifted = !keyboard.shifted
        }

        Repeater {
            model: ["àéü", "čłő", "@€"]

            Key {
                required property int index
                required property string modelData

                objectName: "alphabet " + modelData
                text: modelData
                chosen: keyboard.alphabet === index + 1
                onClicked: keyboard.alphabet = chosen ? 0 : index + 1
            }
        }

        Key {
            objectName: "key  "
            span: keyboard.breaksLines ? 2.25 : 4
            text: qsTr("Space")
            onClicked: keyboard.typed(" ")
        }

        Key {
            objectName: "key \n"
            span: 1.75
            visible: keyboard.breaksLines
            text: qsTr("New line")
            onClicked: keyboard.typed("\n")
        }

        Key {
            objectName: "key ⌫"
            span: 1.5
            text: qsTr("Erase")
            repeats: true
            onClicked: keyboard.erased()
        }
    }
}
