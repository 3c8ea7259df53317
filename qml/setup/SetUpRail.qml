pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The steps of the first set-up, each of which is a page of the panel.
Item {
    id: rail

    property int step: 0
    readonly property var steps: [
        { page: "rotation", title: qsTr("Rotation"), hint: qsTr("Tap the words that are upright as you stand.") },
        { page: "touch", title: qsTr("Touch"), hint: qsTr("Touch the glass beside this panel. Is there a mark under each finger? If not, calibrate.") },
        { page: "presets", title: qsTr("Look"), hint: qsTr("Tap a picture, and try it beside this panel.") },
        { page: "week", title: qsTr("Hours"), hint: qsTr("Check the clock. Then give the opening hours, or leave the wall always on.") },
        { page: "pins", title: qsTr("PIN"), hint: qsTr("Without a PIN, anyone who sees the knock can change the wall.") },
        { page: "lock", title: qsTr("Lock"), hint: qsTr("Turn Lock-down on, so that no key can end the wall. You get back in with the knock.") }
    ]
    readonly property string page: steps[step].page
    readonly property string hint: steps[step].hint
    readonly property bool isLast: step === steps.length - 1

    signal finished

    Column {
        Repeater {
            model: rail.steps.length

            Button {
                required property int index

                objectName: "step " + rail.steps[index].page
                width: rail.width
                height: Theme.tile
                text: (index + 1) + "  " + rail.steps[index].title
                textSize: Theme.smallSize
                flat: true
                chosen: index === rail.step
                onClicked: rail.step = index
            }
        }
    }

    Column {
        anchors.bottom: parent.bottom
        spacing: Theme.gap

        Button {
            objectName: "leave set-up"
            width: rail.width
            visible: !rail.isLast
            text: qsTr("Skip all")
            onClicked: rail.finished()
        }

        Button {
            objectName: "next step"
            width: rail.width
            height: Theme.key
            text: rail.isLast ? qsTr("Finish") : qsTr("Next")
            primary: true
            onClicked: rail.isLast ? rail.finished() : rail.step += 1
        }
    }
}
