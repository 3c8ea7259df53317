pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Makes or edits an entry of the schedule: first the preset, and then when.
Item {
    id: editor

    required property Dialogs dialogs
    // Whether there is a way back to the dates.
    property bool followsDates: false
    property bool choosing: true
    readonly property string dates: App.planner.month.pickedText

    signal finished
    signal wentBack

    Component.onCompleted: choosing = App.planner.preset === ""

    Column {
        visible: editor.choosing
        spacing: Theme.gap

        RowLayout {
            width: editor.width
            spacing: Theme.gap

            Button {
                objectName: "back from presets"
                implicitWidth: Theme.pictogram + Theme.gap
                visible: editor.followsDates
                text: qsTr("‹ Dates")
                textSize: Theme.smallSize
                onClicked: editor.wentBack()
            }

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
                App.planner.editScheduled(gallery.entries[place].name);
                editor.choosing = false;
            }
        }
    }

    When {
        shown: !editor.choosing

        HoursEditor {
            width: editor.width
            dialogs: editor.dialogs
            title: editor.dates ? App.planner.preset + "\n" + editor.dates : qsTr("%1: when?").arg(App.planner.preset)
            backTitle: qsTr("Preset")
            monthly: true
            noHoursText: qsTr("All day")
            fromTitle: qsTr("From")
            toTitle: qsTr("Until")
            weekdaysTitle: App.planner.asksWeekdays ? qsTr("Every week, on these days:") : ""
            onWentBack: editor.choosing = true
            onFinished: editor.finished()
        }
    }
}
