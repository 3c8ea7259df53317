import QtQuick
import QtQuick.Layouts
import Gravwall

// Sets and removes the operator's PIN and the staff's.
GridLayout {
    id: pins

    required property Dialogs dialogs

    // `set` takes the digits, and returns what went wrong, or nothing.
    function askFor(title: string, hint: string, set: var): void {
        // Twice, because a slip here would lock the operator out.
        const confirm = first => dialogs.ask({
            kind: Prompt.Pin,
            title: qsTr("Enter it again"),
            hint: "",
            accept: second => second === first ? set(first) : qsTr("That is not the same PIN.")
        });
        dialogs.ask({
            kind: Prompt.Pin,
            title: title,
            hint: hint,
            accept: digits => digits.length < 4 || digits.length > 12 ? qsTr("A PIN has 4 to 12 digits.") : confirm(digits)
        });
    }

    function askToRemove(title: string, hint: string, remove: var): void {
        dialogs.ask({ kind: Prompt.Confirm, title: title, hint: hint, acceptText: qsTr("Remove"), accept: remove });
    }

    columns: 2
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap

    ActionButton {
        objectName: "set pin"
        title: App.access.hasPin ? qsTr("Change your PIN") : qsTr("Set your PIN")
        explanation: qsTr("After the knock, it opens this panel with all its settings.")
        onClicked: pins.askFor(qsTr("Choose a PIN"), qsTr("4 to 12 digits. If it is forgotten, run:\ngravwall reset-pin"),
                               digits => App.actions.setPin(digits))
    }

    ActionButton {
        objectName: "remove pin"
        title: qsTr("Remove it")
        explanation: !enabled ? qsTr("There is none.")
                   : App.access.hasStaffPin ? qsTr("The staff's goes too. The knock alone will open this panel.")
                   : qsTr("The knock alone will open this panel.")
        enabled: App.access.hasPin
        onClicked: pins.askToRemove(qsTr("Remove the PIN?"), explanation, () => App.actions.removePin())
    }

    ActionButton {
        objectName: "set staff pin"
        title: App.access.hasStaffPin ? qsTr("Change the staff's PIN") : qsTr("Set a PIN for staff")
        explanation: enabled ? qsTr("It opens one page: presets, cleaning, open late, close now and restart.") : qsTr("Set your own first.")
        enabled: App.access.hasPin
        onClicked: pins.askFor(qsTr("Choose the staff's PIN"), qsTr("4 to 12 digits, and not the same as yours."),
                               digits => App.actions.setStaffPin(digits))
    }

    ActionButton {
        objectName: "remove staff pin"
        title: qsTr("Remove it")
        explanation: enabled ? qsTr("Staff will have no way in.") : qsTr("There is none.")
        enabled: App.access.hasStaffPin
        onClicked: pins.askToRemove(qsTr("Remove the staff's PIN?"), explanation, () => App.actions.removeStaffPin())
    }
}
