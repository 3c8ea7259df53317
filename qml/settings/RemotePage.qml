pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The web remote and OSC. The code that signs a phone in is shown only on request, since visitors may be watching.
Item {
    id: page

    required property Dialogs dialogs
    property var status: App.status()
    property bool showingCode: false
    readonly property string url: status.remote_urls[0] ?? ""
    readonly property bool reachable: url !== "" && !/^https?:..(127\.|\[::1\])/.test(url)
    readonly property string fault: Array.from(status.faults).find(text => /web remote|OSC|tokens/.test(text)) ?? ""

    function offerPhone(): void {
        if (reachable) {
            showingCode = true;
            return;
        }
        dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Let phones connect?"),
            hint: qsTr("The web remote will listen on every network that the wall is on. It takes the code to get in, but without a certificate others on an open network can overhear that."),
            acceptText: qsTr("Turn on"),
            accept: () => {
                const refusal = App.actions.openRemoteToNetwork();
                page.showingCode = !refusal;
                return refusal;
            }
        });
    }

    Timer {
        interval: Theme.slow / 3
        running: true
        repeat: true
        onTriggered: page.status = App.status()
    }

    Column {
        visible: !page.showingCode
        spacing: Theme.margin

        Rectangle {
            width: page.width
            height: Theme.button
            radius: Theme.radius
            color: Theme.well

            Paragraph {
                objectName: "about remote"
                x: Theme.margin
                width: phone.x - 2 * Theme.margin
                height: parent.height
                verticalAlignment: Text.AlignVCenter
                color: page.fault ? Theme.warning : page.url ? Theme.text : Theme.quietText
                text: page.fault || (page.url ? qsTr("The web remote is at %1").arg(page.url)
                                              : qsTr("Tune the wall from a phone, from where visitors stand."))
            }

            Button {
                id: phone

                objectName: "use a phone"
                anchors.right: parent.right
                anchors.rightMargin: Theme.margin
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.railWidth + Theme.margin
                text: qsTr("Use a phone…")
                primary: true
                onClicked: page.offerPhone()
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
            url: page.url
            trouble: page.fault || (page.reachable ? "" : qsTr("The wall is on no network that a phone could reach."))
            onFinished: page.showingCode = false
        }
    }
}
