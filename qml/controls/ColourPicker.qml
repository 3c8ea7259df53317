pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Three sliders, each painted with the colours that it would give.
ColumnLayout {
    id: picker

    required property color colour
    // Hue, saturation and value. They are kept apart from the colour, since grey has no hue and black no saturation.
    property var parts: [0, 0, 0]
    readonly property int steps: 96

    signal picked(colour: string, continues: bool)

    function colourWith(part: int, amount: real): string {
        const mixed = parts.map((each, index) => index === part ? amount : each);
        return String(Qt.hsva(mixed[0], mixed[1], mixed[2], 1));
    }

    function follow(): void {
        if (colourWith(-1, 0) !== String(colour))
            parts = [Math.max(colour.hsvHue, 0), colour.hsvSaturation, colour.hsvValue];
    }

    function slide(part: int, amount: real, continues: bool): void {
        const next = parts.map((each, index) => index === part ? amount : each);
        // A hue that is picked for white, grey or black is meant to be seen.
        parts = part === 0 ? [amount, next[1] || 1, next[2] || 1] : next;
        picked(colourWith(-1, 0), continues);
    }

    spacing: 0
    onColourChanged: follow()
    Component.onCompleted: follow()

    Repeater {
        model: [qsTr("Hue"), qsTr("Richness"), qsTr("Lightness")]

        RowLayout {
            id: line

            required property int index
            required property string modelData

            spacing: 0

            Label {
                Layout.preferredWidth: Theme.pictogram
                text: line.modelData
                font.pixelSize: Theme.smallSize
                color: Theme.quietText
            }

            Slider {
                objectName: ["hue", "saturation", "value"][line.index]
                Layout.fillWidth: true
                fraction: picker.parts[line.index]
                colours: Array.from({ length: picker.steps }, (_, step) => line.index === 0 ? Qt.hsva(step / picker.steps, 1, 1, 1)
                                                                                            : picker.colourWith(line.index, step / (picker.steps - 1)))
                onSlid: (fraction, continues) => picker.slide(line.index, fraction, continues)
            }
        }
    }
}
