import QtQuick
import Gravwall

Item {
    id: slider

    property alias subject: touch.subject
    property real fraction: 0
    // A value such as "auto" has no place on the track.
    property bool placed: true

    signal slid(fraction: real)

    function slideTo(x: real): void {
        slid(Math.max(0, Math.min(1, (x - track.x) / track.width)));
    }

    height: Theme.target
    opacity: enabled ? 1 : Theme.disabledOpacity

    Rectangle {
        id: track

        anchors.centerIn: parent
        width: parent.width - Theme.knob - Theme.margin
        height: Theme.dot
        radius: height / 2
        color: Theme.outline

        Rectangle {
            width: slider.fraction * track.width
            height: track.height
            radius: track.radius
            color: Theme.accent
            visible: slider.placed
        }

        Dot {
            centre: Qt.point(slider.fraction * track.width, track.height / 2)
            width: Theme.knob
            color: touch.down ? Theme.accent : Theme.text
            visible: slider.placed
        }
    }

    Touchable {
        id: touch

        onBegan: x => slider.slideTo(x)
        onMoved: x => slider.slideTo(x)
    }
}
