import QtQuick

// One row of the table in Pages.qml.
QtObject {
    required property string name
    property string title
    // The heading that the rail lists the page under. A page without one is reached from another page.
    property string group
    // The row that the rail marks in place of this one.
    property PageEntry listedAs: null
    default required property Component page
}
