import QtQuick
import QtQuick.Layouts
import Gravwall

// A setting at a glance. A dot marks one that is not at its default.
Button {
    id: tile

    required property SettingItem setting

    objectName: "tile " + setting.key
    implicitHeight: Theme.tile

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: 0

        Label {
            Layout.fillWidth: true
            rightPadding: Theme.margin
            text: tile.setting.locked ? qsTr("%1 (locked)").arg(tile.setting.label) : tile.setting.label
            font.pixelSize: Theme.smallSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 0.75 * font.pixelSize
            color: Theme.quietText
        }

        Label {
            Layout.fillWidth: true
            text: tile.setting.displayWithUnit
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 0.6 * font.pixelSize
            color: tile.setting.remark ? Theme.warning : Theme.text
        }
    }

    Dot {
        centre: Qt.point(tile.width - Theme.margin, Theme.margin)
        color: tile.setting.overridesFile || tile.setting.locked ? Theme.warning : Theme.accent
        visible: !tile.setting.isDefault || tile.setting.overridesFile || tile.setting.locked
    }
}
