pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// One question at a time, over the panel.
Rectangle {
    id: dialogs

    property var question: null
    // True while a page holds changes that await its Save, so that nothing may lead away from it.
    property bool drafting: false

    // `next` holds a Prompt's kind, title, hint, entry, choices and acceptText, and `accept`: a function that
    // takes the entry and returns what is wrong with it, if anything.
    function ask(next: var): void {
        question = null;
        question = next;
    }

    function edit(setting: SettingItem): void {
        const number = setting.editor === SettingItem.NumberEditor;
        ask({
            kind: number ? Prompt.Number : setting.takesLines ? Prompt.Lines : Prompt.Text,
            title: setting.unit ? qsTr("%1 (%2)").arg(setting.label).arg(setting.unit) : setting.label,
            hint: number ? qsTr("Enter %1.").arg(setting.allowed) : setting.help,
            entry: setting.text === "auto" && number ? "" : setting.text,
            accept: text => setting.enter(text)
        });
    }

    function answer(prompt: Prompt): void {
        const asked = question;
        const fault = asked.accept(prompt.entry);
        if (fault)
            prompt.complaint = fault;
        else if (question === asked)
            question = null;
    }

    radius: Theme.panelRadius
    color: Theme.veil
    visible: question !== null

    Touchable {}

    When {
        shown: dialogs.question !== null

        Prompt {
            id: prompt

            anchors.centerIn: parent
            Component.onCompleted: {
                kind = dialogs.question.kind;
                title = dialogs.question.title;
                hint = dialogs.question.hint;
                entry = dialogs.question.entry ?? "";
                choices = dialogs.question.choices ?? [];
                acceptText = dialogs.question.acceptText ?? acceptText;
            }
            onAccepted: dialogs.answer(prompt)
            onCancelled: dialogs.question = null
        }
    }
}
