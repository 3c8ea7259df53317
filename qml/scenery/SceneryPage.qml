pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The page of the picture, or of the obstacle.
Item {
    id: page

    required property PlacedItem placed
    required property Dialogs dialogs
    property bool choosing: false
    property string complaint
    readonly property bool isSet: placed.file !== "" || placed.text !== ""

    // The operator wants to work on the glass itself, with that tool of EditorBar.
    signal toolTaken(tool: int)

    function askText(): void {
        dialogs.ask({
            kind: Prompt.Lines,
            title: placed.isObstacle ? qsTr("Solid letters") : qsTr("Words made of particles"),
            hint: qsTr("Each line is centred. They take the place of any file."),
            entry: placed.text,
            accept: text => placed.showText(text)
        });
    }

    ColumnLayout {
        width: parent.width
        visible: !page.choosing
        spacing: Theme.gap

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: Theme.pictogram
            radius: Theme.radius
            color: Theme.well

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.gap
                spacing: 0

                Thumbnail {
                    implicitWidth: Theme.pictogram
                    implicitHeight: Theme.tile
                    visible: String(source) !== ""
                    source: page.placed.thumbnail
                }

                Paragraph {
                    readonly property string trouble: page.complaint || page.placed.message

                    objectName: "shown"
                    Layout.fillHeight: true
                    leftPadding: Theme.margin - Theme.gap
                    verticalAlignment: Text.AlignVCenter
                    color: trouble ? Theme.warning : page.isSet ? Theme.text : Theme.quietText
                    font.pixelSize: page.isSet && !trouble ? Theme.titleSize : Theme.smallSize
                    text: trouble || page.placed.file || page.placed.text.split("\n").join(" / ")
                          || (page.placed.isObstacle ? qsTr("Put a shape or letters in the particles' way, or draw solids with a finger.")
                                                     : qsTr("Let the particles make up a logo, a photograph or words."))
                }
            }
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap
            spacing: Theme.gap

            Button {
                objectName: "choose picture"
                Layout.fillWidth: true
                text: qsTr("Choose…")
                onClicked: page.choosing = true
            }

            Button {
                objectName: "write text"
                Layout.fillWidth: true
                text: qsTr("Write…")
                onClicked: page.askText()
            }

            Button {
                objectName: "draw solids"
                Layout.fillWidth: true
                visible: page.placed.isObstacle
                text: qsTr("Draw…")
                onClicked: page.toolTaken(EditorBar.Draw)
            }

            Button {
                objectName: "place"
                Layout.fillWidth: true
                enabled: page.placed.box.width > 0
                text: qsTr("Place…")
                onClicked: page.toolTaken(EditorBar.Move)
            }

            Button {
                objectName: "show none"
                Layout.fillWidth: true
                enabled: page.isSet
                text: qsTr("Remove")
                onClicked: page.complaint = page.placed.removeShown()
            }
        }

        TablePage {
            columns: 4
            dialogs: page.dialogs
            settings: App.tuning.itemsOn(page.placed.isObstacle ? "obstacle" : "picture")
        }

        Paragraph {
            visible: page.placed.isObstacle && !App.drawing.isEmpty
            text: qsTr("There is a drawing too, with whatever was erased. Clear it under Draw.")
        }
    }

    When {
        shown: page.choosing

        PictureChooser {
            anchors.fill: parent
            placed: page.placed
            onFinished: page.choosing = false
        }
    }
}
