pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// A map of the wall on which suns are added and dragged, and the strength of the chosen one.
ColumnLayout {
    id: page

    readonly property SettingItem setting: App.tuning.item("gravity.suns")
    readonly property int chosen: Math.min(touched, App.suns.count - 1)
    property int touched: 0
    property string complaint
    // From the finger to the sun that it holds, or null if it holds none.
    property var grip: null
    property bool continues: false

    function placeOf(x: real, y: real): point {
        return Qt.point(x / map.width, y / map.height);
    }

    function takeHold(x: real, y: real): void {
        const offsets = Array.from(App.suns.places).map(place => Qt.point(place.x * map.width - x, place.y * map.height - y));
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
            complaint = App.suns.move(chosen, placeOf(x + grip.x, y + grip.y), continues);
            continues = continues || page.setting.text !== before;
        }
    }

    spacing: Theme.margin

    Paragraph {
        text: qsTr("Tap the map to add a sun, and drag one to move it. The particles go round the suns. For orbits that last, start from the Orbits preset.")
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: 1.5 * Theme.diagramHeight

        Rectangle {
            id: map

            readonly property real aspect: (App.canvas.size.width / App.canvas.size.height) ** (App.wall.rotation % 180 === 0 ? 1 : -1)

            objectName: "map of suns"
            anchors.centerIn: parent
            width: Math.floor(Math.max(Math.min(parent.width, aspect * parent.height), Theme.button))
            height: Math.floor(Math.max(Math.min(parent.height, parent.width / aspect), Theme.button))
            enabled: !page.setting.locked
            color: Theme.well
            border.color: Theme.outline
            border.width: Theme.line

            Repeater {
                model: App.suns.count

                Dot {
                    required property int index
                    readonly property point place: App.suns.places[index] ?? Qt.point(0, 0)

                    centre: Qt.point(place.x * map.width, place.y * map.height)
                    width: Theme.margin + Theme.knob * (App.suns.fractions[index] ?? 0)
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
    }

    RowLayout {
        enabled: page.chosen >= 0 && !page.setting.locked
        spacing: Theme.gap

        Label {
            objectName: "sun's strength"
            Layout.preferredWidth: Theme.railWidth
            text: qsTr("Strength %1").arg(App.suns.strengths[page.chosen] ?? "")
        }

        Slider {
            objectName: "slider"
            Layout.fillWidth: true
            fraction: App.suns.fractions[page.chosen] ?? 0
            placed: page.chosen >= 0
            onSlid: (fraction, continues) => page.complaint = App.suns.slideStrength(page.chosen, fraction, continues)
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
