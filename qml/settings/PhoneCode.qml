import QtQuick
import QtQuick.Layouts
import Gravwall

// The code that opens the web remote on a phone, signed in.
ColumnLayout {
    id: view

    required property Dialogs dialogs
    readonly property string trouble: App.remote.fault || (App.remote.reachable ? "" : qsTr("The wall is on no network that a phone could reach."))

    signal finished

    spacing: Theme.margin

    QrCode {
        objectName: "code"
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: Theme.dialogWidth
        implicitHeight: Theme.dialogWidth
        visible: App.remote.url !== ""
        contents: App.remote.signInUrl
    }

    Label {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: App.remote.url
        font.pixelSize: Theme.titleSize
        font.weight: Font.DemiBold
    }

    Paragraph {
        Layout.fillWidth: true
        Layout.fillHeight: true
        horizontalAlignment: Text.AlignHCenter
        color: view.trouble ? Theme.warning : Theme.quietText
        font.pixelSize: Theme.bodySize
        text: view.trouble || qsTr("Point the camera of a phone on the wall's network at this. Whoever scans it can change the wall, so keep it from visitors.")
    }

    RowLayout {
        Button {
            objectName: "new token"
            Layout.preferredWidth: Theme.dialogWidth / 2
            text: qsTr("Sign everyone out")
            dangerous: true
            onClicked: view.dialogs.ask({
                kind: Prompt.Confirm,
                title: qsTr("Make a new code?"),
                hint: qsTr("Every phone and script that has the old token loses the wall. The read-only token for monitoring stays."),
                acceptText: qsTr("New code"),
                accept: () => App.remote.renewToken()
            })
        }

        Item { Layout.fillWidth: true }

        Button {
            objectName: "hide code"
            text: qsTr("Back")
            onClicked: view.finished()
        }
    }
}
