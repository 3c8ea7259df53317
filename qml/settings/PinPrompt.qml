import QtQuick
import Gravwall

// Asks for a PIN, on the side of the knock.
Item {
    id: place

    Prompt {
        x: App.wall.knocksOnRight ? place.width - width - 2 * Theme.margin : 2 * Theme.margin
        y: Math.min(0.6 * place.height - height / 2, place.height - height - 2 * Theme.margin)
        kind: Prompt.Pin
        title: qsTr("Enter the PIN")
        hint: App.access.secondsLeft > 0 ? qsTr("Too many wrong tries. Wait %1 s.").arg(App.access.secondsLeft) : ""
        canAccept: App.access.secondsLeft === 0 && entry !== ""
        onCancelled: App.access.close()
        onAccepted: {
            const digits = entry;
            entry = "";
            const fault = App.access.enterPin(digits);
            if (fault && App.access.secondsLeft === 0)
                complaint = fault;
        }
    }
}
