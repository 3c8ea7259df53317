pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Entries of the calendar, each with a button that removes it.
Column {
    id: view

    required property list<calendarRule> rules
    required property int rows

    // Emitted after a removal, with what went wrong, or nothing.
    signal answered(complaint: string)

    spacing: Theme.gap

    Repeater {
        model: pager.shown

        Rectangle {
            id: line

            required property int index
            // When the list shrinks, its last line is without a rule for a moment.
            readonly property var rule: view.rules[pager.first + index] ?? { entry: "", when: "", what: "" }

            width: view.width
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
                onClicked: view.answered(App.planner.remove(line.rule))
            }
        }
    }

    Pager {
        id: pager

        anchors.right: parent.right
        count: view.rules.length
        perPage: view.rows
    }
}
