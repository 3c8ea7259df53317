import QtQuick
import Gravwall

Rectangle {
    property alias source: image.source

    radius: Theme.gap
    color: Theme.mount

    Image {
        id: image

        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        fillMode: Image.PreserveAspectFit
        asynchronous: true
        cache: false
    }
}
