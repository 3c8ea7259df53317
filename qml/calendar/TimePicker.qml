pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A time of day in one tap, or in two with its quarter of an hour.
ColumnLayout {
    id: picker

    required property string title
    // Minutes from the day's start, or -1 for no time.
    required property int minutes
    // 1 gives the hours from 1 to 24, for a time at which something ends.
    property int firstHour: 0
    readonly property int pastHour: Math.max(minutes, 0) % 60

    signal picked(minutes: int)

    spacing: Theme.gap

    Label {
        text: picker.minutes < 0 ? picker.title : picker.title + " " + App.planner.form.clock(picker.minutes)
        font.weight: Font.DemiBold
    }

    GridLayout {
        columns: 4
        columnSpacing: Theme.thickLine
        rowSpacing: Theme.thickLine

        Repeater {
            model: 24

            Button {
                required property int index
                readonly property int hour: picker.firstHour + index

                objectName: picker.objectName + " " + hour
                Layout.fillWidth: true
                text: String(hour).padStart(2, "0")
                primary: hour % 24 === Math.floor(picker.minutes / 60) % 24
                onClicked: picker.picked(60 * hour + picker.pastHour)
            }
        }
    }

    RowLayout {
        spacing: Theme.thickLine
        enabled: picker.minutes >= 0

        Repeater {
            model: [0, 15, 30, 45]

            Button {
                required property int modelData

                objectName: picker.objectName + " " + text
                Layout.fillWidth: true
                text: ":" + String(modelData).padStart(2, "0")
                chosen: picker.minutes % 60 === modelData
                onClicked: picker.picked(picker.minutes - picker.pastHour + modelData)
            }
        }
    }
}
