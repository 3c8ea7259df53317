pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// Four words, each turned another way. The one that reads upright is the answer, however the screen hangs.
GridLayout {
    id: step

    readonly property SettingItem setting: App.tuning.item("display.rotation")

    columns: 2
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap
    enabled: !setting.locked

    Repeater {
        model: [0, 90, 180, 270]

        Button {
            id: choice

            required property int modelData

            objectName: "upright " + modelData
            Layout.fillWidth: true
            implicitHeight: width
            chosen: modelData === App.wall.rotation
            onClicked: step.setting.enter(String(modelData))

            Label {
                anchors.centerIn: parent
                rotation: choice.modelData - App.wall.rotation
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("↑\nThis way up")
                font.pixelSize: Theme.largeSize
            }
        }
    }
}
