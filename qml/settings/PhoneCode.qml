import QtQuick
import Gravwall

// The code that opens the web remote on a phone, signed in.
Item {
    id: view

    required property Dialogs dialogs
    required property string url
    required property string trouble

    signal finished

    Column {
        width: parent.width
        spacing: Theme.margin

        QrCode {
            objectName: "code"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.dialogWidth
            height: width
            visible: view.url !== ""
            // After the #, which a browser never sends.
            contents: view.url + "#token=" + App.actions.token
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: view.url
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            color: view.trouble ? Theme.warning : Theme.quietText
            font.pixelSize: Theme.bodySize
            text: view.trouble || qsTr("Point the camera of a phone on the wall's network at this. Whoever scans it can change the wall, so keep it from visitors.")
        }
    }

    Button {
        objectName: "new token"
        anchors.bottom: parent.bottom
        width: Theme.dialogWidth / 2
        text: qsTr("Sign everyone out")
        dangerous: true
        onClicked: view.dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Make a new code?"),
            hint: qsTr("Every phone and script that has the old token loses the wall. The read-only token for monitoring stays."),
            acceptText: qsTr("New code"),
            accept: () => App.actions.renewToken()
        })
    }

    Button {
        objectName: "hide code"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: qsTr("Back")
        onClicked: view.finished()
    }
}
