import QtQuick

// Makes its delegate only while `shown` holds. In Qt 6.4 a Loader cannot make a bound component, and this can.
//
// Qt 6.4 crashes if a Layout is resized between losing an item and being laid out again. So a Layout that holds a When,
// or a Repeater whose model changes, takes its size from a parent Layout, from its contents or from an item of fixed size.
Repeater {
    required property bool shown

    model: shown ? 1 : 0
}
