import QtQuick
import Gravwall

// Within this item, the screen's short side is Theme.designSide long, whatever its resolution.
Item {
    required property real shortSide

    transformOrigin: Item.TopLeft
    scale: Math.max(shortSide, 1) / Theme.designSide
}
