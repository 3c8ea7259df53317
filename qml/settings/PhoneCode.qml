import QtQuick
import QtQuick.Layouts
import Gravwall

// The code that opens the web remote on a phone, signed in, and what to expect of the phone's browser.
ColumnLayout {
    id: view

    required property Dialogs dialogs
    readonly property bool ready: App.remote.readyForPhones
    readonly property string trouble: App.remote.fault || (ready ? "" : qsTr("Waiting for a network that a phone could reach…"))

    signal finished

    spacing: Theme.margin

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        QrCode {
            objectName: "code"
            anchors.centerIn: parent
            width: height
            height: Math.min(parent.height, Theme.dialogWidth)
            visible: view.ready
            contents: App.remote.signInUrl
        }
    }

    Label {
        objectName: "address"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: view.ready ? App.remote.url : ""
        font.pixelSize: Theme.titleSize
        font.weight: Font.DemiBold
    }

    Paragraph {
        objectName: "about code"
        horizontalAlignment: Text.AlignHCenter
        color: view.trouble ? Theme.warning : Theme.quietText
        font.pixelSize: Theme.bodySize
        text: view.trouble || qsTr("Point the camera of a phone on the wall's network at this. Whoever scans it can change the wall, so keep it from visitors.")
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: warning.height + 2 * Theme.margin
        visible: view.ready && App.remote.fingerprint !== ""
        radius: Theme.radius
        color: Theme.well

        Column {
            id: warning

            x: Theme.margin
            y: Theme.margin
            width: view.width - 2 * Theme.margin
            spacing: Theme.gap

            Paragraph {
                objectName: "about warning"
                color: Theme.text
                text: qsTr("The first time, the phone warns that the connection is not private. It is encrypted, but the phone does not know this wall yet. Tap Advanced or Show Details, and go on to the site.")
            }

            Paragraph {
                text: qsTr("To be sure that it is this wall, view the certificate there. Its SHA-256 fingerprint must be:")
            }

            Paragraph {
                objectName: "fingerprint"
                color: Theme.text
                text: App.remote.fingerprint
            }
        }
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
