pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A month, with each day's hours as a bar. One tap picks a day, and a second a range.
Column {
    id: grid

    readonly property MonthModel month: App.planner.month
    readonly property list<monthDay> days: month.days
    readonly property real cellWidth: (width + Theme.thickLine) / 7 - Theme.thickLine

    spacing: Theme.thickLine

    Row {
        Button {
            objectName: "earlier month"
            width: grid.cellWidth
            text: qsTr("‹")
            textSize: Theme.titleSize
            repeats: true
            onClicked: grid.month.turn(-1)
        }

        Label {
            objectName: "month"
            width: grid.width - 2 * grid.cellWidth
            height: Theme.target
            horizontalAlignment: Text.AlignHCenter
            text: grid.month.title
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
        }

        Button {
            objectName: "later month"
            width: grid.cellWidth
            text: qsTr("›")
            textSize: Theme.titleSize
            repeats: true
            onClicked: grid.month.turn(1)
        }
    }

    Grid {
        columns: 7
        spacing: Theme.thickLine

        Repeater {
            model: 7

            Label {
                required property int index

                width: grid.cellWidth
                horizontalAlignment: Text.AlignHCenter
                text: App.planner.week[index].shortName
                font.pixelSize: Theme.smallSize
                color: Theme.quietText
            }
        }

        Repeater {
            model: grid.days.length

            Button {
                id: cell

                required property int index
                readonly property monthDay day: grid.days[index]

                objectName: "date " + day.isoDate
                width: grid.cellWidth
                opacity: day.inMonth ? 1 : Theme.disabledOpacity
                chosen: day.picked
                onClicked: grid.month.pick(day)

                Label {
                    x: Theme.radius
                    y: Theme.gap
                    text: cell.day.number
                    font.weight: cell.day.today ? Font.Bold : Font.Normal
                    font.underline: cell.day.today
                    color: cell.day.unusual ? Theme.warning : Theme.text
                }

                Dot {
                    centre: Qt.point(cell.width - Theme.margin, Theme.margin)
                    visible: cell.day.hasPreset
                    color: Theme.good
                }

                DayBar {
                    x: Theme.radius
                    y: cell.height - Theme.margin
                    width: cell.width - 2 * x
                    height: Theme.dot
                    visible: !hours.closed
                    ticks: false
                    hours: cell.day.hours
                    ink: cell.day.unusual ? Theme.warning : Theme.accent
                }

                Label {
                    x: Theme.radius
                    y: cell.height - Theme.titleSize
                    visible: cell.day.hours.closed
                    text: qsTr("closed")
                    font.pixelSize: Theme.tinySize
                    color: cell.day.unusual ? Theme.warning : Theme.quietText
                }
            }
        }
    }
}
