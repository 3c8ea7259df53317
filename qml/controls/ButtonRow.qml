import QtQuick
import Gravwall

// Buttons that share a row evenly, if each takes the width `each`.
Row {
    readonly property real each: (width + Theme.gap) / children.length - Theme.gap

    spacing: Theme.gap
}
