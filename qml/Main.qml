import QtQuick
import Gravwall

Item {
    id: root

    Component {
        id: gpuField

        GpuField {
            smooth: true
            Component.onCompleted: App.wall.showOnGpu(this as GpuField)
        }
    }

    Component {
        id: cpuField

        CpuField {
            Component.onCompleted: App.wall.showOnCpu(this as CpuField)
        }
    }

    Item {
        id: area

        x: App.wall.area.x
        y: App.wall.area.y
        width: App.wall.area.width
        height: App.wall.area.height
        clip: width < root.width || height < root.height

        // The field stays upright with the screen: its hands and edges are turned instead.
        Loader {
            // The drift is in whole pixels, which the software scene graph only has to copy.
            x: Math.round(App.wall.drift.x * stage.shortSide)
            y: Math.round(App.wall.drift.y * stage.shortSide)
            width: area.width
            height: area.height
            opacity: App.wall.brightness
            visible: !App.wall.resting || !App.wall.warm
            sourceComponent: App.wall.onGpu ? gpuField : cpuField
        }

        // All that turns with display.rotation. Touches turn with it, because items get them in their own coordinates.
        Item {
            id: stage

            readonly property bool sideways: App.wall.rotation % 180 !== 0
            readonly property real shortSide: Math.min(width, height)

            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            width: sideways ? area.height : area.width
            height: sideways ? area.width : area.height
            rotation: App.wall.rotation

            TouchSurface {
                anchors.fill: parent
            }

            // A sibling of the touch surface, not a child: children of one misbehave under multi-touch.
            DesignSpace {
                width: stage.width / scale
                height: stage.height / scale
                shortSide: stage.shortSide * (stage.height > stage.width ? Theme.portraitScale : 1)

                Invitation {}

                Loader {
                    anchors.fill: parent
                    active: App.access.open
                    sourceComponent: SettingsScreen {}
                }

                Loader {
                    anchors.fill: parent
                    active: App.access.staffed
                    sourceComponent: StaffScreen {}
                }

                Loader {
                    anchors.fill: parent
                    active: App.access.askingPin
                    sourceComponent: PinPrompt {}
                }

                Loader {
                    anchors.fill: parent
                    active: App.access.cleaning
                    opacity: active ? 1 : 0
                    sourceComponent: CleaningNotice {}

                    Behavior on opacity {
                        NumberAnimation {
                            duration: Theme.quick
                        }
                    }
                }
            }
        }

        // This space covers the whole window, because touch panels report in the window's coordinates.
        DesignSpace {
            x: -area.x
            y: -area.y
            width: root.width / scale
            height: root.height / scale
            shortSide: stage.shortSide

            Loader {
                anchors.fill: parent
                active: App.calibrator.active
                sourceComponent: CalibrationScreen {}
            }
        }
    }
}
