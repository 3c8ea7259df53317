import QtQuick
import QtQuick.Layouts
import Gravwall

ColumnLayout {
    id: page

    readonly property kioskStatus status: App.status.now

    component Fact: RowLayout {
        property alias name: nameLabel.text
        property alias text: textLabel.text

        spacing: 0

        Label {
            id: nameLabel

            Layout.preferredWidth: Theme.button
            Layout.alignment: Qt.AlignTop
            color: Theme.quietText
        }

        Label {
            id: textLabel

            Layout.fillWidth: true
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }
    }

    spacing: Theme.gap

    FrameGraph {
        Layout.fillWidth: true
    }

    Paragraph {
        Layout.fillWidth: true
        text: qsTr("Time per frame: typically %1 ms, and %2 ms for the slowest in a hundred.").arg(page.status.frameMs.p50).arg(page.status.frameMs.p99)
    }

    Fact { name: qsTr("This wall"); text: qsTr("%1, with Gravwall %2").arg(page.status.host).arg(page.status.version) }
    Fact { name: qsTr("Address"); text: App.status.addresses || qsTr("On no network") }
    Fact { name: qsTr("Clock"); text: App.status.clock }
    Fact { name: qsTr("Particles"); text: Number(page.status.particles).toLocaleString(Qt.locale("en"), "f", 0) }
    Fact { name: qsTr("Frames"); text: qsTr("%1 a second, at sharpness %2").arg(page.status.fps).arg(page.status.renderScale) }
    Fact { name: qsTr("Engine"); text: App.status.engine }
    Fact { name: qsTr("Screens"); text: Array.from(page.status.screens).join(", ") }
    Fact { name: qsTr("Touch"); text: Array.from(page.status.touchPanels).join(", ") || qsTr("No panel found") }
    Fact {
        name: qsTr("TUIO")
        text: qsTr("%1 packets heard, %2 used, %3 refused.").arg(page.status.tuio.heard).arg(page.status.tuio.used).arg(page.status.tuio.refused)
              + " " + page.status.tuio.lastRefusal
    }
    Fact {
        name: qsTr("Events")
        visible: page.status.events.to !== "" || page.status.events.trouble !== ""
        text: page.status.events.to === "" ? page.status.events.trouble
                                           : qsTr("%1 sent to %2").arg(Number(page.status.events.sent).toLocaleString(Qt.locale("en"), "f", 0)).arg(page.status.events.to)
                                             + (page.status.events.trouble ? ": " + page.status.events.trouble : "")
    }
    Fact { name: qsTr("Running"); text: qsTr("%1 hours; restarts: %2").arg((page.status.uptimeSeconds / 3600).toFixed(1)).arg(page.status.restarts) }

    Rectangle {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: Theme.margin - Theme.gap
        radius: Theme.radius
        color: Theme.well

        Paragraph {
            objectName: "fault"
            anchors.fill: parent
            anchors.margins: Theme.margin
            color: pager.count > 0 ? Theme.warning : Theme.good
            text: App.status.messages[pager.first] ?? qsTr("No faults.")
        }
    }

    Pager {
        id: pager

        Layout.alignment: Qt.AlignRight
        count: App.status.messages.length
        perPage: 1
    }
}
