pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A small picture of what a particle does at an edge: its track, from left to right, over a floor.
Button {
    id: button

    required property edgeModeEntry mode
    required property string caption
    readonly property int dots: 13
    readonly property bool passesFloor: mode.to.y > mode.floor
    readonly property color ink: Theme.edgeInks[mode.name] ?? Theme.quietText

    // Where the particle is at `time`, from 0 to 1, in fractions of the picture. It meets the floor half way.
    function trackAt(time: real): point {
        const past = 2 * time - 1;
        if (past <= 0)
            return Qt.point(time, mode.floor * (1 + past));
        return Qt.point(mode.from.x + past * (mode.to.x - mode.from.x), mode.from.y + past * (mode.to.y - mode.from.y));
    }

    objectName: "mode " + mode.name
    implicitHeight: Theme.pictogram + 2 * Theme.margin

    Item {
        id: picture

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        width: Theme.pictogram
        height: Theme.pictogram - Theme.margin

        Rectangle {
            y: button.mode.floor * picture.height + (button.passesFloor ? 0 : Theme.dot / 2 + Theme.line)
            width: picture.width
            height: Theme.thickLine
            color: button.passesFloor ? Theme.outline : button.ink
        }

        Repeater {
            model: button.dots

            Dot {
                required property int index
                readonly property real time: index / (button.dots - 1)
                readonly property point place: button.trackAt(time)

                centre: Qt.point(place.x * picture.width, place.y * picture.height)
                width: Theme.dot * (time === 1 ? 1.4 : 0.5 + 0.2 * time)
                color: time === 1 ? Theme.text : button.ink
                opacity: 0.45 + 0.55 * time
            }
        }
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        text: button.caption
        font.pixelSize: Theme.smallSize
    }
}
