#include "app/core/base/Log.h"
#include "app/core/settings/Pin.h"
#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "tests/unit/Helpers.h"

#include <QDirIterator>

#include <random>

namespace gravwall::testing {
namespace {

/// The values that choosing the preset would change.
Values changesBy(const Preset& preset, const Settings& before = {}) {
    Values values = preset.appliedTo(before).saved.presetValues;
    values.removeIf(
        [&](const auto& value) { return before.readsAs(SettingsTable::require(value.key()), value.value()); });
    return values;
}

TEST(Presets, aBuiltInOneGivesTheDefaultPhysicsAndLeavesTheRestAlone) {
    StateFolder folder(Scratch().state());
    const Presets presets(folder);
    EXPECT_EQ(presets.all().size(), 21U);
    EXPECT_EQ(changesBy(presets.require("Sticky walls")), Values());
    Settings settings{.operatorFile = {{"look.glow", 2.0}, {"motion.max_speed", 5.0}},
                      .saved = {.own = {{"kiosk.locked", true}}}};
    settings = presets.require("wrap-around").appliedTo(settings);
    EXPECT_EQ(settings[keys::kEdges[Top].mode], EdgeMode::Wrap);
    EXPECT_EQ(settings[keys::kMaxSpeed], 8);
    EXPECT_EQ(settings[keys::kGlow], 2);
    EXPECT_TRUE(settings[keys::kLocked]);
}

TEST(Presets, anEditOfAValueThatThePresetGaveMakesItTheOperatorsOwn) {
    SettingsFile file;
    file.setChoices(
        {.own = {{"look.glow", 3.0}}, .preset = "A", .presetValues = {{"look.glow", 2.0}, {"look.halo", 2.0}}});
    const QByteArray edited = file.toToml({}).replace("\nlook.glow = 2", "\nlook.glow = 0");
    EXPECT_EQ(SettingsFile::parse(edited, {}).choices(), (Choices{{{"look.glow", 0.0}}, "A", {{"look.halo", 2.0}}}));
}

TEST(Presets, holdIdleBehaviourOnlyIfAskedAndNeverAnEmptyInvitation) {
    StateFolder folder(Scratch().state());
    Presets presets(folder);
    presets.save("Plain", {});
    presets.save("Idle", {}, true);
    const Settings later{.saved = {.own = {{"idle.attract", true}, {"idle.invitation", "Hello"}}}};
    EXPECT_EQ(changesBy(presets.require("Plain"), later), Values());
    EXPECT_EQ(changesBy(presets.require("Idle"), later), (Values{{"idle.attract", false}}));
}

TEST(Presets, anyNameStaysTextAndStaysInsideTheFolder) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    Presets presets(folder);
    const QStringList names{"../../up", "/etc/x",   "..",     ".",   "a\\b:c", "<b>bold</b>",
                            "CON",      "%1 \"q\"", "夜の壁", "ليل", "🌌",      "a.toml"};
    for (const QString& name : names) {
        presets.save(name, {});
    }
    folder.flush();
    StateFolder later(scratch.state());
    int files = 0;
    for (QDirIterator entry(scratch.path(""), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext(); ++files) {
        EXPECT_EQ(entry.nextFileInfo().path(), scratch.state() + "/presets");
    }
    EXPECT_EQ(files, names.size());
    for (const QString& name : names) {
        EXPECT_EQ(Presets(later).require(name).name, name);
    }
    EXPECT_THAT(failureOf([&] { presets.save("con", {}); }), HasSubstr("already"));
    EXPECT_THAT(failureOf([&] { presets.save("  ", {}); }), HasSubstr("1 to 40"));
}

TEST(Presets, aCopiedFileCarriesTheLookButNeverTheHardware) {
    const Scratch here;
    StateFolder folder(here.state());
    Presets presets(folder);
    presets.save("Mine",
                 {.commandLine =
                      {{"look.glow", 2.0}, {"idle.refill", false}, {"tuio.enabled", true}, {"display.rotation", 90.0}}},
                 true);
    presets.rename(presets.require("Mine"), "Ours");
    EXPECT_EQ(presets.all().size(), 22U);

    const Scratch there;
    there.write("state/presets/copy.toml", folder.file(presets.require("Ours").file).bytes + "kiosk.locked = true\n");
    StateFolder other(there.state());
    const Presets copied(other);
    EXPECT_EQ(changesBy(copied.require("Ours")), (Values{{"look.glow", 2.0}, {"idle.refill", false}}));
    EXPECT_EQ(copied.faults().size(), 1);
    presets.remove(presets.require("Ours"));
    EXPECT_EQ(presets.all().size(), 21U);
}

TEST(Presets, eachBuiltInOneHasADescriptionOfOneLine) {
    for (const Preset& preset : Presets::builtIn()) {
        EXPECT_TRUE(preset.description.endsWith('.') && preset.description.size() <= 80) << preset.name.toStdString();
    }
}

TEST(Presets, theOperatorsOwnKeepsItsNameAndDescriptionBesideABuiltInOneOfThatName) {
    const Scratch here;
    here.write("state/presets/old.toml", "name = 'lobby'\nDescription = \"Our\\n<b>hall</b>\"\nlook.glow = 2\n");
    StateFolder folder(here.state());
    Presets presets(folder);
    EXPECT_EQ(presets.faults(), QStringList());
    EXPECT_EQ(changesBy(presets.require("Lobby")), (Values{{"look.glow", 2.0}}));
    EXPECT_TRUE(presets.require("Lobby (built in)").appliedTo({})[keys::kAttract]);
    presets.rename(presets.require("Lobby"), "Hall");
    EXPECT_EQ(presets.require("Hall").description, "Our <b>hall</b>");
    EXPECT_TRUE(presets.require("Lobby").appliedTo({})[keys::kAttract]);
}

TEST(Presets, oneThatAWallWroteIsKnownToBeCutShortWhereverItIsCut) {
    StateFolder folder(Scratch().state());
    Presets(folder).save("a", {});
    const QByteArray whole = folder.file("presets/preset-a.toml").bytes;
    for (qsizetype length = 0; length < whole.size() - 1; ++length) {
        folder.write("presets/preset-a.toml", whole.left(length));
        const Presets presets(folder);
        ASSERT_THAT(presets.faults().join(' ').toStdString(), HasSubstr("preset-a.toml: the file is cut short"))
            << length;
        ASSERT_EQ(presets.all().size(), Presets::builtIn().size());
    }
}

TEST(Presets, areKnownByTheirNamesInAnyScriptCaseOrUnicodeForm) {
    StateFolder folder(Scratch().state());
    Presets presets(folder);
    presets.save("Other", {});
    const QMap<QString, QString> spellings{
        {"Вечер", "ВЕЧЕР"},       {"Café", "CAFE\u0301"}, {"Straße", "STRASSE"},       {"Φως", "ΦΩΣ"},
        {"ışık izi", "IŞIK İZİ"}, {"ガラス", "ｶﾞﾗｽ"},     {"밤", "\u1107\u1161\u11B7"}};
    for (auto name = spellings.begin(); name != spellings.end(); ++name) {
        presets.save(name.key(), {});
        EXPECT_EQ(presets.require(*name).name, name.key());
        EXPECT_THAT(failureOf([&] { presets.save(*name, {}); }), HasSubstr("already"));
        EXPECT_THAT(failureOf([&] { presets.rename(presets.require("Other"), *name); }), HasSubstr("already"));
        EXPECT_EQ(PresetSchedule({"mon " + *name}, presets).presetAt(FakeTime().local), name.key());
    }
    EXPECT_EQ(presets.find("Cafe"), nullptr);
    EXPECT_EQ(presets.require("Вечер").file, "presets/preset-вечер.toml");
}

TEST(Presets, ofTwoFilesWithOneNameTheFirstCountsAndTheOtherIsNamedAndKept) {
    StateFolder folder(Scratch().state());
    folder.write("presets/night.toml", "look.glow = 3");
    folder.write("presets/Night.toml", "look.glow = 2");
    Presets presets(folder);
    EXPECT_EQ(presets.all().size(), Presets::builtIn().size() + 1);
    EXPECT_THAT(presets.faults().join(' ').toStdString(),
                HasSubstr(R"(/night.toml: the preset "Night" is taken from presets/Night.toml)"));
    presets.rename(presets.require("night"), "NIGHT");
    EXPECT_EQ(presets.require("night").values["look.glow"], 2);
    presets.rename(presets.require("night"), "Dusk");
    EXPECT_EQ(presets.require("night").values["look.glow"], 3);
    EXPECT_EQ(presets.require("dusk").values["look.glow"], 2);
    EXPECT_EQ(presets.faults(), QStringList());
}

TEST(Presets, filesThatChangeTogetherAreTakenUpOnce) {
    const Scratch scratch;
    scratch.write("state/presets/edited.toml", "look.glow = 2");
    scratch.write("state/presets/deleted.toml", "look.glow = 2");
    StateFolder folder(scratch.state());
    const Presets presets(folder);
    int changes = 0;
    QObject::connect(&presets, &Presets::changed, [&] { ++changes; });
    scratch.write("state/presets/edited.toml", "look.glow = 3");
    scratch.write("state/presets/new.toml", "look.glow = 3");
    folder.flush();
    EXPECT_EQ(changes, 1);
    EXPECT_EQ(presets.require("edited").values, presets.require("new").values);
    removeDurably(scratch.path("state/presets/deleted.toml"));
    folder.flush();
    EXPECT_EQ(presets.find("deleted"), nullptr);
}

TEST(Files, oneThatIsReadTakesMemoryByItsSizeAndNotByItsLimit) {
    const Scratch scratch;
    for (const qsizetype size : {0, 10, 1 << 16, 200'000}) {
        scratch.write("file", QByteArray(size, 'x'));
        const QByteArray bytes = readFile(scratch.path("file"), 200'000);
        EXPECT_EQ(bytes, QByteArray(size, 'x'));
        EXPECT_LE(bytes.capacity(), size + 100);
    }
    EXPECT_THAT(failureOf([&] { readFile(scratch.path("file"), 199'999); }), HasSubstr("larger than the limit"));
}

TEST(Pin, isSaltedAndWrongTriesBringAGrowingWaitThatSurvivesARestart) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    Pin(folder).set("27182818");
    const QByteArray first = folder.file("pin.json").bytes;
    Pin(folder).set("27182818");
    EXPECT_NE(folder.file("pin.json").bytes, first);
    EXPECT_FALSE(first.contains("27182818"));

    qint64 now = 2'000'000'000;
    for (const int wait : {0, 0, 5, 10}) {
        now += Pin(folder).secondsToWait(now);
        EXPECT_EQ(Pin(folder).roleOf("1234", now), Role::Visitor);
        folder.flush();
        StateFolder afterRestart(scratch.state());
        EXPECT_EQ(Pin(afterRestart).secondsToWait(now), wait);
    }
    Pin pin(folder);
    EXPECT_EQ(pin.roleOf("27182818", now + 9), Role::Visitor);
    EXPECT_EQ(pin.secondsToWait(100), 10) << "a clock set back does not lengthen the wait";
    EXPECT_EQ(pin.roleOf("27182818", 110), Role::Operator);
    EXPECT_EQ(pin.secondsToWait(110), 0);
}

TEST(Pin, aDamagedFileKeepsTheScreenShutAndNamesTheWayOut) {
    const Scratch scratch;
    scratch.write("state/pin.json", "");
    StateFolder folder(scratch.state());
    Pin pin(folder);
    EXPECT_THAT(failureOf([&] { pin.roleOf("", 0); }), HasSubstr("gravwall reset-pin"));
}

TEST(Logs, stayBoundedKeepTheNewestAndHoldOneLineAMessage) {
    const Scratch scratch;
    const RotatingLog log(scratch.state(), "kiosk", 1000);
    for (int i = 0; i < 500; ++i) {
        log.write("line\n\x1b[2J" + QString::number(i));
    }
    const QFileInfoList files = QDir(scratch.state()).entryInfoList(QDir::Files);
    EXPECT_EQ(files.size(), 4);
    for (const QFileInfo& file : files) {
        EXPECT_LE(file.size(), 1000);
    }
    EXPECT_TRUE(scratch.read("state/kiosk.log").endsWith(" line\\x0a\\x1b[2J499\n"));
}

} // namespace
} // namespace gravwall::testing
