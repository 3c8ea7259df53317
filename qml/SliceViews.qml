pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Each slice in its place in the window. The field comes straight from the engine's texture. Only the part of the overlay
// that holds something goes through a texture of its own, which is never larger than the slice.
Repeater {
    id: views

    required property Loader field
    required property Overlay overlay

    Item {
        id: slice

        required property int index
        readonly property real pixel: App.canvas.pixel
        readonly property rect from: App.canvas.sources[index] ?? Qt.rect(0, 0, 0, 0)
        readonly property rect to: App.canvas.targets[index] ?? Qt.rect(0, 0, 0, 0)
        // The whole pixels of the canvas that are both covered and in this slice.
        readonly property rect part: {
            const covered = views.overlay.covered;
            const left = Math.max(Math.floor(covered.left / pixel), from.left);
            const top = Math.max(Math.floor(covered.top / pixel), from.top);
            return Qt.rect(left, top, Math.min(Math.ceil(covered.right / pixel), from.right) - left,
                           Math.min(Math.ceil(covered.bottom / pixel), from.bottom) - top);
        }

        x: to.x * pixel
        y: to.y * pixel
        width: to.width * pixel
        height: to.height * pixel
        clip: true

        Item {
            x: -slice.from.x * slice.pixel
            y: -slice.from.y * slice.pixel

            FieldCopy {
                source: views.field.item as Item
                smooth: (views.field.item as Item).smooth
                x: views.field.x
                y: views.field.y
                width: views.field.width
                height: views.field.height
                scale: views.field.scale
                opacity: views.field.opacity
                visible: views.field.visible
            }

            When {
                shown: slice.part.width > 0 && slice.part.height > 0

                ShaderEffectSource {
                    x: slice.part.x * slice.pixel
                    y: slice.part.y * slice.pixel
                    width: slice.part.width * slice.pixel
                    height: slice.part.height * slice.pixel
                    sourceItem: views.overlay
                    sourceRect: Qt.rect(x, y, width, height)
                    smooth: false
                }
            }
        }
    }
}
