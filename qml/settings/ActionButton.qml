import QtQuick
import QtQuick.Layouts
import Gravwall

// A large button with a title and a line of explanation. It takes half of a row, or an even share of a layout.
Button {
    id: action

    required property string title
    required property string explanation

    width: (parent.width - Theme.gap) / 2
    height: Theme.action
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.button
    Layout.preferredHeight: Theme.action

    Column {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.margin
        width: action.width - 2 * Theme.margin
        spacing: Theme.thickLine

        Label {
            text: action.title
            font.weight: Font.DemiBold
            color: action.dangerous ? Theme.danger : Theme.text
        }

        Paragraph {
            text: action.explanation
        }
    }
}
