pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Entries of the calendar, each with a button that removes it.
Column {
    id: list

    // As App.planner.rules.
    required property var rules
    required property int rows

    // With what went wrong, or nothing.
    signal answered(complaint: string)

    spacing: Theme.gap

    Repeater {
        model: pager.shown

        Rectangle {
            id: line

            required property int index
            readonly property var rule: list.rules[pager.first + index] ?? { key: "", entry: "", when: "", what: "" }

            width: list.width
            height: Theme.target
            radius: Theme.radius
            color: Theme.well

            Column {
                anchors.verticalCenter: parent.verticalCenter
                x: Theme.margin
                width: remove.x - x

                Label {
                    width: parent.width
                    text: line.rule.what
                    font.weight: Font.DemiBold
                }

                Paragraph {
                    maximumLineCount: 1
                    text: line.rule.when
                }
            }

            Button {
                id: remove

                objectName: "remove " + line.rule.entry
                anchors.right: parent.right
                text: qsTr("Remove")
                onClicked: list.answered(App.planner.remove(line.rule.key, line.rule.entry))
            }
        }
    }

    Pager {
        id: pager

        anchors.right: parent.right
        count: list.rules.length
        perPage: list.rows
    }
}
