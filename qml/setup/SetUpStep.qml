import QtQuick
import Gravwall

// One step of the first set-up: a page of the panel, and what to do on it.
QtObject {
    required property PageEntry entry
    required property string title
    required property string hint
}
