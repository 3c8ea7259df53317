pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Card {
    id: panel

    property string page: "edges"
    property bool testingTouch: false
    readonly property var titles: ({
            edges: qsTr("Edges"),
            physics: qsTr("Physics"),
            look: qsTr("Look"),
            presets: qsTr("Presets"),
            idle: qsTr("Idle"),
            display: qsTr("Display"),
            touch: qsTr("Touch"),
            hours: qsTr("Hours"),
            status: qsTr("Status"),
            actions: qsTr("Actions")
        })

    signal dragged(dx: real, dy: real)

    objectName: "panel"
    width: Theme.panelWidth
    height: Theme.panelHeight

    PanelHeader {
        id: header

        width: parent.width
        onDragged: (dx, dy) => panel.dragged(dx, dy)
    }

    Column {
        id: rail

        x: Theme.margin
        y: header.height
        spacing: (body.height - 10 * Theme.tile) / 9

        Repeater {
            model: Object.keys(panel.titles)

            Button {
                required property string modelData

                objectName: "page " + modelData
                width: Theme.railWidth - Theme.margin
                height: Theme.tile
                text: panel.titles[modelData]
                flat: true
                chosen: panel.page === modelData
                onClicked: panel.page = modelData
            }
        }
    }

    Loader {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: header.height
        anchors.leftMargin: Theme.railWidth + Theme.margin
        sourceComponent: ({ edges: edgesPage, presets: presetsPage, status: statusPage, actions: actionsPage })[panel.page] ?? tablePage
    }

    Dialogs {
        id: questions

        anchors.fill: parent
    }

    Component {
        id: edgesPage

        EdgesPage {
            dialogs: questions
        }
    }

    Component {
        id: tablePage

        TablePage {
            dialogs: questions
            keys: App.tuning.keysOn(panel.page)
        }
    }

    Component {
        id: presetsPage

        PresetsPage {
            dialogs: questions
        }
    }

    Component {
        id: statusPage

        StatusPage {
            testingTouch: panel.testingTouch
            onTouchTestToggled: panel.testingTouch = !panel.testingTouch
        }
    }

    Component {
        id: actionsPage

        ActionsPage {
            dialogs: questions
        }
    }
}
