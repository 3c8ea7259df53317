pragma ComponentBehavior: Bound
import QtQuick
import Gravwall

// The presets that come on by the clock.
Item {
    id: page

    required property Dialogs dialogs
    readonly property SettingItem setting: App.tuning.item("schedule.presets")
    property bool editing: false
    property string complaint
    readonly property list<calendarRule> rules: App.planner.schedule
    readonly property string remark: Array.from(rules).filter(rule => rule.remark).map(rule => qsTr("%1 (%2): %3.").arg(rule.what).arg(rule.when).arg(rule.remark))[0] ?? ""

    Column {
        width: page.width
        visible: !page.editing
        spacing: Theme.gap

        Paragraph {
            objectName: "about schedule"
            height: Theme.tile
            color: page.complaint || page.remark ? Theme.warning : Theme.quietText
            text: page.complaint || page.remark || qsTr("A preset can come on by itself, such as Calm for a quiet hour. The wall changes between visitors, and goes back afterwards. Where two overlap, the upper wins. Tap one to edit it. For a season, pick its days on the Dates page.")
        }

        Button {
            objectName: "add to schedule"
            width: page.width
            text: qsTr("Add a weekly or monthly time…")
            primary: true
            enabled: !page.setting.locked
            onClicked: {
                App.planner.finish();
                page.editing = true;
            }
        }

        OriginNote {
            width: page.width
            setting: page.setting
        }

        RuleList {
            width: page.width
            rules: page.rules
            rows: 7
            onTapped: rule => {
                App.planner.edit(rule);
                page.editing = true;
            }
            onAnswered: complaint => page.complaint = complaint
        }
    }

    When {
        shown: page.editing

        ScheduleEditor {
            width: page.width
            dialogs: page.dialogs
            onFinished: page.editing = false
        }
    }
}
