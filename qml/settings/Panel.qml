pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

Card {
    id: panel

    property string page: App.actions.isNew() ? "welcome" : "presets"
    property bool settingUp: false
    readonly property string shown: settingUp ? steps.page : page
    readonly property bool testingTouch: view.testingTouch
    readonly property PlacedItem placed: page === "picture" ? App.picture : page === "obstacle" ? App.obstacle : null

    signal dragged(dx: real, dy: real)
    // The operator wants to work on the glass itself, with that tool of SceneryEditor.
    signal toolTaken(tool: string)

    objectName: "panel"
    width: Theme.panelWidth
    height: Theme.panelHeight
    onShownChanged: view.testingTouch = settingUp && shown === "touch"

    PanelHeader {
        id: header

        width: parent.width
        hint: questions.drafting ? qsTr("Save these hours, or cancel.") : panel.settingUp ? steps.hint : ""
        held: questions.drafting
        onDragged: (dx, dy) => panel.dragged(dx, dy)
    }

    Rail {
        x: Theme.margin
        y: header.height
        width: Theme.railWidth - Theme.margin
        visible: !panel.settingUp
        enabled: !questions.drafting
        page: panel.page === "stick" ? "actions" : panel.page
        onChosen: page => panel.page = page
    }

    SetUpRail {
        id: steps

        x: Theme.margin
        y: header.height
        width: Theme.railWidth - Theme.margin
        height: view.height
        visible: panel.settingUp
        enabled: !questions.drafting
        onFinished: {
            panel.page = "status";
            panel.settingUp = false;
        }
    }

    PageView {
        id: view

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: header.height
        anchors.leftMargin: Theme.railWidth + Theme.margin
        page: panel.shown
        dialogs: questions
        onWanted: page => panel.page = page
        onSetUpWanted: {
            steps.step = 0;
            panel.settingUp = true;
        }
        onToolTaken: tool => panel.toolTaken(tool)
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
