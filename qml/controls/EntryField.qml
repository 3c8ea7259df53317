import QtQuick
import QtQuick.Layouts
import Gravwall

// What is being typed, with a cursor that a finger or the arrows place.
RowLayout {
    id: field

    property string entry
    // How much of the entry lies after the cursor, so that a new entry has it at its end.
    property int tail: 0
    property bool secret: false
    property bool hasArrows: false
    readonly property string before: entry.slice(0, entry.length - tail)
    readonly property string after: entry.slice(entry.length - tail)

    signal edited

    function insert(letter: string): void {
        entry = before + letter + after;
        edited();
    }

    // A letter outside the basic plane is two units long, and must stay whole.
    function lastLetter(): string {
        return /[\udc00-\udfff]$/.test(before) ? before.slice(-2) : before.slice(-1);
    }

    function erase(): void {
        entry = before.slice(0, before.length - lastLetter().length) + after;
        edited();
    }

    function clear(): void {
        tail = 0;
        entry = "";
        edited();
    }

    function placeCursor(x: real): void {
        if (hasArrows)
            tail = entry.length - input.positionAt(x - input.x, 0);
    }

    spacing: Theme.gap
    onTailChanged: input.cursorPosition = entry.length - tail

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.tile
        radius: Theme.radius
        color: Theme.well
        border.color: Theme.accent

        TextInput {
            id: input

            objectName: "entry"
            anchors.fill: parent
            anchors.margins: Theme.margin
            activeFocusOnPress: false
            clip: true
            color: Theme.text
            font.family: Theme.font
            font.pixelSize: Theme.titleSize
            verticalAlignment: Text.AlignVCenter
            text: field.secret ? "•".repeat(field.entry.length) : field.entry.split("\n").join("¶")
            // Not a binding, since a new text moves the cursor too.
            onTextChanged: cursorPosition = text.length - field.tail
        }

        Rectangle {
            objectName: "cursor"
            x: input.x + input.cursorRectangle.x
            y: Theme.margin
            width: Theme.thickLine
            height: input.height
            color: Theme.accent
        }

        Touchable {
            onBegan: x => field.placeCursor(x)
            onMoved: x => field.placeCursor(x)
        }
    }

    Button {
        objectName: "cursor left"
        implicitWidth: Theme.target
        implicitHeight: Theme.tile
        visible: field.hasArrows
        text: qsTr("←")
        repeats: true
        onClicked: field.tail += field.lastLetter().length
    }

    Button {
        objectName: "cursor right"
        implicitWidth: Theme.target
        implicitHeight: Theme.tile
        visible: field.hasArrows
        text: qsTr("→")
        repeats: true
        onClicked: field.tail = Math.max(0, field.tail - (/^[\ud800-\udbff]/.test(field.after) ? 2 : 1))
    }

    Button {
        objectName: "clear entry"
        implicitWidth: Theme.pictogram
        implicitHeight: Theme.tile
        text: qsTr("Clear")
        enabled: field.entry !== ""
        onClicked: field.clear()
    }
}
