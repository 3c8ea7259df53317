import QtQuick
import QtQuick.Layouts
import Gravwall

// On a ribbon with too few pixels for the panel's small print, this says in large type how to use a phone instead.
Card {
    id: offer

    property bool showingCode: false
    property string complaint

    objectName: "phone offer"
    implicitWidth: Theme.offerWidth
    implicitHeight: Theme.panelHeight

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 2 * Theme.margin
        visible: !code.visible
        spacing: Theme.margin

        Label {
            text: qsTr("Hard to read? Use a phone.")
            font.pixelSize: 2 * Theme.largeSize
            font.weight: Font.DemiBold
        }

        Paragraph {
            objectName: "about phone"
            Layout.fillHeight: true
            color: Theme.text
            font.pixelSize: 1.75 * Theme.largeSize
            text: offer.complaint || App.remote.fault
                  || (App.remote.readyForPhones ? qsTr("Scan the code, or open %1 and give the token. Keep both from visitors.").arg(App.remote.url)
                      : offer.showingCode ? qsTr("Waiting for a network that a phone could reach…")
                      : qsTr("A phone on the wall's network can set it up. To get in, it needs the code that will appear here."))
        }

        Button {
            objectName: "offer phone"
            Layout.fillWidth: true
            implicitHeight: 3 * Theme.target
            text: App.remote.readyForPhones ? qsTr("Show the code") : qsTr("Let phones connect")
            textSize: 2 * Theme.largeSize
            primary: true
            onClicked: {
                offer.complaint = App.remote.readyForPhones ? "" : App.remote.openToPhones();
                offer.showingCode = !offer.complaint;
            }
        }
    }

    QrCode {
        id: code

        objectName: "large code"
        anchors.centerIn: parent
        width: height
        height: parent.height
        visible: offer.showingCode && App.remote.readyForPhones
        contents: visible ? App.remote.signInUrl : ""

        Touchable {
            onTapped: offer.showingCode = false
        }
    }
}
