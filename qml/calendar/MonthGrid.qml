pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// A month, with each day's hours as a bar. One tap picks a day, and a second a range.
Column {
    id: grid

    readonly property var status: App.status()
    readonly property string today: status.clock.slice(0, 10)
    // Counted from January of the year 0.
    property int month: 12 * Number(today.slice(0, 4)) + Number(today.slice(5, 7)) - 1
    // Like "2027-03-05", or empty.
    property string first
    property string last
    // Naming the rules makes this follow the settings.
    readonly property var days: App.planner.rules ? App.planner.month(Math.floor(month / 12), month % 12 + 1) : []
    readonly property string middle: days[15].date
    readonly property real each: (width + Theme.thickLine) / 7 - Theme.thickLine

    function pick(date: string): void {
        const ends = first === "" || first !== last ? [date, date] : date === first ? ["", ""] : Array.of(first, date).sort();
        first = ends[0];
        last = ends[1];
    }

    spacing: Theme.thickLine

    Row {
        Button {
            objectName: "earlier month"
            width: grid.each
            text: qsTr("‹")
            textSize: Theme.titleSize
            repeats: true
            onClicked: grid.month -= 1
        }

        Label {
            objectName: "month"
            width: grid.width - 2 * grid.each
            height: Theme.target
            horizontalAlignment: Text.AlignHCenter
            text: Times.date(grid.middle, "MMMM yyyy")
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
        }

        Button {
            objectName: "later month"
            width: grid.each
            text: qsTr("›")
            textSize: Theme.titleSize
            repeats: true
            onClicked: grid.month += 1
        }
    }

    Grid {
        columns: 7
        spacing: Theme.thickLine

        Repeater {
            model: 7

            Label {
                required property int index

                width: grid.each
                horizontalAlignment: Text.AlignHCenter
                text: Times.weekday(index, Locale.ShortFormat)
                font.pixelSize: Theme.smallSize
                color: Theme.quietText
            }
        }

        Repeater {
            model: grid.days.length

            Button {
                id: cell

                required property int index
                readonly property var day: grid.days[index]

                objectName: "date " + day.date
                width: grid.each
                opacity: day.date.slice(0, 7) === grid.middle.slice(0, 7) ? 1 : Theme.disabledOpacity
                chosen: grid.first <= day.date && day.date <= grid.last
                onClicked: grid.pick(day.date)

                Label {
                    x: Theme.radius
                    y: Theme.gap
                    text: Number(cell.day.date.slice(8))
                    font.weight: cell.day.date === grid.today ? Font.Bold : Font.Normal
                    font.underline: cell.day.date === grid.today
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
                    visible: spans.length > 0
                    ticks: false
                    spans: cell.day.spans
                    ink: cell.day.unusual ? Theme.warning : Theme.accent
                }

                Label {
                    x: Theme.radius
                    y: cell.height - Theme.titleSize
                    visible: cell.day.spans.length === 0
                    text: qsTr("closed")
                    font.pixelSize: Theme.tinySize
                    color: cell.day.unusual ? Theme.warning : Theme.quietText
                }
            }
        }
    }
}
