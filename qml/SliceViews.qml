pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// Each slice in its place in the window. The field comes straight from the engine's texture. Of the overlay, only the
// part that holds something goes through a texture of its own.
Item {
    id: views

    required property int count
    required property Loader field
    required property Item overlay
    required property rect covered
    readonly property real pixel: App.canvas.pixel
    // What is covered, in whole pixels of the canvas.
    readonly property rect part: {
        const left = Math.floor(covered.left / pixel);
        const top = Math.floor(covered.top / pixel);
        return Qt.rect(left, top, Math.ceil(covered.right / pixel) - left, Math.ceil(covered.bottom / pixel) - top);
    }

    ShaderEffectSource {
        id: drawn

        visible: false
        sourceItem: views.count > 0 && views.part.width > 0 ? views.overlay : null
        sourceRect: Qt.rect(views.part.x * views.pixel, views.part.y * views.pixel, views.part.width * views.pixel, views.part.height * views.pixel)
        textureSize.width: Math.min(views.part.width, App.canvas.longestTexture)
        textureSize.height: Math.min(views.part.height, App.canvas.longestTexture)
        textureMirroring: ShaderEffectSource.NoMirroring
    }

    Repeater {
        model: views.count

        Item {
            id: slice

            required property int index
            readonly property rect from: App.canvas.sources[index] ?? Qt.rect(0, 0, 0, 0)
            readonly property rect to: App.canvas.targets[index] ?? Qt.rect(0, 0, 0, 0)

            x: to.x * views.pixel
            y: to.y * views.pixel
            width: to.width * views.pixel
            height: to.height * views.pixel
            clip: true

            Item {
                x: -slice.from.x * views.pixel
                y: -slice.from.y * views.pixel

                TextureCopy {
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
                    shown: drawn.sourceItem !== null

                    TextureCopy {
                        source: drawn
                        smooth: Math.max(views.part.width, views.part.height) > App.canvas.longestTexture
                        x: drawn.sourceRect.x
                        y: drawn.sourceRect.y
                        width: drawn.sourceRect.width
                        height: drawn.sourceRect.height
                    }
                }
            }
        }
    }
}
