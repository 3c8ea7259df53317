pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The operator's panel: a header, the rail or the steps of the first set-up, and one page.
Card {
    id: panel

    readonly property bool testingTouch: view.testingTouch

    signal dragged(dx: real, dy: real)
    signal toolTaken(item: PlacedItem, tool: int)

    objectName: "panel"
    implicitWidth: Theme.panelWidth
    implicitHeight: Theme.panelHeight

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeader {
            Layout.fillWidth: true
            hint: questions.drafting ? qsTr("Save these hours, or cancel.") : view.step?.hint ?? ""
            buttonsEnabled: !questions.drafting
            onDragged: (dx, dy) => panel.dragged(dx, dy)
        }

        RowLayout {
            Layout.margins: Theme.margin
            Layout.topMargin: 0
            spacing: Theme.margin

            StackLayout {
                Layout.fillWidth: false
                Layout.minimumHeight: 0 // The rail must never resize the pages: see When.qml.
                Layout.preferredWidth: Theme.railWidth - Theme.margin
                enabled: !questions.drafting
                currentIndex: view.step ? 1 : 0

                Rail {
                    pages: view
                }

                SetUpRail {
                    pages: view
                }
            }

            Pages {
                id: view

                Layout.fillWidth: true
                Layout.fillHeight: true
                dialogs: questions
                onToolTaken: (item, tool) => panel.toolTaken(item, tool)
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
            anchors.fill: parent
        }
    }
}
