import QtQuick
import QtQuick.Layouts
import Gravwall

// The panel's handle, which also says whether changes are being saved.
Item {
    id: header

    // A hint is shown in place of the usual words about saving.
    property string hint
    property bool buttonsEnabled: true

    signal dragged(dx: real, dy: real)

    implicitHeight: Theme.target + 2 * Theme.margin

    Touchable {
        objectName: "handle"
        onMoved: (x, y) => header.dragged(x - start.x, y - start.y)
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 2 * Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        Label {
            Layout.preferredWidth: Theme.railWidth - Theme.gap
            text: qsTr("Gravwall")
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
        }

        Paragraph {
            readonly property bool failing: App.actions.saveFailure !== ""

            objectName: "saving"
            rightPadding: Theme.margin - Theme.gap
            color: failing ? Theme.warning : header.hint ? Theme.text : Theme.quietText
            text: failing ? qsTr("Changes work, but cannot be saved: the disk is full or read-only. See Status.")
                          : header.hint || qsTr("Changes save themselves.\nDrag here to move.")
        }

        Button {
            objectName: "undo step"
            text: qsTr("Undo")
            enabled: header.buttonsEnabled && App.actions.undoable !== ""
            onClicked: App.actions.undo()
        }

        Button {
            objectName: "done"
            text: qsTr("Done")
            primary: true
            enabled: header.buttonsEnabled
            onClicked: App.access.close()
        }
    }
}
