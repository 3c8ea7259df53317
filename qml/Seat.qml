import QtQuick
import Gravwall

// The part of a DesignSpace in which the operator's screens stand. That is all of it, unless some of the canvas is in no
// slice. They then shrink into one slice, so that no button is out of sight.
Item {
    readonly property size room: Qt.size(App.canvas.seat.width * parent.width, App.canvas.seat.height * parent.height)

    x: App.canvas.seat.x * parent.width
    y: App.canvas.seat.y * parent.height
    width: room.width / scale
    height: room.height / scale
    transformOrigin: Item.TopLeft
    scale: Math.min(Math.max(Math.min(room.width, room.height), 1) / Theme.designSide, 1)
}
