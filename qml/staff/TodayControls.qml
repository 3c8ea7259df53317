import QtQuick
import QtQuick.Layouts
import Gravwall

// What the day may call for: cleaning, a late opening, an early closing and a restart.
Column {
    id: today

    required property Dialogs dialogs
    property alias columns: buttons.columns

    // Asks for one of the values, and passes it to `accept`.
    function choose(title: string, hint: string, values: var, labelOf: var, accept: var): void {
        const labels = values.map(labelOf);
        dialogs.ask({ kind: Prompt.Confirm, title: title, hint: hint, choices: labels, accept: label => accept(values[labels.indexOf(label)]) });
    }

    spacing: Theme.gap

    WallClock {
        bottomPadding: Theme.gap
    }

    GridLayout {
        id: buttons

        width: today.width
        columns: 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        ActionButton {
            objectName: "clean"
            title: qsTr("Clean the glass")
            explanation: qsTr("Pause touch for a few minutes.")
            onClicked: today.choose(qsTr("For how long?"), qsTr("You can also finish early."), [1, 2, 5, 10],
                                    minutes => qsTr("%1 min").arg(minutes), minutes => App.actions.clean(60 * minutes))
        }

        ActionButton {
            objectName: "open late"
            title: App.today.open ? qsTr("Open late") : qsTr("Open now")
            explanation: enabled ? qsTr("Choose when it closes today.") : qsTr("The wall never closes.")
            enabled: !App.today.neverCloses
            onClicked: today.choose(qsTr("Stay open until…"), qsTr("Then the usual hours count again."), Array.from(App.today.lateHours),
                                    hour => App.today.hourText(hour), hour => App.actions.stayOpen(hour))
        }

        ActionButton {
            objectName: "close now"
            title: qsTr("Close now")
            explanation: qsTr("Dark for the rest of today.")
            onClicked: today.dialogs.ask({
                kind: Prompt.Confirm,
                title: qsTr("Close for today?"),
                hint: qsTr("The wall goes dark, and opens tomorrow as usual. A touch wakes it for a while, so the knock still works."),
                acceptText: qsTr("Close"),
                accept: () => App.actions.closeForToday()
            })
        }

        ActionButton {
            objectName: "restart"
            title: qsTr("Restart")
            explanation: qsTr("It is back in a few seconds.")
            onClicked: App.actions.restart()
        }
    }

    Button {
        objectName: "resume"
        width: today.width
        visible: !App.today.followsCalendar
        text: qsTr("Back to the calendar: the usual hours and look")
        primary: true
        onClicked: App.actions.followCalendar()
    }
}
