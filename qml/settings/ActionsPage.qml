import QtQuick
import Gravwall

Grid {
    id: page

    required property Dialogs dialogs

    signal usbDriveWanted
    signal setUpWanted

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
        objectName: "stick"
        title: qsTr("Export or import")
        explanation: qsTr("Copy this wall to a USB stick, or another from one.")
        onClicked: page.usbDriveWanted()
    }

    ActionButton {
        objectName: "set up"
        title: qsTr("First set-up")
        explanation: qsTr("Go through its six steps again. Nothing is lost.")
        onClicked: page.setUpWanted()
    }

    ActionButton {
        objectName: "factory reset"
        title: qsTr("Factory reset")
        explanation: qsTr("Forget all that was set, and sign everyone out.")
        dangerous: true
        onClicked: page.dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Reset the wall?"),
            hint: qsTr("Saved settings, the PINs, the tokens and the touch calibration are forgotten. Your presets and the operator's file stay."),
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
