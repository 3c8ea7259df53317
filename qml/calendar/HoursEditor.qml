pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Picks hours and the weekdays that they are for, in the form that the planner has started. Nothing changes until Save.
ColumnLayout {
    id: editor

    required property Dialogs dialogs
    required property string title
    // An empty title hides the weekdays.
    property string weekdaysTitle
    // Whether the weekdays can be limited to some weeks of the month.
    property bool monthly: false
    // What the step before this one chooses. An empty title hides the way back.
    property string backTitle
    property string noHoursText: qsTr("Closed")
    property string fromTitle: qsTr("Opens")
    property string toTitle: qsTr("Closes")
    readonly property HoursForm form: App.planner.form
    readonly property int spanCount: form.spanLabels.length
    readonly property bool inSomeWeeks: Array.from(form.ordinals).includes(true)
    readonly property real narrow: Theme.pictogram + Theme.gap
    property string complaint

    signal finished
    signal wentBack

    function finishUnless(fault: string): string {
        if (!fault)
            finished();
        return fault;
    }

    spacing: Theme.gap
    Component.onCompleted: dialogs.drafting = true
    Component.onDestruction: {
        if (dialogs)
            dialogs.drafting = false;
    }

    Connections {
        function onChanged(): void {
            editor.complaint = "";
        }

        target: editor.form
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "back from hours"
            implicitWidth: editor.narrow
            visible: editor.backTitle !== ""
            text: qsTr("‹ %1").arg(editor.backTitle)
            textSize: Theme.smallSize
            onClicked: editor.wentBack()
        }

        Label {
            objectName: "hours title"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            text: editor.title
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.tinySize
        }

        Button {
            objectName: "cancel hours"
            text: qsTr("Cancel")
            onClicked: editor.finished()
        }

        Button {
            objectName: "save hours"
            text: qsTr("Save")
            primary: true
            onClicked: {
                editor.complaint = editor.form.save();
                editor.finishUnless(editor.complaint);
            }
        }
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "no hours"
            implicitWidth: editor.narrow
            text: editor.noHoursText
            chosen: editor.spanCount === 0
            onClicked: editor.form.clear()
        }

        Repeater {
            model: Math.max(editor.spanCount, 1)

            Button {
                required property int index

                objectName: "span " + index
                Layout.fillWidth: true
                text: editor.form.spanLabels[index] ?? qsTr("Or tap the hours below")
                enabled: editor.spanCount > 0
                chosen: index === editor.form.selected
                onClicked: editor.form.selected = index
            }
        }

        Button {
            objectName: "break"
            implicitWidth: editor.narrow
            text: qsTr("Break")
            chosen: editor.spanCount > 1
            enabled: editor.form.canToggleBreak
            onClicked: editor.form.toggleBreak()
        }

        Button {
            objectName: "type hours"
            implicitWidth: editor.narrow
            text: qsTr("Type…")
            onClicked: editor.dialogs.ask({
                kind: Prompt.Text,
                title: editor.title,
                hint: qsTr("Like 09:40-12:00, 14:00-01:00."),
                entry: editor.form.text,
                acceptText: qsTr("Save"),
                accept: text => editor.finishUnless(editor.form.saveTyped(text))
            })
        }
    }

    DayBar {
        Layout.fillWidth: true
        hours: editor.form.hours
    }

    RowLayout {
        spacing: Theme.knob

        TimePicker {
            objectName: "from"
            title: editor.fromTitle
            minutes: editor.spanCount > 0 ? editor.form.from : -1
            onPicked: minutes => editor.form.from = minutes
        }

        TimePicker {
            objectName: "to"
            title: editor.toTitle
            firstHour: 1
            minutes: editor.spanCount > 0 ? editor.form.to : -1
            onPicked: minutes => editor.form.to = minutes
        }
    }

    RowLayout {
        spacing: Theme.gap

        Paragraph {
            objectName: "complaint"
            Layout.preferredHeight: Theme.target
            verticalAlignment: Text.AlignVCenter
            color: editor.complaint ? Theme.warning : Theme.quietText
            text: editor.complaint || (editor.weekdaysTitle !== "" && editor.inSomeWeeks ? qsTr("In those weeks of each month, on these days:") : editor.weekdaysTitle)
        }

        Repeater {
            model: [qsTr("1st"), qsTr("2nd"), qsTr("3rd"), qsTr("4th"), qsTr("5th"), qsTr("Last")]

            Button {
                required property int index
                required property string modelData

                objectName: "week " + modelData.toLowerCase()
                implicitWidth: Theme.target
                visible: editor.monthly && editor.weekdaysTitle !== ""
                text: modelData
                textSize: Theme.smallSize
                chosen: editor.form.ordinals[index]
                onClicked: editor.form.toggleOrdinal(index)
            }
        }
    }

    RowLayout {
        visible: editor.weekdaysTitle !== ""
        spacing: Theme.gap

        Repeater {
            model: 7

            Button {
                required property int index

                objectName: "on " + text.toLowerCase()
                Layout.fillWidth: true
                text: App.planner.week[index].shortName
                chosen: editor.form.weekdays[index]
                onClicked: editor.form.toggleWeekday(index)
            }
        }

        Button {
            objectName: "on all"
            Layout.fillWidth: true
            text: editor.form.everyWeekday ? qsTr("None") : qsTr("All")
            onClicked: editor.form.everyWeekday = !editor.form.everyWeekday
        }
    }
}
