import QtQuick
import Gravwall

Label {
    width: parent.width
    color: Theme.quietText
    font.pixelSize: Theme.smallSize
    wrapMode: Text.Wrap
    verticalAlignment: Text.AlignTop
}
