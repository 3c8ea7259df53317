pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Shows the page of that name. Only that one exists.
Item {
    id: view

    required property string page
    required property Dialogs dialogs
    property bool testingTouch: false
    // The pages that are nothing but tiles.
    readonly property var tables: ({
            look: App.tuning.itemsOn("look"),
            physics: App.tuning.itemsOn("physics"),
            idle: App.tuning.itemsOn("idle"),
            hours: App.tuning.itemsOn("hours"),
            display: App.tuning.itemsOn("display"),
            lock: [App.tuning.item("kiosk.locked"), App.tuning.item("kiosk.knock_corner")]
        })

    signal wanted(page: string)
    signal setUpWanted
    // The operator wants to work on the glass itself, with that tool of SceneryEditor.
    signal toolTaken(tool: string)

    Repeater {
        model: view.tables[view.page] ? [view.page] : []

        TablePage {
            required property string modelData

            width: view.width
            dialogs: view.dialogs
            settings: view.tables[modelData]
        }
    }

    Repeater {
        model: view.page === "picture" || view.page === "obstacle" ? [view.page] : []

        SceneryPage {
            required property string modelData

            width: view.width
            height: view.height
            dialogs: view.dialogs
            placed: modelData === "picture" ? App.picture : App.obstacle
            onToolTaken: tool => view.toolTaken(tool)
        }
    }

    When {
        shown: view.page === "presets"

        PresetsPage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "colours"

        ColoursPage {
            width: view.width
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "edges"

        EdgesPage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "week"

        WeekPage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "dates"

        DatesPage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "schedule"

        SchedulePage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "touch"

        TouchPage {
            width: view.width
            dialogs: view.dialogs
            testing: view.testingTouch
            onTestToggled: view.testingTouch = !view.testingTouch
        }
    }

    When {
        shown: view.page === "pins"

        PinButtons {
            width: view.width
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "remote"

        RemotePage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "status"

        StatusPage {
            width: view.width
            height: view.height
        }
    }

    When {
        shown: view.page === "today"

        TodayControls {
            width: view.width
            dialogs: view.dialogs
        }
    }

    When {
        shown: view.page === "actions"

        ActionsPage {
            width: view.width
            height: view.height
            dialogs: view.dialogs
            onUsbDriveWanted: view.wanted("stick")
            onSetUpWanted: view.setUpWanted()
        }
    }

    When {
        shown: view.page === "stick"

        UsbDrivePage {
            width: view.width
            height: view.height
            onFinished: view.wanted("actions")
        }
    }

    When {
        shown: view.page === "welcome"

        WelcomePage {
            width: view.width
            onAccepted: view.setUpWanted()
            onSkipped: view.wanted("presets")
        }
    }

    When {
        shown: view.page === "rotation"

        RotationStep {
            width: view.width
        }
    }
}
