import QtQuick
import QtQuick.Layouts
import Gravwall

// What a new wall's panel opens on.
ColumnLayout {
    id: page

    signal accepted
    signal skipped

    spacing: Theme.margin

    Label {
        topPadding: Theme.button
        text: qsTr("Welcome to your wall")
        font.pixelSize: Theme.largeSize
        font.weight: Font.DemiBold
    }

    Paragraph {
        font.pixelSize: Theme.bodySize
        bottomPadding: Theme.margin
        text: qsTr("Eight short steps get it ready for visitors: which way is up, touch, its look, your colours, your logo, its hours, a PIN and lock-down. You can pass over any of them, and change everything later.")
    }

    Button {
        objectName: "start set-up"
        Layout.fillWidth: true
        implicitHeight: Theme.key
        text: qsTr("Set it up")
        textSize: Theme.titleSize
        primary: true
        onClicked: {
            App.actions.noteSetUp();
            page.accepted();
        }
    }

    Button {
        objectName: "skip set-up"
        Layout.fillWidth: true
        text: qsTr("Skip. It stays under Upkeep, Actions.")
        onClicked: {
            App.actions.noteSetUp();
            page.skipped();
        }
    }
}
