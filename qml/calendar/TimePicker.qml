pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A time of day in one tap, or in two with its quarter.
Column {
    id: picker

    required property string title
    // From the day's start, or -1 for none.
    required property int minutes
    // 1 gives the hours from 1 to 24, for a time at which something ends.
    property int firstHour: 0
    readonly property int hour: minutes < 0 ? -1 : (Math.floor(minutes / 60) + 24 - firstHour) % 24 + firstHour
    readonly property real each: (width + Theme.thickLine) / 4 - Theme.thickLine

    signal picked(minutes: int)

    spacing: Theme.gap

    Label {
        text: picker.minutes < 0 ? picker.title : picker.title + " " + Times.clock(picker.minutes)
        font.weight: Font.DemiBold
    }

    Grid {
        columns: 4
        spacing: Theme.thickLine

        Repeater {
            model: 24

            Button {
                required property int index
                readonly property int hour: picker.firstHour + index

                objectName: picker.objectName + " " + hour
                width: picker.each
                text: String(hour).padStart(2, "0")
                primary: hour === picker.hour
                onClicked: picker.picked(60 * hour + Math.max(picker.minutes, 0) % 60)
            }
        }
    }

    Row {
        spacing: Theme.thickLine
        enabled: picker.minutes >= 0

        Repeater {
            model: 4

            Button {
                required property int index

                objectName: picker.objectName + " " + text
                width: picker.each
                text: Times.clock(15 * index).slice(2)
                chosen: picker.minutes % 60 === 15 * index
                onClicked: picker.picked(60 * picker.hour + 15 * index)
            }
        }
    }
}
