pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Picks hours and the weekdays that they are for. Nothing changes until Save.
Column {
    id: editor

    required property Dialogs dialogs
    required property string title
    // Takes the weekdays and the hours as text, which is empty for no hours. Returns what went wrong, or nothing.
    required property var save
    // Each is [from, to] in minutes, and starts at what the clock reads.
    property var spans: []
    // From Monday at 0.
    property var weekdays: [0, 1, 2, 3, 4, 5, 6]
    // Empty hides the weekdays.
    property string weekdaysTitle
    property string noHoursText: qsTr("Closed")
    property var endTitles: [qsTr("Opens"), qsTr("Closes")]
    property int wanted: 0
    readonly property int current: Math.min(wanted, spans.length - 1)
    readonly property var span: spans[current] ?? [-1, -1]
    // Where Break puts its hour: in the middle, unless the rest of a night would then be read as that day's morning.
    readonly property int breakFrom: {
        const middle = 60 * Math.floor((span[0] + span[1]) / 120);
        const staysInNight = middle >= Times.day && span[1] <= Times.day + 6 * 60;
        return middle + 60 < Times.day || staysInNight ? middle : Times.day - 90;
    }
    // For an entry of a list, in which all weekdays need no naming.
    readonly property string weekdaysText: weekdays.length === 7 ? "" : weekdays.map(day => Times.weekday(day, Locale.ShortFormat)).join(",")
    property string complaint

    signal finished

    function textOf(span: var): string {
        return Times.clock(span[0]) + "-" + Times.clock(span[1]);
    }

    function between(from: int, to: int): var {
        const start = from % Times.day;
        const length = (to - start + Times.day) % Times.day;
        // The same time at both ends is all day only from midnight; otherwise Save says what is wrong.
        return [start, start + (length || (start === 0 ? Times.day : 0))];
    }

    function setEnd(end: int, minutes: int): void {
        const ends = current < 0 ? [10 * 60, 17 * 60] : [span[0], span[1]];
        ends[end] = minutes;
        const fresh = between(ends[0], ends[1]);
        spans = current < 0 ? [fresh] : spans.map((each, index) => index === current ? fresh : each);
    }

    function toggleBreak(): void {
        spans = spans.length > 1 ? [between(spans[0][0], spans[spans.length - 1][1])]
            : [between(span[0], breakFrom), between(breakFrom + 60, span[1])];
    }

    function toggle(day: int): void {
        weekdays = weekdays.includes(day) ? weekdays.filter(each => each !== day) : weekdays.concat([day]);
    }

    function submit(hours: string): string {
        const fault = weekdays.length === 0 ? qsTr("Choose at least one day.") : save(weekdays, hours);
        if (!fault)
            Qt.callLater(finished);
        return fault;
    }

    spacing: Theme.gap
    onSpansChanged: complaint = ""
    Component.onCompleted: dialogs.drafting = true
    Component.onDestruction: {
        if (dialogs)
            dialogs.drafting = false;
    }

    Row {
        spacing: Theme.gap

        Label {
            width: editor.width - 2 * (Theme.button + Theme.gap)
            height: Theme.target
            text: editor.title
            font.pixelSize: Theme.titleSize
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.tinySize
        }

        Button {
            objectName: "cancel hours"
            text: qsTr("Cancel")
            onClicked: editor.finished()
        }

        Button {
            objectName: "save hours"
            text: qsTr("Save")
            primary: true
            onClicked: editor.complaint = editor.submit(editor.spans.map(editor.textOf).join(", "))
        }
    }

    Row {
        id: parts

        readonly property real narrow: Theme.pictogram + Theme.gap

        spacing: Theme.gap

        Button {
            objectName: "no hours"
            width: parts.narrow
            text: editor.noHoursText
            chosen: editor.spans.length === 0
            onClicked: editor.spans = []
        }

        Repeater {
            model: Math.max(editor.spans.length, 1)

            Button {
                required property int index

                objectName: "span " + index
                width: (editor.width - 3 * parts.narrow - 2 * Theme.gap) / Math.max(editor.spans.length, 1) - Theme.gap
                text: editor.spans[index] ? editor.textOf(editor.spans[index]).replace("-", "–") : qsTr("Or tap the hours below")
                enabled: editor.spans.length > 0
                chosen: index === editor.current
                onClicked: editor.wanted = index
            }
        }

        Button {
            objectName: "break"
            width: parts.narrow
            text: qsTr("Break")
            chosen: editor.spans.length > 1
            enabled: editor.spans.length > 1 || (editor.span[1] - editor.span[0] >= 3 * 60 && editor.breakFrom > editor.span[0])
            onClicked: editor.toggleBreak()
        }

        Button {
            objectName: "type hours"
            width: parts.narrow
            text: qsTr("Type…")
            onClicked: editor.dialogs.ask({
                kind: Prompt.Text,
                title: editor.title,
                hint: qsTr("Like 09:40-12:00, 14:00-01:00."),
                entry: editor.spans.map(editor.textOf).join(", "),
                acceptText: qsTr("Save"),
                accept: text => editor.submit(text)
            })
        }
    }

    DayBar {
        width: editor.width
        spans: editor.spans
    }

    Row {
        spacing: Theme.knob

        Repeater {
            model: 2

            TimePicker {
                required property int index

                objectName: index === 0 ? "from" : "to"
                width: (editor.width - Theme.knob) / 2
                title: editor.endTitles[index]
                firstHour: index
                minutes: editor.span[index]
                onPicked: minutes => editor.setEnd(index, minutes)
            }
        }
    }

    Paragraph {
        objectName: "complaint"
        height: Theme.knob + Theme.gap
        verticalAlignment: Text.AlignBottom
        color: editor.complaint ? Theme.warning : Theme.quietText
        text: editor.complaint || editor.weekdaysTitle
    }

    Row {
        id: days

        readonly property real each: (editor.width + Theme.gap) / 8 - Theme.gap

        visible: editor.weekdaysTitle !== ""
        spacing: Theme.gap

        Repeater {
            model: 7

            Button {
                required property int index

                objectName: "on " + text.toLowerCase()
                width: days.each
                text: Times.weekday(index, Locale.ShortFormat)
                chosen: editor.weekdays.includes(index)
                onClicked: editor.toggle(index)
            }
        }

        Button {
            objectName: "on all"
            width: days.each
            text: editor.weekdays.length === 7 ? qsTr("None") : qsTr("All")
            onClicked: editor.weekdays = editor.weekdays.length === 7 ? [] : [0, 1, 2, 3, 4, 5, 6]
        }
    }
}
