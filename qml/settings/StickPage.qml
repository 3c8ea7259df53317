pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Export to a USB stick, and import from one.
Item {
    id: page

    required property Dialogs dialogs
    property string message
    property bool failed: false

    signal finished

    function askToImport(archive: string): void {
        dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Import this archive?"),
            hint: qsTr("The settings in %1 take the place of this wall's, and its presets and pictures are added. Undo takes it all back.").arg(archive),
            acceptText: qsTr("Import"),
            accept: () => App.stick.importFrom(archive)
        });
    }

    Timer {
        interval: Theme.slow
        running: true
        repeat: true
        triggeredOnStart: true
        onTriggered: {
            App.stick.look();
            if (App.stick.busy)
                App.access.keepOpen();
        }
    }

    Connections {
        function onFinished(message: string, failed: bool): void {
            page.message = message;
            page.failed = failed;
        }

        target: App.stick
    }

    Column {
        width: parent.width
        spacing: Theme.gap
        enabled: !App.stick.busy

        ActionButton {
            objectName: "export"
            width: parent.width
            title: qsTr("Export to the stick")
            explanation: qsTr("Settings, presets and pictures as one archive: a backup, or a start for another wall. The PIN, the tokens and the calibration stay here.")
            enabled: App.stick.present
            onClicked: App.stick.exportTo()
        }

        Label {
            height: Theme.target
            visible: pager.count > 0
            text: qsTr("Import from the stick")
            font.weight: Font.DemiBold
        }

        Repeater {
            model: Array.from(App.stick.archives).slice(pager.first, pager.first + pager.shown)

            Button {
                required property string modelData

                objectName: "import " + modelData
                width: page.width
                text: modelData
                onClicked: page.askToImport(modelData)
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

        Paragraph {
            objectName: "about stick"
            anchors.fill: parent
            anchors.margins: Theme.margin
            verticalAlignment: Text.AlignVCenter
            color: App.stick.busy || !page.message ? Theme.quietText : page.failed ? Theme.warning : Theme.good
            text: App.stick.busy ? qsTr("Working. Leave the stick plugged in…")
                : page.message || (!App.stick.present ? qsTr("Plug in a USB stick.")
                                   : pager.count > 0 ? qsTr("An archive is checked whole before anything changes.")
                                   : qsTr("There is no archive to import at the top of this stick."))
        }
    }

    Pager {
        id: pager

        anchors.bottom: parent.bottom
        count: App.stick.archives.length
        perPage: 4
    }

    Button {
        id: back

        objectName: "leave stick"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: qsTr("Back")
        onClicked: page.finished()
    }
}
