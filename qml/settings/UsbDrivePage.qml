pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Export to a USB drive, and import from one.
Item {
    id: page

    // The archive whose import is still to be confirmed, or empty.
    property string chosen
    // How the last export or import has ended.
    property string message
    property bool failed: false
    property string details
    readonly property bool showsDetails: details !== "" && !App.usbDrive.busy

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
        function onFinished(message: string, failed: bool, details: string): void {
            page.message = message;
            page.failed = failed;
            page.details = details;
        }

        target: App.usbDrive
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap
        visible: !page.chosen

        ActionButton {
            objectName: "export"
            title: qsTr("Export to the stick")
            explanation: qsTr("Settings, presets and pictures as one archive: a backup, or a start for another wall. The PIN, the tokens and the calibration stay here.")
            enabled: App.usbDrive.present && !App.usbDrive.busy
            onClicked: App.usbDrive.exportTo()
        }

        Label {
            Layout.preferredHeight: Theme.target
            visible: pager.count > 0
            text: qsTr("Import from the stick")
            font.weight: Font.DemiBold
        }

        // A plain Column, since the list changes. When.qml says why a Layout must take care with that.
        Column {
            spacing: Theme.gap
            enabled: !App.usbDrive.busy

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

        Item {
            Layout.fillHeight: true
            visible: !page.showsDetails
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: page.showsDetails
            Layout.preferredHeight: Theme.railWidth + Theme.margin
            Layout.bottomMargin: Theme.margin - Theme.gap
            radius: Theme.radius
            color: Theme.well

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.margin

                Paragraph {
                    objectName: "about stick"
                    Layout.fillHeight: !page.showsDetails
                    verticalAlignment: Text.AlignVCenter
                    color: App.usbDrive.busy || !page.message ? Theme.quietText : page.failed ? Theme.warning : Theme.good
                    text: App.usbDrive.busy ? qsTr("Working. Leave the stick plugged in…")
                        : page.message || (!App.usbDrive.present ? qsTr("Plug in a USB stick.")
                                           : pager.count > 0 ? qsTr("An archive is checked whole before anything changes.")
                                           : qsTr("There is no archive to import at the top of this stick."))
                }

                Paragraph {
                    objectName: "import details"
                    Layout.fillHeight: true
                    visible: page.showsDetails
                    text: page.details
                }
            }
        }

        RowLayout {
            Pager {
                id: pager

                count: App.usbDrive.archives.length
                perPage: 4
            }

            Item { Layout.fillWidth: true }

            Button {
                objectName: "leave stick"
                text: qsTr("Back")
                onClicked: page.finished()
            }
        }
    }

    When {
        shown: page.chosen !== ""

        ImportQuestion {
            anchors.fill: page
            archive: page.chosen
            onAccepted: parts => {
                App.usbDrive.importFrom(page.chosen, parts);
                page.chosen = "";
            }
            onCancelled: page.chosen = ""
        }
    }
}
