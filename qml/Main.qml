import QtQuick
import Gravwall

Item {
    id: root

    readonly property Item canvas: area
    readonly property bool sliced: App.canvas.count > 1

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

    // The whole wall in one piece. See SlicedCanvas.h for where it lies, and for when it is seen.
    Item {
        id: whole

        x: Math.round(App.canvas.place.x * App.canvas.window.width / App.canvas.pixel) * App.canvas.pixel
        y: Math.round(App.canvas.place.y * App.canvas.window.height / App.canvas.pixel) * App.canvas.pixel
        opacity: root.sliced ? 0 : 1
        transform: Scale {
            xScale: root.sliced ? App.canvas.window.width / area.width : 1
            yScale: root.sliced ? App.canvas.window.height / area.height : 1
        }

        Item {
            id: area

            width: App.canvas.size.width * App.canvas.pixel
            height: App.canvas.size.height * App.canvas.pixel
            clip: !root.sliced && (width < App.canvas.window.width || height < App.canvas.window.height)

            // The field stays upright with the screen: its hands and edges are turned instead.
            Loader {
                id: particles

                // As it drifts against burn-in, it grows by enough to go on covering the area.
                scale: 1 + 2 * Math.hypot(x, y) / Math.max(Math.min(width, height), 1)
                x: Math.round(App.wall.drift.x * Math.min(width, height))
                y: Math.round(App.wall.drift.y * Math.min(width, height))
                width: area.width
                height: area.height
                opacity: App.wall.brightness
                visible: !App.wall.resting || !App.wall.warm
                sourceComponent: App.wall.onGpu ? gpuField : cpuField
            }

            Item {
                id: sheet

                anchors.fill: parent

                Overlay {
                    id: screens

                    anchors.fill: parent
                    // The software scene graph makes a texture black, and not clear, if anything in it is opaque.
                    opacity: root.sliced && !App.wall.onGpu ? 0.9999 : 1
                }
            }
        }
    }

    SliceViews {
        count: root.sliced ? App.canvas.count : 0
        field: particles
        overlay: sheet
        covered: screens.covered
    }
}
