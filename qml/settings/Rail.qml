pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The pages, grouped by job. Only the group of the present page is unfolded, which leaves room for more of both.
Column {
    id: rail

    required property string page
    readonly property var groups: [
        { name: "look", title: qsTr("Look"),
          pages: { presets: qsTr("Presets"), colours: qsTr("Colours"), look: qsTr("Light"), picture: qsTr("Picture") } },
        { name: "play", title: qsTr("Play"),
          pages: { physics: qsTr("Motion"), edges: qsTr("Edges"), obstacle: qsTr("Obstacle"), idle: qsTr("When idle") } },
        { name: "calendar", title: qsTr("Calendar"),
          pages: { week: qsTr("Week"), dates: qsTr("Dates"), schedule: qsTr("Schedule"), hours: qsTr("At night") } },
        { name: "hardware", title: qsTr("Hardware"), pages: { display: qsTr("Screen"), touch: qsTr("Touch") } },
        { name: "access", title: qsTr("Access"), pages: { pins: qsTr("PINs"), lock: qsTr("Lock-down"), remote: qsTr("Remote") } },
        { name: "upkeep", title: qsTr("Upkeep"), pages: { status: qsTr("Status"), today: qsTr("Today"), actions: qsTr("Actions") } }
    ]

    signal chosen(page: string)

    Repeater {
        model: rail.groups.length

        Rectangle {
            id: section

            required property int index
            readonly property var group: rail.groups[index]
            readonly property var pages: Object.keys(group.pages)
            readonly property bool unfolded: pages.includes(rail.page)

            width: rail.width
            height: entries.height
            radius: Theme.radius
            color: unfolded ? Theme.well : Theme.clear

            Column {
                id: entries

                Button {
                    objectName: "group " + section.group.name
                    width: rail.width
                    height: Theme.tile
                    flat: true
                    onClicked: rail.chosen(section.pages[0])

                    Label {
                        x: Theme.radius
                        height: parent.height
                        text: section.group.title
                        font.weight: Font.Bold
                        color: section.unfolded ? Theme.accent : Theme.text
                    }
                }

                Repeater {
                    model: section.unfolded ? section.pages : []

                    Button {
                        required property string modelData

                        objectName: "page " + modelData
                        width: rail.width
                        text: section.group.pages[modelData]
                        textSize: Theme.smallSize
                        flat: true
                        chosen: modelData === rail.page
                        onClicked: rail.chosen(modelData)
                    }
                }
            }
        }
    }
}
