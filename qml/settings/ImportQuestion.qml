pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Asks whether to import an archive, and which of the parts that need a tick are to come with it.
ColumnLayout {
    id: question

    required property string archive
    // The words of the parts that are ticked.
    property var ticked: []

    signal accepted(parts: var)
    signal cancelled

    // The last part stands for all, so it ticks and clears the others, and is cleared with any of them.
    function toggle(word: string): void {
        const words = Array.from(App.usbDrive.parts, part => part.word);
        const all = words[words.length - 1];
        if (ticked.includes(word))
            ticked = word === all ? [] : ticked.filter(each => each !== word && each !== all);
        else
            ticked = word === all ? words : ticked.concat(word);
    }

    spacing: Theme.gap

    Label {
        Layout.fillWidth: true
        text: question.archive
        font.weight: Font.DemiBold
    }

    Paragraph {
        Layout.preferredHeight: Theme.key
        text: qsTr("Its settings take the place of this wall's, and its presets and pictures are added. Undo takes it all back. The wall keeps its own of each of these, unless you tick it:")
        verticalAlignment: Text.AlignVCenter
    }

    Repeater {
        model: Array.from(App.usbDrive.parts)

        Button {
            id: tick

            required property importOption modelData

            objectName: "with " + modelData.word
            Layout.fillWidth: true
            implicitHeight: Theme.key
            chosen: question.ticked.includes(modelData.word)
            onClicked: question.toggle(modelData.word)

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.margin
                anchors.rightMargin: Theme.margin
                spacing: Theme.margin

                Rectangle {
                    implicitWidth: Theme.knob
                    implicitHeight: Theme.knob
                    radius: Theme.dot
                    color: tick.chosen ? Theme.accent : Theme.well
                    border.color: tick.chosen ? Theme.accent : Theme.quietText
                    border.width: Theme.thickLine

                    Label {
                        anchors.centerIn: parent
                        visible: tick.chosen
                        text: qsTr("✓")
                        color: Theme.darkText
                        font.pixelSize: Theme.titleSize
                    }
                }

                ColumnLayout {
                    spacing: 0

                    Label {
                        text: tick.modelData.label
                        font.weight: Font.DemiBold
                    }

                    Paragraph { text: tick.modelData.help }
                }
            }
        }
    }

    Item { Layout.fillHeight: true }

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "cancel"
            Layout.fillWidth: true
            text: qsTr("Cancel")
            onClicked: question.cancelled()
        }

        Button {
            objectName: "accept"
            Layout.fillWidth: true
            text: qsTr("Import")
            primary: true
            onClicked: question.accepted(question.ticked)
        }
    }
}
