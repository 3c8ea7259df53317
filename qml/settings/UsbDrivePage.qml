pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Export to a USB stick, and import from one.
Item {
    id: page

    // The archive whose import is still to be confirmed, or empty.
    property string chosen
    property string message
    property bool failed: false

    signal finished

    Timer {
        interval: Theme.slow
        running: true
        repeat: true
        triggeredOnStart: true
        onTriggered: {
            App.usbDrive.look();
            if (App.usbDrive.busy)
                App.access.keepOpen();
        }
    }

    Connections {
        function onFinished(message: string, failed: bool): void {
            page.message = message;
            page.failed = failed;
        }

        target: App.usbDrive
    }

    Column {
        width: parent.width
        spacing: Theme.gap
        visible: !page.chosen
        enabled: !App.usbDrive.busy

        ActionButton {
            objectName: "export"
            width: parent.width
            title: qsTr("Export to the stick")
            explanation: qsTr("Settings, presets and pictures as one archive: a backup, or a start for another wall. The PIN, the tokens and the calibration stay here.")
            enabled: App.usbDrive.present
            onClicked: App.usbDrive.exportTo()
        }

        Label {
            height: Theme.target
            visible: pager.count > 0
            text: qsTr("Import from the stick")
            font.weight: Font.DemiBold
        }

        Repeater {
            model: Array.from(App.usbDrive.archives).slice(pager.first, pager.first + pager.shown)

            Button {
                required property string modelData

                objectName: "import " + modelData
                width: page.width
                text: modelData
                onClicked: page.chosen = modelData
            }
        }
    }

    Rectangle {
        anchors.bottom: back.top
        anchors.bottomMargin: Theme.margin
        width: parent.width
        height: Theme.railWidth + Theme.margin
        radius: Theme.radius
        color: Theme.well
        visible: !page.chosen

        Paragraph {
            objectName: "about stick"
            anchors.fill: parent
            anchors.margins: Theme.margin
            verticalAlignment: Text.AlignVCenter
            color: App.usbDrive.busy || !page.message ? Theme.quietText : page.failed ? Theme.warning : Theme.good
            text: App.usbDrive.busy ? qsTr("Working. Leave the stick plugged in…")
                : page.message || (!App.usbDrive.present ? qsTr("Plug in a USB stick.")
                                   : pager.count > 0 ? qsTr("An archive is checked whole before anything changes.")
                                   : qsTr("There is no archive to import at the top of this stick."))
        }
    }

    Pager {
        id: pager

        anchors.bottom: parent.bottom
        visible: pages > 1 && !page.chosen
        count: App.usbDrive.archives.length
        perPage: 4
    }

    Button {
        id: back

        objectName: "leave stick"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        visible: !page.chosen
        text: qsTr("Back")
        onClicked: page.finished()
    }

    When {
        shown: page.chosen !== ""

        ImportQuestion {
            width: page.width
            height: page.height
            archive: page.chosen
            onAccepted: parts => {
                App.usbDrive.importFrom(page.chosen, parts);
                page.chosen = "";
            }
            onCancelled: page.chosen = ""
        }
    }
}
