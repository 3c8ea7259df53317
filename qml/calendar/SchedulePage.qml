pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The presets that come on by the clock.
Item {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem setting: App.tuning.item("schedule.presets")
    property bool adding: false
    property string complaint

    Column {
        width: page.width
        visible: !page.adding
        spacing: Theme.gap

        Paragraph {
            height: Theme.tile
            color: page.complaint ? Theme.warning : Theme.quietText
            text: page.complaint || qsTr("A preset can come on by itself, such as Calm for a quiet hour. The wall changes between visitors, and goes back afterwards. Where two overlap, the upper wins. For a season, pick its days on the Dates page.")
        }

        Button {
            objectName: "add to schedule"
            width: page.width
            text: qsTr("Add a weekly time…")
            primary: true
            enabled: !page.setting.locked
            onClicked: page.adding = true
        }

        OriginNote {
            width: page.width
            setting: page.setting
        }

        RuleList {
            width: page.width
            rules: App.planner.schedule
            rows: 7
            onAnswered: complaint => page.complaint = complaint
        }
    }

    When {
        shown: page.adding

        ScheduleEditor {
            width: page.width
            dialogs: page.dialogs
            onFinished: page.adding = false
        }
    }
}
