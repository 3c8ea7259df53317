import QtQuick
import QtQuick.Layouts
import Gravwall

// Small text that wraps. It fills its parent's width, or the room that a Layout has left.
Label {
    Layout.fillWidth: true
    width: parent instanceof Layout ? undefined : parent.width
    color: Theme.quietText
    font.pixelSize: Theme.smallSize
    wrapMode: Text.Wrap
    verticalAlignment: Text.AlignTop
}
