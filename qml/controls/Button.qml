import QtQuick
import Gravwall

Rectangle {
    id: button

    property alias subject: touch.subject
    property string text
    property int textSize: Theme.bodySize
    property bool primary: false
    property bool dangerous: false
    property bool chosen: false
    property bool flat: false
    // Whether the button clicks again and again while it is held.
    property bool repeats: false
    // True from the second click of a press on.
    property bool repeating: false

    signal clicked

    implicitWidth: Theme.button
    implicitHeight: Theme.target
    radius: Theme.radius
    opacity: enabled ? 1 : Theme.disabledOpacity
    color: touch.down ? Theme.pressed : primary ? Theme.accent : chosen ? Theme.chosen : flat ? Theme.clear : Theme.raised
    border.color: Theme.accent
    border.width: chosen && !flat ? Theme.thickLine : 0

    Label {
        anchors.fill: parent
        anchors.leftMargin: button.flat ? Theme.margin : Theme.gap
        anchors.rightMargin: Theme.gap
        horizontalAlignment: button.flat ? Text.AlignLeft : Text.AlignHCenter
        text: button.text
        font.pixelSize: button.textSize
        font.weight: button.primary || button.chosen ? Font.DemiBold : Font.Normal
        color: button.primary && !touch.down ? Theme.darkText : button.dangerous ? Theme.danger : Theme.text
    }

    Touchable {
        id: touch

        onBegan: {
            button.repeating = false;
            if (button.repeats)
                button.clicked();
        }
        onTapped: {
            if (!button.repeats)
                button.clicked();
        }
        onDownChanged: again.interval = Theme.slow
    }

    Timer {
        id: again

        running: button.repeats && touch.down
        repeat: true
        onTriggered: {
            interval = Theme.quick;
            button.repeating = true;
            button.clicked();
        }
    }
}
