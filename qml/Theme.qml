pragma Singleton
import QtQuick

// Every colour and size of the interface. Sizes are for a short side of `designSide`; the whole is scaled to the screen.
QtObject {
    readonly property real designSide: 720
    // The interface is smaller on a tall wall, so that all of the panel is within reach and the field shows beside it.
    readonly property real portraitScale: 0.72
    // On a short side of fewer pixels, the small print is hard to read.
    readonly property real legibleSide: 480

    // The panel is opaque, so the contrast of its text does not depend on the field behind it.
    readonly property color panel: "#11131c"
    readonly property color well: "#0a0b11"
    readonly property color raised: "#212536"
    readonly property color pressed: "#363c56"
    readonly property color chosen: "#17395c"
    readonly property color outline: "#3d4460"
    readonly property color text: "#f1f3fa"
    readonly property color quietText: "#b2b9d0"
    readonly property color accent: "#6cc4ff"
    readonly property color warning: "#ffc466"
    readonly property color danger: "#ff9494"
    readonly property color good: "#6fe3a5"
    readonly property color darkText: "#06121f"
    // The ground of a thumbnail, on which both black and white logos show.
    readonly property color mount: "#737a91"
    readonly property color black: "#000000"
    readonly property color veil: "#d9000000"
    readonly property color zone: "#40ffc466"
    readonly property color clear: "transparent"
    // An edge mode that is not named here is grey.
    readonly property var edgeInks: ({ sticky: warning, bounce: good, wrap: accent, respawn: danger })
    readonly property var sliceInks: [accent, warning, good, danger]
    readonly property color patternGround: "#404040"
    readonly property real disabledOpacity: 0.4

    readonly property string font: Qt.platform.os === "windows" ? "Segoe UI" : "Inter"
    readonly property int tinySize: 11
    readonly property int smallSize: 13
    readonly property int bodySize: 15
    readonly property int titleSize: 20
    readonly property int largeSize: 28
    readonly property int hugeSize: 96

    readonly property real line: 1
    readonly property real thickLine: 2
    readonly property real dot: 6
    readonly property real gap: 6
    readonly property real margin: 14
    readonly property real radius: 10
    readonly property real panelRadius: 18
    // The least that a finger must hit: 2.5 cm on a screen of 32 inches.
    readonly property real target: 46
    readonly property real tile: 54
    readonly property real key: 60
    readonly property real knob: 28
    readonly property real button: 96

    readonly property real panelWidth: 640
    readonly property real panelHeight: 686
    readonly property real offerWidth: 900
    readonly property real railWidth: 112
    readonly property real dialogWidth: 340
    readonly property real diagramHeight: 194
    readonly property real pictogram: 66
    readonly property real action: 88
    readonly property real graphHeight: 72
    readonly property real colourStep: 4
    readonly property real presetHeight: 158
    readonly property real captionHeight: 72

    readonly property int quick: 140
    readonly property int slow: 900
}
