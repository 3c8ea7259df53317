pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A map of the wall on which suns are added and dragged, and the strength of the chosen one.
ColumnLayout {
    id: page

    readonly property SettingItem setting: App.tuning.item("gravity.suns")
    readonly property int chosen: Math.min(touched, App.suns.count - 1)
    readonly property int strengthColumn: 2
    property int touched: 0
    property string complaint
    // From the finger to the sun that it holds, or null if it holds none.
    property var grip: null
    property bool continues: false

    function strengthOf(rows: var, index: int): real {
        return rows[index]?.[strengthColumn] ?? 0;
    }

    function placeOf(x: real, y: real): var {
        return [x / map.size.width, y / map.size.height];
    }

    function takeHold(x: real, y: real): void {
        const offsets = Array.from(App.suns.rows).map(sun => Qt.point(sun[0] * map.size.width - x, sun[1] * map.size.height - y));
        const gaps = offsets.map(offset => Math.hypot(offset.x, offset.y));
        const nearest = gaps.indexOf(Math.min(...gaps, Theme.knob));
        continues = nearest < 0;
        complaint = nearest < 0 ? App.suns.add(placeOf(x, y)) : "";
        touched = nearest < 0 ? App.suns.count - 1 : nearest;
        grip = complaint ? null : offsets[nearest] ?? Qt.point(0, 0);
    }

    function dragTo(x: real, y: real): void {
        if (grip) {
            const before = page.setting.text;
            complaint = App.suns.change(chosen, placeOf(x + grip.x, y + grip.y), continues);
            continues = continues || page.setting.text !== before;
        }
    }

    spacing: Theme.margin

    Paragraph {
        text: qsTr("Tap the map to add a sun, and drag one to move it. The particles go round the suns. For orbits that last, start from the Orbits preset.")
    }

    WallMap {
        id: map

        name: "map of suns"
        enabled: !page.setting.locked

        Repeater {
            model: App.suns.count

            Dot {
                required property int index
                readonly property var sun: App.suns.rows[index] ?? [0, 0]

                centre: Qt.point(sun[0] * map.size.width, sun[1] * map.size.height)
                width: Theme.margin + Theme.knob * page.strengthOf(App.suns.fractions, index)
                color: Theme.warning
                border.color: Theme.accent
                border.width: index === page.chosen ? 2 * Theme.thickLine : 0
            }
        }

        Touchable {
            onBegan: (x, y) => page.takeHold(x, y)
            onMoved: (x, y) => page.dragTo(x, y)
        }
    }

    RowLayout {
        enabled: page.chosen >= 0 && !page.setting.locked
        spacing: Theme.gap

        Label {
            objectName: "sun's strength"
            Layout.preferredWidth: Theme.railWidth
            text: qsTr("Strength %1").arg(page.strengthOf(App.suns.rows, page.chosen) || "")
        }

        Slider {
            objectName: "slider"
            Layout.fillWidth: true
            fraction: page.strengthOf(App.suns.fractions, page.chosen)
            placed: page.chosen >= 0
            onSlid: (fraction, continues) => page.complaint = App.suns.slide(page.chosen, page.strengthColumn, fraction, continues)
        }

        Button {
            objectName: "remove sun"
            text: qsTr("Remove")
            onClicked: page.complaint = App.suns.remove(page.chosen)
        }
    }

    Paragraph {
        objectName: "complaint"
        visible: text !== ""
        color: Theme.warning
        text: page.complaint
    }

    OriginNote {
        setting: page.setting
    }
}
