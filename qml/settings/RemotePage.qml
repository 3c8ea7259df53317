pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Gravwall

// The web remote and OSC. The code that signs a phone in is shown only on request, since visitors may be watching.
Item {
    id: page

    required property Dialogs dialogs
    property bool showingCode: false

    function offerPhone(): void {
        if (App.remote.reachable) {
            showingCode = true;
            return;
        }
        dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Let phones connect?"),
            hint: qsTr("The web remote will listen on every network that the wall is on. It takes the code to get in, but without a certificate others on an open network can overhear that."),
            acceptText: qsTr("Turn on"),
            accept: () => {
                const refusal = App.remote.openToNetwork();
                page.showingCode = !refusal;
                return refusal;
            }
        });
    }

    Column {
        visible: !page.showingCode
        spacing: Theme.margin

        Rectangle {
            width: page.width
            height: Theme.button
            radius: Theme.radius
            color: Theme.well

            RowLayout {
                anchors.fill: parent
                anchors.margins: Theme.margin
                spacing: Theme.margin

                Paragraph {
                    objectName: "about remote"
                    Layout.fillWidth: true
                    color: App.remote.fault ? Theme.warning : App.remote.url ? Theme.text : Theme.quietText
                    text: App.remote.fault || (App.remote.url ? qsTr("The web remote is at %1").arg(App.remote.url)
                                                              : qsTr("Tune the wall from a phone, from where visitors stand."))
                }

                Button {
                    objectName: "use a phone"
                    Layout.preferredWidth: Theme.railWidth + Theme.margin
                    text: qsTr("Use a phone…")
                    primary: true
                    onClicked: page.offerPhone()
                }
            }
        }

        TablePage {
            width: page.width
            dialogs: page.dialogs
            settings: App.tuning.itemsOn("remote")
        }
    }

    When {
        shown: page.showingCode

        PhoneCode {
            width: page.width
            height: page.height
            dialogs: page.dialogs
            onFinished: page.showingCode = false
        }
    }
}
