pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The page of the picture, or of the obstacle.
Item {
    id: page

    required property PlacedItem placed
    required property Dialogs dialogs
    property bool choosing: false
    property string complaint
    readonly property bool isSet: placed.file !== "" || placed.text !== ""

    signal toolTaken(tool: string)

    function askText(): void {
        dialogs.ask({
            kind: Prompt.Lines,
            title: placed.isObstacle ? qsTr("Solid letters") : qsTr("Words made of particles"),
            hint: qsTr("Each line is centred. They take the place of any file."),
            entry: placed.text,
            accept: text => placed.show("", text)
        });
    }

    Column {
        visible: !page.choosing
        spacing: Theme.gap

        Rectangle {
            width: page.width
            height: Theme.pictogram
            radius: Theme.radius
            color: Theme.well

            Thumbnail {
                id: preview

                x: Theme.gap
                y: Theme.gap
                width: visible ? Theme.pictogram : 0
                height: parent.height - 2 * Theme.gap
                visible: String(source) !== ""
                source: page.placed.thumbnail
            }

            Paragraph {
                readonly property string trouble: page.complaint || page.placed.message

                objectName: "shown"
                x: preview.width + Theme.margin
                width: page.width - x - Theme.gap
                height: parent.height
                verticalAlignment: Text.AlignVCenter
                color: trouble ? Theme.warning : page.isSet ? Theme.text : Theme.quietText
                font.pixelSize: page.isSet && !trouble ? Theme.titleSize : Theme.smallSize
                text: trouble || page.placed.file || page.placed.text.split("\n").join(" / ")
                      || (page.placed.isObstacle ? qsTr("Put a shape or letters in the particles' way, or draw solids with a finger.")
                                                 : qsTr("Let the particles make up a logo, a photograph or words."))
            }
        }

        Row {
            id: buttons

            readonly property int count: page.placed.isObstacle ? 5 : 4
            readonly property real each: (page.width + Theme.gap) / count - Theme.gap

            spacing: Theme.gap
            bottomPadding: Theme.gap

            Button {
                objectName: "choose picture"
                width: buttons.each
                text: qsTr("Choose…")
                onClicked: page.choosing = true
            }

            Button {
                objectName: "write text"
                width: buttons.each
                text: qsTr("Write…")
                onClicked: page.askText()
            }

            Button {
                objectName: "draw solids"
                width: buttons.each
                visible: page.placed.isObstacle
                text: qsTr("Draw…")
                onClicked: page.toolTaken("draw")
            }

            Button {
                objectName: "place"
                width: buttons.each
                enabled: page.placed.box.width > 0
                text: qsTr("Place…")
                onClicked: page.toolTaken("move")
            }

            Button {
                objectName: "show none"
                width: buttons.each
                enabled: page.isSet
                text: qsTr("Remove")
                onClicked: page.complaint = page.placed.show("", "")
            }
        }

        TablePage {
            width: page.width
            columns: 4
            dialogs: page.dialogs
            settings: App.tuning.itemsOn(page.placed.isObstacle ? "obstacle" : "picture")
        }

        Paragraph {
            width: page.width
            visible: page.placed.isObstacle ? !App.drawing.isEmpty : page.placed.file !== ""
            text: page.placed.isObstacle ? qsTr("There is a drawing too, with whatever was erased. Clear it under Draw.")
                                         : qsTr("The picture has its own colours when Colour by is Home.")
        }
    }

    When {
        shown: page.choosing

        PictureChooser {
            width: page.width
            height: page.height
            placed: page.placed
            onFinished: page.choosing = false
        }
    }
}
