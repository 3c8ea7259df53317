pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Item {
    id: page

    property var status: App.status()
    readonly property string engine: status.backend === "cpu" ? qsTr("CPU: %1").arg(status.renderer + ", " + status.graphics)
                                   : status.software_rendering ? qsTr("GPU, imitated in software by %1").arg(status.renderer)
                                   : qsTr("GPU: %1").arg(status.renderer)
    readonly property var messages: Array.from(status.faults).concat(Array.from(status.remarks).map(remark => qsTr("No fault, but a remark on %1").arg(remark)))
    readonly property string addresses: Array.from(App.addresses()).slice(0, 3).join(", ")
    readonly property var facts: [
        [qsTr("This wall"), qsTr("%1, with Gravwall %2").arg(status.host).arg(status.version)],
        [qsTr("Address"), addresses || qsTr("On no network")],
        [qsTr("Clock"), status.clock.replace("T", " ") + ", " + status.time_zone],
        [qsTr("Particles"), Number(status.particles).toLocaleString(Qt.locale("en"), "f", 0)],
        [qsTr("Frames"), qsTr("%1 a second, at sharpness %2").arg(status.fps).arg(status.render_scale)],
        [qsTr("Engine"), engine],
        [qsTr("Screens"), status.screens.join(", ")],
        [qsTr("Touch"), status.touch_panels.join(", ") || qsTr("No panel found")],
        [qsTr("TUIO"), qsTr("%1 packets heard, %2 used, %3 refused.").arg(status.tuio.heard).arg(status.tuio.used).arg(status.tuio.refused)
                       + " " + (status.tuio.last_refusal ?? "")],
        [qsTr("Running"), qsTr("%1 hours; restarts: %2").arg((status.uptime_seconds / 3600).toFixed(1)).arg(status.restarts)]
    ]

    Timer {
        interval: Theme.slow / 3
        running: true
        repeat: true
        triggeredOnStart: true
        onTriggered: {
            page.status = App.status();
            graph.loads = App.frameLoads(graph.bars);
        }
    }

    Column {
        id: top

        width: parent.width
        spacing: Theme.gap

        FrameGraph {
            id: graph

            width: parent.width
        }

        Paragraph {
            text: qsTr("Time per frame: typically %1 ms, and %2 ms for the slowest in a hundred.").arg(page.status.frame_ms.p50).arg(page.status.frame_ms.p99)
        }

        Repeater {
            model: page.facts.length

            Row {
                id: fact

                required property int index

                Label {
                    width: Theme.button
                    text: page.facts[fact.index][0]
                    color: Theme.quietText
                }

                Label {
                    width: page.width - Theme.button
                    text: page.facts[fact.index][1]
                    wrapMode: Text.Wrap
                    maximumLineCount: 2
                }
            }
        }
    }

    Rectangle {
        anchors.top: top.bottom
        anchors.bottom: pager.visible ? pager.top : parent.bottom
        anchors.topMargin: Theme.margin
        anchors.bottomMargin: pager.visible ? Theme.gap : 0
        width: parent.width
        radius: Theme.radius
        color: Theme.well

        Paragraph {
            objectName: "fault"
            anchors.fill: parent
            anchors.margins: Theme.margin
            color: pager.count > 0 ? Theme.warning : Theme.good
            text: page.messages[pager.first] ?? qsTr("No faults.")
        }
    }

    Pager {
        id: pager

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        count: page.messages.length
        perPage: 1
    }
}
