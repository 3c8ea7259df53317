import QtQuick
import QtQuick.Layouts
import Gravwall

// The touch test, the calibration, and the settings of touch.
ColumnLayout {
    id: page

    required property Dialogs dialogs
    required property bool testing

    signal testToggled

    spacing: Theme.margin

    RowLayout {
        spacing: Theme.gap

        ActionButton {
            objectName: "touch test"
            title: page.testing ? qsTr("End the touch test") : qsTr("Touch test")
            explanation: qsTr("Marks each finger beside the panel, and says why any is ignored.")
            chosen: page.testing
            onClicked: page.testToggled()
        }

        ActionButton {
            objectName: "calibrate"
            title: qsTr("Calibrate touch")
            explanation: qsTr("If the marks are not under your fingers.")
            onClicked: App.actions.calibrate()
        }
    }

    TablePage {
        dialogs: page.dialogs
        settings: App.tuning.itemsOn("touch")
    }
}
