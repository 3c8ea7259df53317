pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Adds an entry to the schedule: first the preset, and then when.
Item {
    id: editor

    required property Dialogs dialogs
    // As in a file, or empty for all the year.
    property string dates
    property bool hasWeekdays: true
    property string preset

    signal finished

    Column {
        visible: editor.preset === ""
        spacing: Theme.gap

        Row {
            Label {
                width: editor.width - Theme.button
                height: Theme.target
                text: qsTr("Which preset?")
                font.pixelSize: Theme.titleSize
                font.weight: Font.DemiBold
            }

            Button {
                objectName: "cancel preset"
                text: qsTr("Cancel")
                onClicked: editor.finished()
            }
        }

        PresetGallery {
            id: gallery

            width: editor.width
            presetsOnly: true
            onTapped: place => editor.preset = gallery.entries[place].name
        }
    }

    When {
        shown: editor.preset !== ""

        HoursEditor {
            id: hours

            width: editor.width
            dialogs: editor.dialogs
            title: qsTr("%1: when?").arg(editor.preset)
            noHoursText: qsTr("All day")
            endTitles: [qsTr("From"), qsTr("Until")]
            weekdays: editor.dates ? [0, 1, 2, 3, 4, 5, 6] : []
            weekdaysTitle: editor.hasWeekdays ? qsTr("On these days:") : ""
            save: (_, text) => App.planner.schedule((editor.dates + " " + hours.weekdaysText).trim() || "daily", text, editor.preset)
            onFinished: editor.finished()
        }
    }
}
