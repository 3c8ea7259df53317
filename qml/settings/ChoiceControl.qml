pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A button for each choice. Palettes show their colours.
GridLayout {
    id: control

    required property SettingItem setting

    // `complaint` says why the choice was refused, or is empty.
    signal answered(complaint: string)

    columns: Math.max(1, Math.min(setting.choices.length, 4))
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap
    enabled: !setting.locked

    Repeater {
        model: control.setting.choices

        Button {
            id: choice

            required property string modelData

            objectName: "choice " + modelData
            Layout.fillWidth: true
            implicitHeight: Theme.tile
            text: control.setting.displayOf(modelData)
            textSize: control.columns < 4 ? Theme.bodySize : Theme.smallSize
            chosen: control.setting.text === modelData
            onClicked: control.answered(control.setting.enter(modelData))

            When {
                shown: control.setting.showsPalettes

                Swatch {
                    x: Theme.radius
                    y: choice.height - Theme.margin
                    width: choice.width - 2 * Theme.radius
                    paletteName: choice.modelData
                }
            }
        }
    }
}
