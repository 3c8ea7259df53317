pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Holidays, one-off days and seasons.
Item {
    id: page

    enum Step { Dates, Hours, Preset }

    required property Dialogs dialogs
    readonly property MonthModel month: App.planner.month
    readonly property string picked: month.pickedText
    property int step: DatesPage.Dates
    property string complaint

    function finish(fault: string): void {
        step = DatesPage.Dates;
        complaint = fault;
        if (!fault)
            month.clearPicks();
    }

    onPickedChanged: complaint = ""
    Component.onCompleted: month.reset()

    Column {
        width: page.width
        visible: page.step === DatesPage.Dates
        spacing: Theme.gap

        MonthGrid {
            width: page.width
        }

        Paragraph {
            objectName: "about dates"
            color: page.complaint || !App.planner.hoursEnabled ? Theme.warning : Theme.quietText
            maximumLineCount: 2
            text: page.complaint || (!App.planner.hoursEnabled ? qsTr("The wall is always on, so only presets act. Set its hours on the Week page.")
                : !page.picked ? qsTr("Tap a day, or a first and a last. Amber is unusual; green has a preset.")
                : page.month.severalPicked ? page.picked : qsTr("%1. For several days, tap the last one too.").arg(page.picked))
        }

        RowLayout {
            width: page.width
            spacing: Theme.gap
            enabled: page.picked !== ""

            Button {
                objectName: "every year"
                Layout.fillWidth: true
                text: (chosen ? "✓ " : "") + qsTr("Every year")
                chosen: page.month.yearly
                onClicked: page.month.yearly = !page.month.yearly
            }

            Button {
                objectName: "close dates"
                Layout.fillWidth: true
                text: qsTr("Closed")
                onClicked: page.finish(App.planner.closePickedDates())
            }

            Button {
                objectName: "other hours"
                Layout.fillWidth: true
                text: qsTr("Other hours…")
                onClicked: {
                    App.planner.editException();
                    page.step = DatesPage.Hours;
                }
            }

            Button {
                objectName: "dates preset"
                Layout.fillWidth: true
                text: qsTr("A preset…")
                onClicked: page.step = DatesPage.Preset
            }
        }

        RuleList {
            width: page.width
            rules: App.planner.pickedRules
            rows: 2
            onAnswered: complaint => page.complaint = complaint
        }
    }

    When {
        shown: page.step === DatesPage.Hours

        HoursEditor {
            width: page.width
            dialogs: page.dialogs
            title: page.picked
            weekdaysTitle: page.month.severalPicked ? qsTr("Only on these days:") : ""
            onFinished: page.finish("")
        }
    }

    When {
        shown: page.step === DatesPage.Preset

        ScheduleEditor {
            width: page.width
            dialogs: page.dialogs
            forPickedDates: true
            onFinished: page.finish("")
        }
    }
}
