#include "app/core/settings/Presets.h"
#include "app/core/settings/SettingsFile.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

/// Walks through the states that edits of every kind and lifetime lead to, over all settings.
class EditLaws : public ::testing::Test {
protected:
    template <typename List> auto oneOf(const List& list) { return list[static_cast<int>(m_random() % list.size())]; }

    /// Mostly one that some preset gives, or the default, since the laws matter where layers agree.
    Values anyValue() {
        Values values = oneOf(Presets::builtIn()).choice().values;
        values.insert({{"look.colours", QStringList{"#000000", "#ff8800"}},
                       {"display.area", QVariantList{0.0, 0.0, 640.0, 480.0}},
                       {"tuio.enabled", true},
                       {"tuio.port", 4000.0}});
        const QString key = oneOf(values.keys());
        const Setting& setting = SettingsTable::require(key);
        return {{setting.key, m_random() % 4 == 0 ? setting.fallback : values[setting.key]}};
    }

    Edit anyPresetEdit() {
        const Lifetime lifetime = oneOf(std::vector{Lifetime::Saved, Lifetime::Today, Lifetime::WhileScheduled});
        return m_random() % 4 == 0 ? Edit{edits::LeavePreset(), lifetime}
                                   : Edit{oneOf(Presets::builtIn()).choice(), lifetime};
    }

    /// One that undo takes back.
    Edit anyStep() {
        const Values values = anyValue();
        const std::vector<Edit::Action> actions{
            edits::Choose{values}, edits::Choose{values}, edits::Choose{{{values.firstKey(), {}}}},
            edits::Merge{values},  edits::Adjust{values}, oneOf(Presets::builtIn()).choice(),
            edits::LeavePreset()};
        return {m_random() % 25 == 0
                    ? edits::Replace{m_random() % 2 == 0 ? Choices{.own = values} : Choices{.inherited = values}}
                    : oneOf(actions),
                oneOf(std::vector{Lifetime::Saved, Lifetime::OnTrial})};
    }

    template <typename Law> void forEachState(const Law& law) {
        Settings settings;
        for (int turn = 0; turn < 600 && !HasFailure(); ++turn) {
            Values file = settings.operatorFile;
            file.insert(anyValue());
            const Values live = anyValue();
            const bool isPlayed = SettingsTable::require(live.firstKey()).changedBy == Role::ShowControl;
            settings =
                apply(settings, oneOf(std::vector<Edit>{anyStep(),
                                                        anyStep(),
                                                        anyStep(),
                                                        anyPresetEdit(),
                                                        {edits::Choose{isPlayed ? live : Values()}, Lifetime::Live},
                                                        {edits::EndTrial{turn % 2 == 0}},
                                                        {edits::ReadOperatorFile{turn % 40 == 0 ? Values() : file}}}));
            SCOPED_TRACE(turn);
            law(settings);
        }
    }

private:
    std::mt19937 m_random{21};
};

TEST_F(EditLaws, aPresetGivesAllThatItSaysWhateverTheFileSaysLater) {
    forEachState([&](const Settings& settings) {
        const edits::ChoosePreset preset = oneOf(Presets::builtIn()).choice();
        const Settings after = apply(apply(settings, {preset}), {edits::ReadOperatorFile{anyValue()}});
        for (const QString& key : preset.values.keys()) {
            EXPECT_EQ(after.value(SettingsTable::require(key)), preset.values[key]);
        }
    });
}

TEST_F(EditLaws, aChoiceIsInForceAndOutlastsPresetsAndIsPinnedOnlyIfItMustBe) {
    forEachState([&](const Settings& settings) {
        const Values values = anyValue();
        const Setting& setting = SettingsTable::require(values.firstKey());
        const Settings after = apply(settings, {edits::Choose{values}});
        EXPECT_EQ(after.value(setting), values.first());
        EXPECT_EQ(after.lasting().value(setting), values.first());
        EXPECT_EQ(apply(after, {edits::LeavePreset()}).value(setting), values.first());
        EXPECT_EQ(after.saved.own.contains(setting.key), values.first() != settings.beneathSaved(setting));
    });
}

TEST_F(EditLaws, writingBackChangesNothingAndOneChangeAmongItIsAChoice) {
    forEachState([&](const Settings& settings) {
        Values all;
        for (const Setting& row : SettingsTable::rows()) {
            all.insert(row.key, settings.value(row));
        }
        EXPECT_TRUE(apply(settings, {edits::Merge{all}}) == settings);
        // A body that names the palette keeps it, whereas new colours alone choose the custom one.
        all.remove("look.palette");
        const Values change = anyValue();
        const bool differs = settings.value(SettingsTable::require(change.firstKey())) != change.first();
        all.insert(change);
        EXPECT_TRUE(apply(settings, {edits::Merge{all}}) ==
                    (differs ? apply(settings, {edits::Choose{change}}) : settings));
    });
}

TEST_F(EditLaws, presetsComeAndGoWithoutChangingOwnValues) {
    forEachState([&](const Settings& settings) {
        const Edit edit = anyPresetEdit();
        const Settings after = apply(settings, edit);
        EXPECT_EQ(after.saved.own, settings.saved.own);
        EXPECT_TRUE(edit.lifetime == Lifetime::Saved || after.saved == settings.saved);
    });
}

TEST_F(EditLaws, anEditAndItsUndoGiveTheStateBefore) {
    forEachState([&](const Settings& settings) {
        const Settings after = apply(settings, anyStep());
        EXPECT_TRUE(apply(after, {edits::ApplyDiff{after, settings}}) == settings);
    });
}

TEST_F(EditLaws, savingAndLoadingGiveTheSameState) {
    forEachState([&](const Settings& settings) {
        SettingsFile file;
        file.setChoices(settings.saved);
        EXPECT_EQ(SettingsFile::parse(file.toToml({}), {}).choices(), settings.saved);
    });
}

} // namespace
} // namespace gravwall::testing
