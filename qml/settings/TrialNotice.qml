import QtQuick
import Gravwall

// Asks whether to keep a change that may have cut off touch.
Rectangle {
    radius: Theme.panelRadius
    color: Theme.veil

    Touchable {}

    Prompt {
        anchors.centerIn: parent
        title: qsTr("Does touch still work?")
        hint: qsTr("This change may have cut it off. Unless you keep it, it is undone in %1 seconds.").arg(App.actions.trialSeconds)
        acceptText: qsTr("Keep")
        onAccepted: App.actions.endTrial(true)
        onCancelled: App.actions.endTrial(false)
    }
}
