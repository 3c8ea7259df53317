import QtQuick
import Gravwall

Rectangle {
    property point centre

    x: centre.x - width / 2
    y: centre.y - height / 2
    width: Theme.dot
    height: width
    radius: width / 2
    color: Theme.accent
}
