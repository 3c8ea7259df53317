import QtQuick
import Gravwall

Rectangle {
    radius: Theme.panelRadius
    color: Theme.veil

    Touchable {}

    Prompt {
        anchors.centerIn: parent
        title: qsTr("Does touch still work?")
        hint: qsTr("TUIO was changed. Unless you keep the change, it is undone in 15 seconds.")
        acceptText: qsTr("Keep")
        onAccepted: App.tuning.endTrial(true)
        onCancelled: App.tuning.endTrial(false)
    }
}
