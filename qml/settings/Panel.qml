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
            picture: qsTr("Picture"),
            obstacle: qsTr("Obstacle"),
            presets: qsTr("Presets"),
            idle: qsTr("Idle"),
            display: qsTr("Display"),
            touch: qsTr("Touch"),
            hours: qsTr("Hours"),
            remote: qsTr("Remote"),
            status: qsTr("Status"),
            actions: qsTr("Actions")
        })
    readonly property PlacedItem placed: page === "picture" ? App.picture : page === "obstacle" ? App.obstacle : null

    signal dragged(dx: real, dy: real)
    // The operator wants to work on the glass itself, with that tool of GlassEditor.
    signal toolTaken(tool: string)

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

        Repeater {
            model: Object.keys(panel.titles)

            Button {
                required property string modelData

                objectName: "page " + modelData
                width: Theme.railWidth - Theme.margin
                height: body.height / Object.keys(panel.titles).length
                text: panel.titles[modelData]
                flat: true
                chosen: modelData === (panel.page === "stick" ? "actions" : panel.page)
                onClicked: panel.page = modelData
            }
        }
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: header.height
        anchors.leftMargin: Theme.railWidth + Theme.margin

        When {
            shown: panel.page === "edges"

            EdgesPage {
                width: body.width
                height: body.height
                dialogs: questions
            }
        }

        When {
            shown: panel.page !== "edges" && panel.page !== "remote" && !panel.placed && App.tuning.itemsOn(panel.page).length > 0

            TablePage {
                width: body.width
                height: body.height
                dialogs: questions
                settings: App.tuning.itemsOn(panel.page)
                showsClock: panel.page === "hours"
            }
        }

        Repeater {
            model: panel.placed ? [panel.page] : []

            SceneryPage {
                required property string modelData

                width: body.width
                height: body.height
                dialogs: questions
                placed: modelData === "picture" ? App.picture : App.obstacle
                onToolTaken: tool => panel.toolTaken(tool)
            }
        }

        When {
            shown: panel.page === "presets"

            PresetsPage {
                width: body.width
                height: body.height
                dialogs: questions
            }
        }

        When {
            shown: panel.page === "remote"

            RemotePage {
                width: body.width
                height: body.height
                dialogs: questions
            }
        }

        When {
            shown: panel.page === "status"

            StatusPage {
                width: body.width
                height: body.height
                testingTouch: panel.testingTouch
                onTouchTestToggled: panel.testingTouch = !panel.testingTouch
            }
        }

        When {
            shown: panel.page === "actions"

            ActionsPage {
                width: body.width
                height: body.height
                dialogs: questions
                onStickWanted: panel.page = "stick"
            }
        }

        When {
            shown: panel.page === "stick"

            StickPage {
                width: body.width
                height: body.height
                dialogs: questions
                onFinished: panel.page = "actions"
            }
        }
    }

    Dialogs {
        id: questions

        anchors.fill: parent
    }

    When {
        shown: App.actions.onTrial

        TrialNotice {
            width: panel.width
            height: panel.height
        }
    }
}
