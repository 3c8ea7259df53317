pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Adds an entry to the schedule: first the preset, and then when.
Item {
    id: editor

    required property Dialogs dialogs
    // The entry is for the dates that are picked on the Dates page, and not for all the year.
    property bool forPickedDates: false
    property string preset

    signal finished

    Column {
        visible: editor.preset === ""
        spacing: Theme.gap

        RowLayout {
            width: editor.width

            Label {
                Layout.fillWidth: true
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
            onTapped: place => {
                App.planner.editScheduled(gallery.entries[place].name, editor.forPickedDates);
                editor.preset = gallery.entries[place].name;
            }
        }
    }

    When {
        shown: editor.preset !== ""

        HoursEditor {
            width: editor.width
            dialogs: editor.dialogs
            title: qsTr("%1: when?").arg(editor.preset)
            noHoursText: qsTr("All day")
            fromTitle: qsTr("From")
            toTitle: qsTr("Until")
            weekdaysTitle: editor.forPickedDates && !App.planner.month.severalPicked ? "" : qsTr("On these days:")
            onFinished: editor.finished()
        }
    }
}
