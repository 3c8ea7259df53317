import QtQuick
import Gravwall

// The clock that the opening hours go by, and what they will do next.
Paragraph {
    id: clock

    property var status: App.status()
    readonly property string next: status.held === "awake" && status.held_until ? qsTr("It stays open until %1.").arg(status.held_until.slice(11))
                                 : status.held_until ? qsTr("Closed for today. Tomorrow it follows its hours again.")
                                 : status.held === "awake" ? qsTr("It was told to stay open, whatever its hours.")
                                 : status.held ? qsTr("It was told to stay closed, whatever its hours.")
                                 : status.next_closing ? qsTr("Open. It closes on %1.").arg(Times.dateAndTime(status.next_closing))
                                 : status.next_opening ? qsTr("Closed. It opens on %1.").arg(Times.dateAndTime(status.next_opening))
                                 : status.open ? qsTr("Open, with no closing ahead.")
                                 : qsTr("Closed, with no opening in the next year.")

    objectName: "wall clock"
    text: Times.dateAndTime(status.clock) + ", " + status.time_zone + "\n" + next

    Connections {
        function onChanged(): void {
            clock.status = App.status();
        }

        target: App.actions
    }

    Timer {
        interval: Theme.slow / 3
        running: true
        repeat: true
        onTriggered: clock.status = App.status()
    }
}
