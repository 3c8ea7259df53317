import QtQuick
import QtQuick.Layouts
import Gravwall

// A map of the wall on which the zones of touch.ignore are drawn and dragged, and the button that learns them.
ColumnLayout {
    id: page

    readonly property SettingItem setting: App.tuning.item("touch.ignore")
    readonly property int chosen: Math.min(touched, App.zones.count - 1)
    readonly property kioskStatus status: App.status.now
    property int touched: 0
    property string complaint
    // The zone that the finger drags, as it was when the finger landed; or null if the finger draws one.
    property var dragged: null
    // Whether the finger has gone far enough to be no tap.
    property bool moving: false
    property bool continues: false

    // The smallest zone at that place, so that one within another can be reached.
    function zoneAt(x: real, y: real): int {
        const areas = Array.from(App.zones.rows).map(zone => {
            const beyond = Math.max(zone[0] * map.size.width - x, x - (zone[0] + zone[2]) * map.size.width,
                                    zone[1] * map.size.height - y, y - (zone[1] + zone[3]) * map.size.height);
            return beyond <= Theme.gap ? zone[2] * zone[3] : Infinity;
        });
        return areas.indexOf(Math.min(...areas, 1));
    }

    function fitted(left: real, top: real, across: real, down: real): var {
        return [Math.max(0, Math.min(left, 1 - across)), Math.max(0, Math.min(top, 1 - down)), across, down];
    }

    function takeHold(x: real, y: real): void {
        const found = zoneAt(x, y);
        // A tap makes a square whose side is 0.15 short sides.
        const across = 0.15 / Math.max(map.aspect, 1);
        const down = 0.15 * Math.min(map.aspect, 1);
        complaint = found < 0 ? App.zones.add(fitted(x / map.size.width - across / 2, y / map.size.height - down / 2, across, down)) : "";
        touched = found < 0 ? App.zones.count - 1 : found;
        dragged = App.zones.rows[found] ?? null;
        continues = found < 0;
        moving = false;
    }

    function dragTo(start: point, x: real, y: real): void {
        moving = moving || Math.hypot(x - start.x, y - start.y) > Theme.gap;
        if (!moving || complaint)
            return;
        const from = Qt.point(start.x / map.size.width, start.y / map.size.height);
        const to = Qt.point(Math.max(0, Math.min(x / map.size.width, 1)), Math.max(0, Math.min(y / map.size.height, 1)));
        const zone = dragged ? fitted(dragged[0] + to.x - from.x, dragged[1] + to.y - from.y, dragged[2], dragged[3])
                             : [Math.min(from.x, to.x), Math.min(from.y, to.y), Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        const before = page.setting.text;
        complaint = App.zones.change(chosen, zone, continues);
        continues = continues || page.setting.text !== before;
    }

    spacing: Theme.margin

    Paragraph {
        text: qsTr("A contact in a zone does nothing to the field. The knock and this panel still work there. Drag on the map to draw a zone, or drag one to move it. A red dot is a stuck contact.")
    }

    WallMap {
        id: map

        name: "map of zones"
        enabled: !page.setting.locked

        RoomMarks {
            anchors.fill: parent
            fullSize: false
            chosenZone: page.chosen
        }

        Touchable {
            onBegan: (x, y) => page.takeHold(x, y)
            onMoved: (x, y) => page.dragTo(start, x, y)
        }
    }

    RowLayout {
        enabled: page.chosen >= 0 && !page.setting.locked
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: page.chosen < 0 ? qsTr("No zones") : qsTr("Zone %1 of %2").arg(page.chosen + 1).arg(App.zones.count)
        }

        Button {
            objectName: "remove zone"
            text: qsTr("Remove")
            onClicked: page.complaint = App.zones.remove(page.chosen)
        }

        Button {
            objectName: "remove all zones"
            text: qsTr("Remove all")
            onClicked: page.complaint = App.zones.clear()
        }
    }

    ActionButton {
        objectName: "learn room"
        enabled: !page.setting.locked
        title: qsTr("Learn the empty room")
        explanation: page.status.learningRoom ? page.status.learningNews
                                              : qsTr("Tap, and keep everybody away for a quarter of a minute. Whatever still acts like a finger gets a zone.")
        chosen: page.status.learningRoom
        onClicked: page.complaint = App.actions.learnRoom()
    }

    Paragraph {
        objectName: "complaint"
        visible: text !== ""
        color: page.complaint ? Theme.warning : Theme.text
        text: page.complaint || (page.status.learningRoom ? "" : page.status.learningNews)
    }

    OriginNote {
        setting: page.setting
    }
}
