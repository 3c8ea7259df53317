pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Asks whether to import an archive, and which of the parts that need a tick are to come with it.
Item {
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

    Column {
        width: parent.width
        spacing: Theme.gap

        Label {
            width: parent.width
            text: question.archive
            font.weight: Font.DemiBold
        }

        Paragraph {
            height: Theme.key
            text: qsTr("Its settings take the place of this wall's, and its presets and pictures are added. Undo takes it all back. The wall keeps its own of each of these, unless you tick it:")
            verticalAlignment: Text.AlignVCenter
        }

        Repeater {
            model: App.usbDrive.parts

            Button {
                id: tick

                required property var modelData

                objectName: "with " + modelData.word
                width: question.width
                height: Theme.key
                chosen: question.ticked.includes(modelData.word)
                onClicked: question.toggle(modelData.word)

                Rectangle {
                    id: box

                    anchors.verticalCenter: parent.verticalCenter
                    x: Theme.margin
                    width: Theme.knob
                    height: Theme.knob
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

                Column {
                    anchors.verticalCenter: parent.verticalCenter
                    anchors.left: box.right
                    anchors.right: parent.right
                    anchors.margins: Theme.margin

                    Label {
                        text: tick.modelData.label
                        font.weight: Font.DemiBold
                    }

                    Paragraph {
                        text: tick.modelData.help
                    }
                }
            }
        }
    }

    ButtonRow {
        id: answers

        anchors.bottom: parent.bottom
        width: parent.width

        Button {
            objectName: "cancel"
            width: answers.each
            text: qsTr("Cancel")
            onClicked: question.cancelled()
        }

        Button {
            objectName: "accept"
            width: answers.each
            text: qsTr("Import")
            primary: true
            onClicked: question.accepted(question.ticked)
        }
    }
}
