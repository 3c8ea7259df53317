import QtQuick
import Gravwall

// What the day may call for: cleaning, a late opening, an early closing and a restart.
Column {
    id: today

    required property Dialogs dialogs
    property int columns: 2
    readonly property var status: clock.status
    readonly property bool isOpen: status.held ? status.held === "awake" : status.open
    readonly property real each: (width + Theme.gap) / columns - Theme.gap

    // The next whole hours after today's closing, or after now if the wall is closed.
    function laterHours(): var {
        const hourOf = moment => Number(moment.slice(11, 13));
        const now = hourOf(status.clock);
        const closing = status.next_closing ? (hourOf(status.next_closing) - now + 24) % 24 : 0;
        return [1, 2, 3, 4, 5, 6].map(more => closing + more).filter(ahead => ahead <= 24).map(ahead => Times.clock(60 * ((now + ahead) % 24)));
    }

    spacing: Theme.gap

    WallClock {
        id: clock

        bottomPadding: Theme.gap
    }

    Grid {
        columns: today.columns
        spacing: Theme.gap

        ActionButton {
            objectName: "clean"
            width: today.each
            title: qsTr("Clean the glass")
            explanation: qsTr("Pause touch for a few minutes.")
            onClicked: today.dialogs.ask({
                kind: Prompt.Confirm,
                title: qsTr("For how long?"),
                hint: qsTr("You can also finish early."),
                choices: Array.of(1, 2, 5, 10).map(minutes => qsTr("%1 min").arg(minutes)),
                accept: choice => App.actions.clean(60 * parseInt(choice))
            })
        }

        ActionButton {
            objectName: "open late"
            width: today.each
            title: today.isOpen ? qsTr("Open late") : qsTr("Open now")
            explanation: enabled ? qsTr("Choose when it closes today.") : qsTr("The wall never closes.")
            enabled: !today.isOpen || !today.status.open || Boolean(today.status.next_closing)
            onClicked: today.dialogs.ask({
                kind: Prompt.Confirm,
                title: qsTr("Stay open until…"),
                hint: qsTr("Then the usual hours count again."),
                choices: today.laterHours(),
                accept: choice => App.actions.stayOpen(parseInt(choice, 10))
            })
        }

        ActionButton {
            objectName: "close now"
            width: today.each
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
            width: today.each
            title: qsTr("Restart")
            explanation: qsTr("It is back in a few seconds.")
            onClicked: App.actions.restart()
        }
    }

    Button {
        objectName: "resume"
        width: today.width
        // Naming the status makes this follow it.
        visible: today.status !== undefined && !App.actions.followsCalendar()
        text: qsTr("Back to the calendar: the usual hours and look")
        primary: true
        onClicked: App.actions.followCalendar()
    }
}
