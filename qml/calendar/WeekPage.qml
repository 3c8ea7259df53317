pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The usual week, as a bar for each day.
Item {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem switchedOn: App.tuning.item("hours.enabled")
    readonly property bool on: switchedOn.text === "true"
    readonly property var week: App.planner.week
    readonly property var days: Array.from(week).map(day => App.tuning.item(day.key))
    // The first that the operator should know something about.
    readonly property SettingItem noted: days.find(day => day.remark || day.locked || day.overridesFile) ?? switchedOn
    readonly property real barLeft: Theme.button + Theme.margin
    readonly property real barWidth: width - barLeft - Theme.railWidth - Theme.margin
    property int editing: -1

    Column {
        visible: page.editing < 0
        spacing: Theme.gap

        ButtonRow {
            id: modes

            width: page.width
            enabled: !page.switchedOn.locked

            Button {
                objectName: "hours off"
                width: modes.each
                text: qsTr("Always on")
                chosen: !page.on
                onClicked: page.switchedOn.enter("false")
            }

            Button {
                objectName: "hours on"
                width: modes.each
                text: qsTr("Dark outside these hours")
                chosen: page.on
                onClicked: page.switchedOn.enter("true")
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
                id: day

                required property int index

                objectName: "day " + Times.weekday(index, Locale.ShortFormat).toLowerCase()
                width: page.width
                enabled: !page.days[index].locked
                onClicked: page.editing = index

                Label {
                    x: Theme.margin
                    height: day.height
                    text: Times.weekday(day.index, Locale.LongFormat)
                }

                DayBar {
                    anchors.verticalCenter: parent.verticalCenter
                    x: page.barLeft
                    width: page.barWidth
                    height: Theme.titleSize
                    spans: page.week[day.index].spans
                    ink: page.on ? Theme.accent : Theme.mount
                }

                Paragraph {
                    x: page.barLeft + page.barWidth + Theme.margin
                    width: Theme.railWidth - Theme.gap
                    height: day.height
                    verticalAlignment: Text.AlignVCenter
                    color: page.days[day.index].remark ? Theme.warning : Theme.text
                    text: page.week[day.index].text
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
        shown: page.editing >= 0

        HoursEditor {
            width: page.width
            dialogs: page.dialogs
            title: ""
            weekdaysTitle: qsTr("Copy these hours to other days:")
            save: (weekdays, hours) => App.planner.setWeekdays(weekdays, hours || "closed")
            onFinished: page.editing = -1
            Component.onCompleted: {
                title = Times.weekday(page.editing, Locale.LongFormat);
                weekdays = [page.editing];
                spans = Array.from(page.week[page.editing].spans);
            }
        }
    }
}
