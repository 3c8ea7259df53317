import QtQuick
import Gravwall

// The panel's handle, which also says whether changes are being saved.
Item {
    id: header

    // It takes the place of the usual words.
    property string hint
    // Its buttons rest.
    property bool held: false
    property point grip

    signal dragged(dx: real, dy: real)

    height: Theme.target + 2 * Theme.margin

    Touchable {
        objectName: "handle"
        onBegan: (x, y) => header.grip = Qt.point(x, y)
        onMoved: (x, y) => header.dragged(x - header.grip.x, y - header.grip.y)
    }

    Label {
        x: 2 * Theme.margin
        height: parent.height
        text: qsTr("Gravwall")
        font.pixelSize: Theme.titleSize
        font.weight: Font.DemiBold
    }

    Paragraph {
        readonly property bool failing: App.actions.saveFailure !== ""

        objectName: "saving"
        x: Theme.railWidth + 2 * Theme.margin
        width: undo.x - x - Theme.margin
        height: parent.height
        verticalAlignment: Text.AlignVCenter
        color: failing ? Theme.warning : header.hint ? Theme.text : Theme.quietText
        text: failing ? qsTr("Changes work, but cannot be saved: the disk is full or read-only. See Status.")
                      : header.hint || qsTr("Changes save themselves.\nDrag here to move.")
    }

    Button {
        id: undo

        objectName: "undo step"
        anchors.right: done.left
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Undo")
        enabled: App.actions.undoable !== "" && !header.held
        onClicked: App.actions.undo()
    }

    Button {
        id: done

        objectName: "done"
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Done")
        primary: true
        enabled: !header.held
        onClicked: App.access.close()
    }
}
