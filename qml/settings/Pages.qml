pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The table of the panel's pages, and the page that is on show. Only that page exists.
Item {
    id: pages

    required property Dialogs dialogs
    property PageEntry chosen: App.actions.isNew() ? welcome : presets
    // The index of the present step of the first set-up, or -1 outside it.
    property int stepIndex: -1
    readonly property SetUpStep step: stepIndex < 0 ? null : steps[stepIndex]
    readonly property PageEntry shown: step?.entry ?? chosen
    property bool testingTouch: false

    readonly property list<PageEntry> entries: [
        PageEntry { id: presets; name: "presets"; title: qsTr("Presets"); group: qsTr("Look"); PresetsPage { dialogs: pages.dialogs } },
        PageEntry { id: colours; name: "colours"; title: qsTr("Colours"); group: qsTr("Look"); ColoursPage { dialogs: pages.dialogs } },
        PageEntry {
            name: "look"; title: qsTr("Light"); group: qsTr("Look")
            TablePage { dialogs: pages.dialogs; settings: App.tuning.itemsOn("look") }
        },
        PageEntry {
            id: picture; name: "picture"; title: qsTr("Picture"); group: qsTr("Look")
            SceneryPage { dialogs: pages.dialogs; placed: App.picture; onToolTaken: tool => pages.toolTaken(placed, tool) }
        },

        PageEntry {
            name: "physics"; title: qsTr("Motion"); group: qsTr("Play")
            TablePage { dialogs: pages.dialogs; settings: App.tuning.itemsOn("physics") }
        },
        PageEntry { name: "edges"; title: qsTr("Edges"); group: qsTr("Play"); EdgesPage { dialogs: pages.dialogs } },
        PageEntry {
            name: "obstacle"; title: qsTr("Obstacle"); group: qsTr("Play")
            SceneryPage { dialogs: pages.dialogs; placed: App.obstacle; onToolTaken: tool => pages.toolTaken(placed, tool) }
        },
        PageEntry { name: "suns"; title: qsTr("Suns"); group: qsTr("Play"); SunsPage {} },
        PageEntry {
            name: "idle"; title: qsTr("When idle"); group: qsTr("Play")
            TablePage { dialogs: pages.dialogs; settings: App.tuning.itemsOn("idle") }
        },

        PageEntry { id: week; name: "week"; title: qsTr("Week"); group: qsTr("Calendar"); WeekPage { dialogs: pages.dialogs } },
        PageEntry { name: "dates"; title: qsTr("Dates"); group: qsTr("Calendar"); DatesPage { dialogs: pages.dialogs } },
        PageEntry { name: "schedule"; title: qsTr("Schedule"); group: qsTr("Calendar"); SchedulePage { dialogs: pages.dialogs } },
        PageEntry {
            name: "hours"; title: qsTr("At night"); group: qsTr("Calendar")
            TablePage { dialogs: pages.dialogs; settings: App.tuning.itemsOn("hours") }
        },

        PageEntry {
            name: "display"; title: qsTr("Screen"); group: qsTr("Hardware")
            TablePage { dialogs: pages.dialogs; settings: App.tuning.itemsOn("display") }
        },
        PageEntry { name: "slices"; title: qsTr("Slices"); group: qsTr("Hardware"); SlicesPage { dialogs: pages.dialogs } },
        PageEntry {
            id: touch; name: "touch"; title: qsTr("Touch"); group: qsTr("Hardware")
            TouchPage { dialogs: pages.dialogs; testing: pages.testingTouch; onTestToggled: pages.testingTouch = !testing }
        },
        PageEntry { id: zones; name: "zones"; title: qsTr("Zones"); group: qsTr("Hardware"); ZonesPage {} },

        PageEntry { id: pins; name: "pins"; title: qsTr("PINs"); group: qsTr("Access"); PinButtons { dialogs: pages.dialogs } },
        PageEntry {
            id: lock; name: "lock"; title: qsTr("Lock-down"); group: qsTr("Access")
            TablePage { dialogs: pages.dialogs; settings: [App.tuning.item("kiosk.locked"), App.tuning.item("kiosk.knock_corner")] }
        },
        PageEntry { name: "remote"; title: qsTr("Remote"); group: qsTr("Access"); RemotePage { dialogs: pages.dialogs } },

        PageEntry { id: status; name: "status"; title: qsTr("Status"); group: qsTr("Upkeep"); StatusPage {} },
        PageEntry { name: "today"; title: qsTr("Today"); group: qsTr("Upkeep"); TodayControls { dialogs: pages.dialogs } },
        PageEntry {
            id: actions; name: "actions"; title: qsTr("Actions"); group: qsTr("Upkeep")
            ActionsPage { dialogs: pages.dialogs; onUsbDriveWanted: pages.chosen = usbDrive; onSetUpWanted: pages.stepIndex = 0 }
        },

        PageEntry { id: usbDrive; name: "usb drive"; listedAs: actions; UsbDrivePage { onFinished: pages.chosen = actions } },
        PageEntry { id: welcome; name: "welcome"; WelcomePage { onAccepted: pages.stepIndex = 0; onSkipped: pages.chosen = presets } },
        PageEntry { id: upright; name: "rotation"; RotationStep {} }
    ]

    readonly property list<SetUpStep> steps: [
        SetUpStep { entry: upright; title: qsTr("Rotation"); hint: qsTr("Tap the words that are upright as you stand.") },
        SetUpStep { entry: touch; title: qsTr("Touch"); hint: qsTr("Touch the glass beside this panel. Is there a mark under each finger? If not, calibrate.") },
        SetUpStep { entry: presets; title: qsTr("Look"); hint: qsTr("Tap a picture, and try it beside this panel.") },
        SetUpStep { entry: colours; title: qsTr("Colours"); hint: qsTr("Keep these colours, tap a palette, or give your house colours below.") },
        SetUpStep { entry: picture; title: qsTr("Logo"); hint: qsTr("For a logo, plug in a USB stick with it, and tap Choose. Or write a name.") },
        SetUpStep { entry: week; title: qsTr("Hours"); hint: qsTr("Check the clock. Then give the opening hours, or leave the wall always on.") },
        SetUpStep { entry: pins; title: qsTr("PIN"); hint: qsTr("Without a PIN, anyone who sees the knock can change the wall.") },
        SetUpStep { entry: lock; title: qsTr("Lock"); hint: qsTr("Turn Lock-down on, so that no key can end the wall. You get back in with the knock.") }
    ]

    // The operator wants to work on the glass itself, with that tool of EditorBar.
    signal toolTaken(item: PlacedItem, tool: int)

    function finishSetUp(): void {
        chosen = status;
        stepIndex = -1;
    }

    onShownChanged: testingTouch = step?.entry === touch || shown === zones

    // A page gets the whole width, and as much of the height as it can use.
    ColumnLayout {
        anchors.fill: parent

        Repeater {
            model: pages.entries

            When {
                required property PageEntry modelData

                shown: modelData === pages.shown
                delegate: modelData.page
                onItemAdded: (_, page) => {
                    page.width = pages.width; // At once, since a Grid whose cells share its width never settles without one.
                    page.Layout.fillWidth = page.Layout.fillHeight = true;
                    page.Layout.alignment = Qt.AlignTop;
                }
            }
        }
    }
}
