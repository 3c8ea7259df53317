pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Holidays, one-off days, seasons, and a day of each month.
Item {
    id: page

    enum Step { Dates, Hours, Preset }

    required property Dialogs dialogs
    readonly property MonthModel month: App.planner.month
    readonly property string picked: month.pickedText
    readonly property bool editing: App.planner.editedText !== ""
    property int step: DatesPage.Dates
    property string complaint

    function finish(fault: string): void {
        step = DatesPage.Dates;
        complaint = fault;
        if (!fault)
            App.planner.finish();
    }

    onPickedChanged: complaint = ""
    Component.onCompleted: {
        App.planner.finish();
        month.reset();
    }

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
                : !page.picked ? qsTr("Tap a day, a first and a last, or an entry. Amber is unusual; green has a preset.")
                : page.month.severalPicked || page.editing ? page.picked : qsTr("%1. For several days, tap the last one too.").arg(page.picked))
        }

        RowLayout {
            width: page.width
            spacing: Theme.gap

            Button {
                objectName: "every year"
                Layout.fillWidth: true
                enabled: page.picked !== ""
                text: (chosen ? "✓ " : "") + qsTr("Every year")
                chosen: page.month.yearly
                onClicked: page.month.yearly = !page.month.yearly
            }

            Button {
                objectName: "close dates"
                Layout.fillWidth: true
                enabled: page.picked !== ""
                text: qsTr("Closed")
                onClicked: page.finish(App.planner.closePickedDates())
            }

            Button {
                objectName: "other hours"
                Layout.fillWidth: true
                text: page.picked || page.editing ? qsTr("Other hours…") : qsTr("Each month…")
                onClicked: {
                    App.planner.editException();
                    page.step = DatesPage.Hours;
                }
            }

            Button {
                objectName: "dates preset"
                Layout.fillWidth: true
                enabled: page.picked !== "" || page.editing
                text: qsTr("A preset…")
                onClicked: page.step = DatesPage.Preset
            }
        }

        RowLayout {
            width: page.width
            visible: page.editing
            spacing: Theme.gap

            Paragraph {
                objectName: "edited rule"
                color: Theme.text
                text: qsTr("You are editing %1. Tap its new day, or a first and a last, and then one of the buttons above.").arg(App.planner.editedText)
            }

            Button {
                objectName: "cancel edit"
                text: qsTr("Cancel")
                onClicked: page.finish("")
            }
        }

        RuleList {
            width: page.width
            visible: !page.editing
            rules: App.planner.pickedRules
            rows: 2
            onTapped: rule => {
                const step = rule.hasHours ? DatesPage.Hours : rule.hasPreset ? DatesPage.Preset : DatesPage.Dates;
                App.planner.edit(rule);
                page.step = step;
            }
            onAnswered: complaint => page.complaint = complaint
        }
    }

    When {
        shown: page.step === DatesPage.Hours

        HoursEditor {
            width: page.width
            dialogs: page.dialogs
            title: page.picked || qsTr("Other hours")
            backTitle: page.editing ? qsTr("Dates") : ""
            monthly: true
            weekdaysTitle: App.planner.asksWeekdays ? qsTr("Every week, on these days:") : ""
            onWentBack: page.step = DatesPage.Dates
            onFinished: page.finish("")
        }
    }

    When {
        shown: page.step === DatesPage.Preset

        ScheduleEditor {
            width: page.width
            dialogs: page.dialogs
            followsDates: page.editing
            onWentBack: page.step = DatesPage.Dates
            onFinished: page.finish("")
        }
    }
}
