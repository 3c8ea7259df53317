pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The steps of the first set-up, in the rail's place.
ColumnLayout {
    id: rail

    required property Pages pages
    readonly property bool isLast: pages.stepIndex === pages.steps.length - 1

    spacing: 0

    Repeater {
        model: rail.pages.steps

        Button {
            required property int index
            required property SetUpStep modelData

            objectName: "step " + modelData.entry.name
            Layout.fillWidth: true
            implicitHeight: Theme.tile
            text: (index + 1) + "  " + modelData.title
            textSize: Theme.smallSize
            flat: true
            chosen: index === rail.pages.stepIndex
            onClicked: rail.pages.stepIndex = index
        }
    }

    Item {
        Layout.fillHeight: true
    }

    Button {
        objectName: "leave set-up"
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.gap
        visible: !rail.isLast
        text: qsTr("Skip all")
        onClicked: rail.pages.finishSetUp()
    }

    Button {
        objectName: "next step"
        Layout.fillWidth: true
        implicitHeight: Theme.key
        text: rail.isLast ? qsTr("Finish") : qsTr("Next")
        primary: true
        onClicked: rail.isLast ? rail.pages.finishSetUp() : rail.pages.stepIndex += 1
    }
}
