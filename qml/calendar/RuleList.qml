pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Entries of the calendar. A tap opens one for editing, and its button removes it.
Column {
    id: view

    required property list<calendarRule> rules
    required property int rows

    // Emitted after a removal, with what went wrong, or nothing.
    signal answered(complaint: string)
    signal tapped(rule: calendarRule)

    spacing: Theme.gap

    Repeater {
        model: pager.shown

        Item {
            id: line

            required property int index
            // When the list shrinks, its last line is without a rule for a moment.
            readonly property var rule: view.rules[pager.first + index] ?? { entry: "", when: "", what: "", remark: "" }

            width: view.width
            height: Theme.target

            Button {
                objectName: "edit " + line.rule.entry
                width: remove.x - Theme.gap
                onClicked: view.tapped(line.rule)

                Column {
                    anchors.verticalCenter: parent.verticalCenter
                    x: Theme.margin
                    width: parent.width - x

                    Label {
                        width: parent.width
                        text: line.rule.what
                        font.weight: Font.DemiBold
                        color: line.rule.remark ? Theme.warning : Theme.text
                    }

                    Paragraph {
                        maximumLineCount: 1
                        text: line.rule.when
                    }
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
