import QtQuick
import Gravwall

// A palette as a strip of colour.
Strip {
    required property string paletteName

    objectName: "swatch"
    // Reading the operator's colours makes this binding follow them.
    colours: App.tuning.ownColours ? App.tuning.swatch(paletteName, Math.max(2, Math.round(width / Theme.colourStep))) : []
}
