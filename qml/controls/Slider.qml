import QtQuick
import Gravwall

Item {
    id: slider

    property alias subject: touch.subject
    property real fraction: 0
    // A value such as "auto" has no place on the track.
    property bool placed: true
    // Colours, if there are any, are painted in place of the track.
    property var colours: []

    // `continues` is false where a finger lands, and true as it moves.
    signal slid(fraction: real, continues: bool)

    function slideTo(x: real, continues: bool): void {
        slid(Math.max(0, Math.min(1, (x - track.x) / track.width)), continues);
    }

    implicitHeight: Theme.target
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

        Strip {
            anchors.centerIn: parent
            width: track.width
            height: Theme.margin
            colours: slider.colours
        }

        Dot {
            centre: Qt.point(slider.fraction * track.width, track.height / 2)
            width: Theme.knob
            color: touch.down ? Theme.accent : Theme.text
            border.color: Theme.panel
            border.width: slider.colours.length > 0 ? Theme.thickLine : 0
            visible: slider.placed
        }
    }

    Touchable {
        id: touch

        onBegan: x => slider.slideTo(x, false)
        onMoved: x => slider.slideTo(x, true)
    }
}
