import QtQuick
import Gravwall

// All text goes through here, so that nobody's words are ever read as markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: Theme.font
    font.pixelSize: Theme.bodySize
    font.hintingPreference: Font.PreferNoHinting
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
