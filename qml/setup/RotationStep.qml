pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Four words, each turned another way. The one that reads upright is the answer, however the screen hangs.
Grid {
    id: step

    readonly property SettingItem setting: App.tuning.item("display.rotation")

    columns: 2
    spacing: Theme.gap
    enabled: !setting.locked

    Repeater {
        model: [0, 90, 180, 270]

        Button {
            id: choice

            required property int modelData

            objectName: "upright " + modelData
            width: (step.width - Theme.gap) / 2
            height: width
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
