import QtQuick
import Gravwall

Grid {
    id: page

    required property Dialogs dialogs

    signal stickWanted

    function askForPin(): void {
        // Twice, because a slip here would lock the operator out.
        const confirm = first => dialogs.ask({
            kind: Prompt.Pin,
            title: qsTr("Enter it again"),
            hint: "",
            accept: second => second === first ? App.actions.setPin(first) : qsTr("That is not the same PIN.")
        });
        dialogs.ask({
            kind: Prompt.Pin,
            title: qsTr("Choose a PIN"),
            hint: qsTr("4 to 12 digits. If it is forgotten, run: gravwall reset-pin"),
            accept: digits => digits.length < 4 || digits.length > 12 ? qsTr("A PIN has 4 to 12 digits.") : confirm(digits)
        });
    }

    columns: 2
    spacing: Theme.gap

    ActionButton {
        objectName: "undo"
        title: qsTr("Undo")
        explanation: enabled ? qsTr("Take back %1.").arg(App.actions.undoable) : qsTr("There is nothing to take back.")
        enabled: App.actions.undoable !== ""
        onClicked: App.actions.undo()
    }

    ActionButton {
        objectName: "scatter"
        title: qsTr("Scatter the field")
        explanation: qsTr("Spread the particles evenly again, at rest.")
        onClicked: App.actions.scatter()
    }

    ActionButton {
        objectName: "clean"
        title: qsTr("Clean the glass")
        explanation: qsTr("Ignore all touches for a minute.")
        onClicked: App.actions.clean()
    }

    ActionButton {
        objectName: "calibrate"
        title: qsTr("Calibrate touch")
        explanation: qsTr("For a frame that is offset, swapped or flipped.")
        onClicked: App.actions.calibrate()
    }

    ActionButton {
        objectName: "stick"
        title: qsTr("Export or import")
        explanation: qsTr("Copy this wall to a USB stick, or another from one.")
        onClicked: page.stickWanted()
    }

    ActionButton {
        objectName: "resume"
        title: qsTr("Follow the hours")
        explanation: enabled ? qsTr("The wall was told to stay awake or asleep. End that.") : qsTr("The wall does so now.")
        enabled: App.actions.held
        onClicked: App.actions.resume()
    }

    ActionButton {
        objectName: "set pin"
        title: App.access.hasPin ? qsTr("Change the PIN") : qsTr("Set a PIN")
        explanation: qsTr("It is asked for after the knock.")
        onClicked: page.askForPin()
    }

    ActionButton {
        objectName: "remove pin"
        title: qsTr("Remove the PIN")
        explanation: enabled ? qsTr("The knock alone will open this screen.") : qsTr("There is none.")
        enabled: App.access.hasPin
        onClicked: page.dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Remove the PIN?"),
            hint: explanation,
            acceptText: qsTr("Remove"),
            accept: () => App.actions.removePin()
        })
    }

    ActionButton {
        objectName: "restart"
        title: qsTr("Restart")
        explanation: qsTr("The wall is back in a few seconds.")
        onClicked: App.actions.restart()
    }

    ActionButton {
        objectName: "factory reset"
        title: qsTr("Factory reset")
        explanation: qsTr("Forget all that was set, and sign everyone out.")
        dangerous: true
        onClicked: page.dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Reset the wall?"),
            hint: qsTr("Saved settings, the PIN, the tokens and the touch calibration are forgotten. Your presets and the operator's file stay."),
            acceptText: qsTr("Reset"),
            accept: () => App.actions.factoryReset()
        })
    }

    ActionButton {
        objectName: "quit"
        title: qsTr("Quit")
        explanation: qsTr("End the wall.")
        dangerous: true
        onClicked: page.dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Quit Gravwall?"),
            hint: qsTr("On a Linux machine that boots into the wall, it starts again at once."),
            acceptText: qsTr("Quit"),
            accept: () => App.actions.quit()
        })
    }
}
