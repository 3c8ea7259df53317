#include "app/control/transfer/ExportedSettings.h"
#include "app/core/settings/SettingsFile.h"
#include "tests/qt/Suite.h"
#include "tests/support/RoutedWall.h"
#include "tests/support/SettingsModel.h"

#include <QLoggingCategory>
#include <QTest>

#include <random>

using namespace gravwall;
using namespace gravwall::testing;

namespace {

/// One setting of each kind that presets and trials tell apart. The first value of each is its default.
const QMap<QString, QVariantList>& candidates() {
    static const QMap<QString, QVariantList> all{
        {"motion.drag", {0.25, 0.12, 0.5}},
        {"look.trails", {SettingsTable::require("look.trails").fallback, 0.4, 2.0}},
        {"look.palette", {"nebula", "ocean", "gold"}},
        {"picture.file", {"", "star", "sunset"}},
        {"obstacle.mode", {"sticky", "bounce"}},
        {"idle.refill", {true, false}},
        {"kiosk.locked", {false, true}},
        {"tuio.port", {3333.0, 4000.0, 5000.0}}};
    return all;
}

/// Makes every kind of edit at random, on a real wall and on the model beside it.
class RandomOperator {
public:
    explicit RandomOperator(unsigned seed) : m_random(seed) {
        m_model.file = {{"tuio.enabled", true},
                        {"schedule.presets", QStringList{"13:00-16:00 Welcome", "16:00-20:00 Stained glass"}}};
        restart();
    }

    /// Returns the name of what it did.
    QString act() {
        const std::vector<std::pair<QString, void (RandomOperator::*)()>> doors{
            {"set", &RandomOperator::set},         {"set", &RandomOperator::set},
            {"unset", &RandomOperator::unset},     {"reset", &RandomOperator::reset},
            {"patch", &RandomOperator::patch},     {"write-back", &RandomOperator::writeBack},
            {"preset", &RandomOperator::preset},   {"cue", &RandomOperator::cue},
            {"fader", &RandomOperator::fader},     {"staff", &RandomOperator::staff},
            {"hours", &RandomOperator::passHours}, {"keep", &RandomOperator::keep},
            {"undo", &RandomOperator::undo},       {"undo", &RandomOperator::undo},
            {"rare", &RandomOperator::rare}};
        const auto& [name, door] = oneOf(doors);
        m_key = oneOf(candidates().keys());
        m_value = oneOf(candidates()[m_key]);
        m_role = oneOf(std::vector{Role::Operator, Role::Console});
        m_before = m_model;
        m_detail.clear();
        (this->*door)();
        if (m_model.now.byStaff) {
            m_staffChoice = {turn(), *m_model.now.passing};
        } else if (name == "preset" || name == "cue" || name == "staff") {
            m_staffChoice.reset();
        }
        return QString("%1%2(%3, %4)").arg(name, m_detail, m_key, m_value.toString());
    }

    /// The first way in which the wall differs from the model, or empty.
    [[nodiscard]] QString difference() const {
        const Settings& settings = m_wall->control.settings();
        for (const Setting& row : SettingsTable::rows()) {
            if (settings.value(row) != m_model.inForce(row.key)) {
                return row.key + " is " + settings.value(row).toString();
            }
        }
        return settings.saved.own != m_model.now.own                                   ? "the own values differ"
               : settings.preset() != m_model.now.passing.value_or(m_model.now.chosen) ? "the preset differs"
                                                                                       : m_broken;
    }

private:
    using Kind = SettingsModel::Kind;
    using Turn = std::pair<QString, QDate>;

    template <typename List> typename List::value_type oneOf(const List& list) {
        return list[static_cast<int>(m_random() % list.size())];
    }

    Control& control() { return m_wall->control; }

    edits::ChoosePreset choiceOf(const QString& name) {
        return name.isEmpty() ? edits::ChoosePreset() : control().presets.require(name).choice();
    }

    QString anyPreset() {
        QString name = oneOf(QStringList{"", "Calm", "Galaxy", "Welcome", "Letters", "Wet paint", "Stained glass"});
        m_detail = " " + name;
        return name;
    }

    /// Ends a step of the model.
    void record(Kind kind = Kind::Change) {
        if (m_role == Role::Operator) {
            m_model.putOnTrial("tuio.port", m_before.now);
        }
        m_model.dropLiveValuesChangedSince(m_before);
        while (!m_model.steps.empty() && m_model.steps.back().kind != Kind::Import &&
               m_model.steps.back().before == m_model.steps.back().after) {
            m_model.steps.pop_back(); // Its trial has lapsed.
        }
        if (kind == Kind::Cue && !m_model.steps.empty() && m_model.steps.back().kind == kind) {
            m_model.steps.back().after = m_model.now;
        } else if (m_model.now != m_before.now || kind == Kind::Import) {
            m_model.steps.push_back({m_before.now, m_model.now, kind});
        }
    }

    void set() {
        control().editor.set(m_role, {{m_key, m_value}});
        m_model.choose(m_key, m_value);
        record();
    }

    void unset() {
        control().editor.unset(m_role, {m_key});
        const SettingsModel::Layers before = m_model.now;
        m_model.choose(m_key, m_model.beneath(m_key));
        // Unsetting a file is no choice of it, so the preset's text stays.
        for (const auto layer : {&SettingsModel::Layers::ofChosen, &SettingsModel::Layers::ofPassing}) {
            m_model.now.*layer = before.*layer;
            (m_model.now.*layer).remove(m_key);
        }
        record();
    }

    void reset() {
        control().editor.adjust(m_role, {{m_key, candidates()[m_key].front()}});
        m_model.reset(m_key);
        record();
    }

    void patch() {
        m_role = Role::Network;
        m_wall->writeBack({{m_key, m_value}});
        if (m_value != m_model.inForce(m_key)) {
            m_model.choose(m_key, m_value);
        }
        record();
    }

    void writeBack() { m_wall->writeBack(); }

    void preset() {
        const QString name = anyPreset();
        m_wall->choosePreset(m_role, name);
        m_model.choosePreset(choiceOf(name));
        record();
    }

    void cue() {
        const QString name = oneOf(QStringList{"Calm", "Galaxy"});
        m_detail = " " + name;
        m_wall->choosePreset(Role::ShowControl, name);
        m_model.choosePreset(choiceOf(name));
        record(Kind::Cue);
    }

    void fader() {
        if (SettingsTable::require(m_key).changedBy == Role::ShowControl) {
            control().editor.setLive(Role::ShowControl, {{m_key, m_value}});
            m_model.now.live.insert(m_key, m_value);
        }
    }

    [[nodiscard]] QString due() const {
        const int hour = m_time.local.time().hour();
        return hour < 13 || hour >= 20 ? "" : hour < 16 ? "Welcome" : "Stained glass";
    }

    /// The scheduled preset, and the day, which ends at 05:00.
    [[nodiscard]] Turn turn() const { return {due(), m_time.local.addSecs(-kHourOfNewDay * qint64{3600}).date()}; }

    /// The staff's choice gives way to a scheduled preset, and comes back afterwards.
    void bringInWhatIsDue() {
        const bool byStaff = m_staffChoice && m_staffChoice->first == turn();
        bringIn(byStaff ? m_staffChoice->second : due(), byStaff);
    }

    void bringIn(const QString& name, bool byStaff) {
        m_model.always([&](SettingsModel::Layers& layers) {
            layers.passing = name.isEmpty() && !byStaff ? std::nullopt : std::optional(name);
            layers.ofPassing = choiceOf(name).values;
            layers.byStaff = byStaff;
        });
    }

    void staff() {
        const QString name = anyPreset();
        m_wall->choosePreset(Role::Staff, name);
        m_model.always([](SettingsModel::Layers& layers) { layers.live.clear(); });
        const bool isAsDue = name == (due().isEmpty() ? m_model.now.chosen : due());
        bringIn(isAsDue ? due() : name, !isAsDue);
    }

    void endTrial(bool keep) {
        m_model.always([&](SettingsModel::Layers& layers) {
            SettingsModel model{.file = m_model.file, .now = layers, .steps = {}};
            if (keep && !layers.onTrial.isEmpty()) {
                model.choose(layers.onTrial.firstKey(), layers.onTrial.first());
            }
            layers = model.now;
            layers.onTrial.clear();
        });
    }

    void keep() {
        if (control().editor.onTrial()) {
            control().editor.endTrial(Role::Operator, true);
            endTrial(true);
        }
    }

    void passHours() {
        const auto before = turn();
        m_time.pass(2 * 3600);
        m_wall->pass(2 * 3600);
        if (!m_model.now.onTrial.isEmpty()) {
            endTrial(false);
        }
        if (turn() != before) {
            bringInWhatIsDue();
        }
    }

    void undo() {
        const bool undone = failureOf([&] { control().undo.takeBack(Role::Console); }).empty();
        if (undone != m_model.undo()) {
            m_broken = undone ? "something was undone" : "nothing was undone";
        }
    }

    void import() {
        const Choices choices{.own = {{m_key, m_value}}, .preset = "Calm", .presetValues = choiceOf("Calm").values};
        SettingsFile file;
        file.setChoices(choices);
        m_scratch.write("state/importing-random/" + kExportedSettings, file.toToml({}));
        control().importer.import(m_role = Role::Console, {m_scratch.state(), "importing-random"}, {"all"});
        m_model.now.own.clear();
        m_model.now.onTrial.clear();
        m_model.now.live.clear();
        if (m_value != m_model.beneath(m_key)) {
            m_model.now.own.insert(m_key, m_value);
        }
        m_model.now.chosen = choices.preset;
        m_model.now.ofChosen = choices.presetValues;
        record(Kind::Import);
    }

    void writeOperatorFile() { m_scratch.write("settings.toml", SettingsFile{.values = m_model.file}.toToml({})); }

    void editOperatorFile() {
        m_model.file.insert(m_key, m_value);
        writeOperatorFile();
        if (!QTest::qWaitFor([&] { return control().settings().operatorFile == m_model.file; })) {
            m_broken = "the edit was not taken up";
        }
        m_model.dropLiveValuesChangedSince(m_before);
    }

    void restart() {
        m_wall.reset();
        writeOperatorFile();
        m_wall = std::make_unique<RoutedWall>(m_scratch.sources(), m_time);
        m_model.steps.clear();
        m_model.now.live.clear();
        m_model.now.onTrial.clear();
        bringInWhatIsDue();
    }

    /// These steps take longer, and a restart empties the history.
    void rare() {
        m_detail =
            oneOf(QStringList{" import", " import", " file", " restart", " file and restart", " file and restart"});
        if (m_detail == " import") {
            import();
        } else if (m_detail == " file") {
            editOperatorFile();
        } else {
            if (m_detail != " restart") {
                m_model.file.insert(m_key, m_value);
            }
            restart();
        }
    }

    std::mt19937 m_random;
    Scratch m_scratch;
    /// Far ahead of the real clock, which dates an import, so that none is recent enough to outlast a restart as a
    /// step.
    FakeTime m_time{.local = {QDate(2077, 3, 1), QTime(12, 0)}};
    std::unique_ptr<RoutedWall> m_wall;
    SettingsModel m_model;
    SettingsModel m_before;
    std::optional<std::pair<Turn, QString>> m_staffChoice;
    QString m_key;
    QVariant m_value;
    Role m_role = Role::Console;
    QString m_detail;
    QString m_broken;
};

} // namespace

class HistoriesTest : public QObject {
    Q_OBJECT

private slots:
    void throughEveryDoorTheWallDoesWhatTheModelDoes() {
        QLoggingCategory::setFilterRules("default.info=false");
        const int histories = std::max(qEnvironmentVariableIntValue("GRAVWALL_HISTORIES"), 8);
        for (int seed = 77; seed < 77 + histories; ++seed) {
            RandomOperator wall(seed);
            QStringList done;
            for (int turn = 0; turn < 90; ++turn) {
                done.append(wall.act());
                const QString difference = wall.difference();
                QVERIFY2(difference.isEmpty(),
                         qPrintable(QString("seed %1: %2 after %3")
                                        .arg(seed)
                                        .arg(difference, done.mid(std::max(turn - 15, 0)).join("; "))));
            }
        }
    }
};

GRAVWALL_SUITE(HistoriesTest, QCoreApplication)
#include "HistoriesTest.moc"
