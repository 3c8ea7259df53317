import QtQuick

// Makes its delegate only while `shown` holds. In Qt 6.4 a Loader cannot make a bound component, and this can.
Repeater {
    required property bool shown

    model: shown ? 1 : 0
}
