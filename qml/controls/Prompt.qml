pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Asks for a number, a PIN, a colour's code, some text, one of a few choices or just a yes.
Card {
    id: prompt

    enum Kind { Confirm, Number, Pin, Text, Lines, Colour }

    property int kind: Prompt.Confirm
    property string title
    property string hint
    property alias entry: field.entry
    property string acceptText: qsTr("OK")
    // A Confirm with choices has no OK. A tap on a choice makes it the entry, and accepts.
    property var choices: []
    property bool canAccept: true
    property string complaint
    // The first key replaces the value that was there.
    property bool pristine: true
    readonly property bool takesLetters: kind === Prompt.Text || kind === Prompt.Lines
    readonly property bool holdsColour: /^#([0-9a-f]{3}){1,2}$/.test(entry)

    signal accepted
    signal cancelled

    function type(letter: string): void {
        const number = kind === Prompt.Number;
        if (number && pristine)
            field.clear();
        if (number && letter === "-")
            entry = entry.startsWith("-") ? entry.slice(1) : "-" + entry;
        field.insert(number && letter === "-" ? "" : letter);
    }

    function typeCode(digit: string): void {
        if (pristine)
            field.clear();
        if (entry.length < "#rrggbb".length)
            field.insert(entry === "" ? "#" + digit : digit);
    }

    implicitWidth: takesLetters ? Theme.panelWidth - Theme.margin : Theme.dialogWidth
    implicitHeight: content.implicitHeight + 2 * Theme.margin

    ColumnLayout {
        id: content

        anchors.fill: parent
        anchors.margins: Theme.margin
        spacing: Theme.radius

        Label {
            Layout.fillWidth: true
            text: prompt.title
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold

            Rectangle {
                objectName: "typed colour"
                anchors.right: parent.right
                width: Theme.pictogram
                height: parent.height
                radius: Theme.gap
                visible: prompt.kind === Prompt.Colour
                color: prompt.holdsColour ? prompt.entry : Theme.clear
                border.color: Theme.outline
            }
        }

        Paragraph {
            // A complaint does not move the keys from under the finger.
            Layout.preferredHeight: prompt.kind === Prompt.Confirm ? implicitHeight : Theme.tile
            text: prompt.complaint || prompt.hint
            color: prompt.complaint ? Theme.warning : Theme.quietText
            font.pixelSize: prompt.kind === Prompt.Confirm ? Theme.bodySize : Theme.smallSize
        }

        EntryField {
            id: field

            visible: prompt.kind !== Prompt.Confirm
            secret: prompt.kind === Prompt.Pin
            hasArrows: prompt.takesLetters
            onEdited: {
                prompt.pristine = false;
                prompt.complaint = "";
            }
        }

        Keypad {
            visible: prompt.kind === Prompt.Number || prompt.kind === Prompt.Pin
            digitsOnly: prompt.kind === Prompt.Pin
            onTyped: letter => prompt.type(letter)
            onErased: field.erase()
        }

        HexKeypad {
            visible: prompt.kind === Prompt.Colour
            onTyped: digit => prompt.typeCode(digit)
            onErased: field.erase()
            onLettersWanted: {
                field.clear();
                prompt.kind = Prompt.Text;
            }
        }

        Keyboard {
            visible: prompt.takesLetters
            breaksLines: prompt.kind === Prompt.Lines
            onTyped: letter => prompt.type(letter)
            onErased: field.erase()
        }

        GridLayout {
            visible: prompt.choices.length > 0
            columns: 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: prompt.choices

                Button {
                    required property string modelData

                    objectName: "answer " + modelData
                    Layout.fillWidth: true
                    text: modelData
                    textSize: Theme.titleSize
                    onClicked: {
                        prompt.entry = modelData;
                        prompt.accepted();
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "cancel"
                Layout.fillWidth: true
                text: qsTr("Cancel")
                onClicked: prompt.cancelled()
            }

            Button {
                objectName: "accept"
                Layout.fillWidth: true
                visible: prompt.choices.length === 0
                text: prompt.acceptText
                primary: true
                enabled: prompt.canAccept && (prompt.kind !== Prompt.Colour || prompt.holdsColour)
                onClicked: prompt.accepted()
            }
        }
    }
}
