pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Holidays, one-off days and seasons.
Item {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem switchedOn: App.tuning.item("hours.enabled")
    property bool yearly: false
    readonly property bool picked: month.first !== ""
    readonly property var ends: month.first === month.last ? [month.first] : [month.first, month.last]
    readonly property string dates: ends.map(date => yearly ? "*" + date.slice(4) : date).join("..")
    readonly property string datesInWords: picked ? ends.map(date => Times.date(date, yearly ? "d MMM" : "d MMM yyyy")).join(" – ") : ""
    readonly property var openDays: Array.of(0, 1, 2, 3, 4, 5, 6).filter(day => App.planner.week[day].spans.length > 0)
    // "hours", "preset" or nothing.
    property string editing
    property string complaint

    function finish(fault: string): void {
        complaint = fault;
        editing = "";
        if (!fault) {
            month.first = month.last = "";
            yearly = false;
        }
    }

    Column {
        visible: page.editing === ""
        spacing: Theme.gap

        MonthGrid {
            id: month

            width: page.width
            onFirstChanged: page.complaint = ""
        }

        Paragraph {
            objectName: "about dates"
            width: page.width
            color: page.complaint || page.switchedOn.text !== "true" ? Theme.warning : Theme.quietText
            maximumLineCount: 2
            text: page.complaint || (page.switchedOn.text !== "true" ? qsTr("The wall is always on, so only presets act. Set its hours on the Week page.")
                : !page.picked ? qsTr("Tap a day, or a first and a last. Amber is unusual; green has a preset.")
                : page.ends.length === 1 ? qsTr("%1. For several days, tap the last one too.").arg(page.datesInWords) : page.datesInWords)
        }

        ButtonRow {
            id: buttons

            width: page.width
            enabled: page.picked

            Button {
                objectName: "every year"
                width: buttons.each
                text: (page.yearly ? "✓ " : "") + qsTr("Every year")
                chosen: page.yearly
                onClicked: page.yearly = !page.yearly
            }

            Button {
                objectName: "close dates"
                width: buttons.each
                text: qsTr("Closed")
                onClicked: page.finish(App.planner.closeOn(page.dates))
            }

            Button {
                objectName: "other hours"
                width: buttons.each
                text: qsTr("Other hours…")
                onClicked: page.editing = "hours"
            }

            Button {
                objectName: "dates preset"
                width: buttons.each
                text: qsTr("A preset…")
                onClicked: page.editing = "preset"
            }
        }

        RuleList {
            width: page.width
            // Naming the rules makes this follow the settings.
            rules: App.planner.rules ? App.planner.rulesOn(month.first) : []
            rows: 2
            onAnswered: complaint => page.complaint = complaint
        }
    }

    When {
        shown: page.editing === "hours"

        HoursEditor {
            id: hours

            width: page.width
            dialogs: page.dialogs
            title: page.datesInWords
            spans: [[10 * 60, 17 * 60]]
            // A season is not meant to open the weekly day of rest.
            weekdays: page.ends.length > 1 && page.openDays.length > 0 ? page.openDays : [0, 1, 2, 3, 4, 5, 6]
            weekdaysTitle: page.ends.length > 1 ? qsTr("Only on these days:") : ""
            save: (_, text) => App.planner.addException(page.dates + " " + hours.weekdaysText, text || "closed")
            onFinished: page.finish("")
        }
    }

    When {
        shown: page.editing === "preset"

        ScheduleEditor {
            width: page.width
            height: page.height
            dialogs: page.dialogs
            dates: page.dates
            hasWeekdays: page.ends.length > 1
            onFinished: page.finish("")
        }
    }
}
