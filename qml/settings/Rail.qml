pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The pages, grouped by job. Only the group of the present page is unfolded, which leaves room for more of both.
ColumnLayout {
    id: rail

    required property Pages pages
    readonly property PageEntry marked: pages.chosen.listedAs ?? pages.chosen
    readonly property var listed: Array.from(pages.entries).filter(entry => entry.group)

    spacing: 0

    Repeater {
        model: Array.from(new Set(rail.listed.map(entry => entry.group)))

        Rectangle {
            id: group

            required property string modelData
            readonly property var entries: rail.listed.filter(entry => entry.group === modelData)
            readonly property bool unfolded: rail.marked.group === modelData

            Layout.fillWidth: true
            implicitHeight: buttons.implicitHeight
            radius: Theme.radius
            color: unfolded ? Theme.well : Theme.clear

            ColumnLayout {
                id: buttons

                width: parent.width // Not anchors.fill: see When.qml.
                spacing: 0

                Button {
                    // The tests read these through app/ui/ScreenLayout.h, and so find every page.
                    readonly property list<string> pageNames: group.entries.map(entry => entry.name)

                    objectName: "group " + group.modelData.toLowerCase()
                    Layout.fillWidth: true
                    implicitHeight: Theme.tile
                    flat: true
                    onClicked: rail.pages.chosen = group.entries[0]

                    Label {
                        anchors.fill: parent
                        leftPadding: Theme.radius
                        text: group.modelData
                        font.weight: Font.Bold
                        color: group.unfolded ? Theme.accent : Theme.text
                    }
                }

                Repeater {
                    model: group.unfolded ? group.entries : []

                    Button {
                        required property PageEntry modelData

                        objectName: "page " + modelData.name
                        Layout.fillWidth: true
                        text: modelData.title
                        textSize: Theme.smallSize
                        flat: true
                        chosen: modelData === rail.marked
                        onClicked: rail.pages.chosen = modelData
                    }
                }
            }
        }
    }
}
