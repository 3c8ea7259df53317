import QtQuick
import Gravwall

// Steps through a list that is longer than its place. Pages, unlike scrolling, cannot be upset by other hands.
Row {
    id: pager

    required property int count
    required property int perPage
    property int wanted: 0
    readonly property int pages: Math.max(1, Math.ceil(count / perPage))
    readonly property int page: Math.min(wanted, pages - 1)
    readonly property int first: page * perPage
    readonly property int shown: Math.min(perPage, count - first)

    visible: pages > 1

    Button {
        objectName: "previous page"
        width: Theme.target
        text: qsTr("‹")
        textSize: Theme.titleSize
        enabled: pager.page > 0
        onClicked: pager.wanted = pager.page - 1
    }

    Label {
        width: Theme.key
        height: Theme.target
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("%1 / %2").arg(pager.page + 1).arg(pager.pages)
    }

    Button {
        objectName: "next page"
        width: Theme.target
        text: qsTr("›")
        textSize: Theme.titleSize
        enabled: pager.page < pager.pages - 1
        onClicked: pager.wanted = pager.page + 1
    }
}
