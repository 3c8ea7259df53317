pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The usual week, as a bar for each day.
Item {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem switchedOn: App.tuning.item("hours.enabled")
    readonly property list<weekDay> week: App.planner.week
    // The first day whose setting needs a note, or else the switch.
    readonly property SettingItem noted: Array.from(week).map(day => App.tuning.item(day.key)).find(day => day.remark || day.locked || day.overridesFile) ?? switchedOn
    readonly property real barLeft: Theme.button + Theme.margin
    readonly property real barWidth: width - barLeft - Theme.railWidth - Theme.margin
    // The name of the day that is being edited, or empty.
    property string editing

    Column {
        visible: page.editing === ""
        spacing: Theme.gap

        RowLayout {
            width: page.width
            spacing: Theme.gap
            enabled: !page.switchedOn.locked

            Button {
                objectName: "hours off"
                Layout.fillWidth: true
                text: qsTr("Always on")
                chosen: !App.planner.hoursEnabled
                onClicked: App.planner.hoursEnabled = false
            }

            Button {
                objectName: "hours on"
                Layout.fillWidth: true
                text: qsTr("Dark outside these hours")
                chosen: App.planner.hoursEnabled
                onClicked: App.planner.hoursEnabled = true
            }
        }

        WallClock {
            width: page.width
            topPadding: Theme.gap
        }

        Item {
            width: page.width
            height: Theme.margin

            Repeater {
                model: 5

                Label {
                    required property int index

                    x: page.barLeft + index * page.barWidth / 4 - width / 2
                    text: 6 * index
                    font.pixelSize: Theme.tinySize
                    color: Theme.quietText
                }
            }
        }

        Repeater {
            model: 7

            Button {
                id: row

                required property int index
                readonly property weekDay day: page.week[index]
                readonly property SettingItem setting: App.tuning.item(day.key)

                objectName: "day " + day.shortName.toLowerCase()
                width: page.width
                enabled: !setting.locked
                onClicked: {
                    App.planner.editWeekday(index);
                    page.editing = setting.label;
                }

                Label {
                    x: Theme.margin
                    height: row.height
                    text: row.setting.label
                }

                DayBar {
                    anchors.verticalCenter: parent.verticalCenter
                    x: page.barLeft
                    width: page.barWidth
                    height: Theme.titleSize
                    hours: row.day.hours
                    ink: App.planner.hoursEnabled ? Theme.accent : Theme.mount
                }

                Paragraph {
                    x: page.barLeft + page.barWidth + Theme.margin
                    width: Theme.railWidth - Theme.gap
                    height: row.height
                    verticalAlignment: Text.AlignVCenter
                    color: row.setting.remark ? Theme.warning : Theme.text
                    text: row.day.hours.text
                }
            }
        }

        Paragraph {
            objectName: page.noted.remark ? "remark" : ""
            width: page.width
            color: page.noted.remark ? Theme.warning : Theme.quietText
            text: page.noted.remark || (note.visible ? page.noted.label + ":" : qsTr("Tap a day to set its hours, and to copy them to other days."))
        }

        OriginNote {
            id: note

            width: page.width
            setting: page.noted
        }
    }

    When {
        shown: page.editing !== ""

        HoursEditor {
            width: page.width
            dialogs: page.dialogs
            title: page.editing
            weekdaysTitle: qsTr("Copy these hours to other days:")
            onFinished: page.editing = ""
        }
    }
}
