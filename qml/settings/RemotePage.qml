pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The web remote and OSC. The code that signs a phone in is shown only on request, since visitors may be watching.
Item {
    id: page

    required property Dialogs dialogs
    property bool showingCode: false

    function showCodeUnless(refusal: string): string {
        showingCode = !refusal;
        return refusal;
    }

    function offerPhone(): void {
        if (App.remote.readyForPhones) {
            showingCode = true;
            return;
        }
        dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Let phones connect?"),
            hint: qsTr("Phones on the wall's network can then reach it, over an encrypted connection. It takes the code on the next screen to get in."),
            acceptText: qsTr("Turn on"),
            accept: () => page.showCodeUnless(App.remote.openToPhones())
        });
    }

    function offerSafeWay(): void {
        dialogs.ask({
            kind: Prompt.Confirm,
            title: qsTr("Allow only HTTPS?"),
            hint: qsTr("Phones must scan a new code. A control system or a monitor on another machine loses the wall until it has the new address. If visitors share this network, sign everyone out afterwards."),
            acceptText: qsTr("Make it safe"),
            accept: () => page.showCodeUnless(App.remote.endPlainHttp())
        });
    }

    Column {
        visible: !page.showingCode
        spacing: Theme.margin

        Rectangle {
            width: page.width
            height: Math.max(Theme.button, buttons.height + 2 * Theme.margin)
            radius: Theme.radius
            color: Theme.well

            Paragraph {
                objectName: "about remote"
                x: Theme.margin
                width: buttons.x - 2 * Theme.margin
                height: parent.height
                verticalAlignment: Text.AlignVCenter
                color: App.remote.fault || App.remote.exposed ? Theme.warning : App.remote.url ? Theme.text : Theme.quietText
                text: App.remote.fault
                      || (App.remote.exposed ? qsTr("The web remote answers the network without encryption. Anybody on the same Wi-Fi can overhear a phone that uses it that way, and then change the wall.")
                          : App.remote.url ? qsTr("The web remote is at %1").arg(App.remote.url)
                                           : qsTr("Tune the wall from a phone, from where visitors stand."))
            }

            Column {
                id: buttons

                anchors.right: parent.right
                anchors.rightMargin: Theme.margin
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.railWidth + Theme.margin
                spacing: Theme.gap

                Button {
                    id: safeWay

                    objectName: "make it safe"
                    width: parent.width
                    visible: App.remote.exposed
                    text: qsTr("Make it safe…")
                    primary: true
                    onClicked: page.offerSafeWay()
                }

                Button {
                    objectName: "use a phone"
                    width: parent.width
                    text: qsTr("Use a phone…")
                    primary: !safeWay.visible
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
