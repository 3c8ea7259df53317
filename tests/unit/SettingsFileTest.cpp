#include "app/core/settings/SettingsTable.h"
#include "app/core/settings/Slider.h"
#include "app/wall/show/SceneFile.h"
#include "tests/unit/Helpers.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace gravwall::testing {
namespace {

std::string faultsIn(const QByteArray& text) {
    return failureOf([&] {
        const SettingsFile file = SettingsFile::parse(text, "s.toml");
        throw BadInput((file.unknownKeys + file.badValues).join('\n'));
    });
}

TEST(SettingsFile, givesOneResultHoweverNotepadSavedItAndInAnyLetterCase) {
    const QString text =
        QString::fromUtf8("# réglé\r\n[Edges.TOP]\r\nMode = \"Wrap\"\r\n[gravity]\r\nstrength = 1\r\n");
    const Values wanted{{"edges.top.mode", "wrap"}, {"gravity.strength", 1.0}};
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        EXPECT_EQ(SettingsFile::parse(bytes, {}).values, wanted);
    }
    EXPECT_EQ(SettingsFile::parse(text.toLatin1(), {}).values, wanted);
}

TEST(SettingsFile, aBadValueGetsFileLineKeyCauseAndTheNearestChoice) {
    for (
        const auto& [line, message] : std::vector<std::pair<QByteArray, std::string>>{
            {R"(edges.top.mode = "bouncey")",
             R"(edges.top.mode is "bouncey"; did you mean "bounce"? (sticky, bounce, wrap, open, respawn))"},
            {"gravity.strenght = 1", R"(there is no setting "gravity.strenght"; did you mean "gravity.strength"?)"},
            {"drag = 1", R"(there is no setting "drag"; did you mean "motion.drag"?)"},
            {"motion.drag = nan", "motion.drag is nan; it must be a number from 0 to 10"},
            {"motion.drag = -inf", "motion.drag is -inf; it must be a number from 0 to 10; the nearest is 0"},
            {"motion.drag = true", "motion.drag is true; it must be a number from 0 to 10"},
            {"display.rotation = 100", "display.rotation is 100; it must be one of 0, 90, 180, 270; the nearest is 90"},
            {"touch.stuck_seconds = 2",
             "touch.stuck_seconds is 2; it must be a number from 5 to 86400, or 0 for off; the nearest is 5"},
            {"particles.count = 1.5",
             R"(particles.count is 1.5; it must be a whole number from 1 to 4000000000, or "auto"; the nearest is 2)"},
            {"kiosk.locked = 1", "kiosk.locked is 1; it must be true or false"},
            {R"(kiosk.locked = "flase")", R"(kiosk.locked is "flase"; did you mean false?)"},
            {R"(hours.closed_dates = ["a\u202E\u2028b"])",
             R"(hours.closed_dates is ["a\u202E\u2028b"]; "a\u202E b" is no date; write year-month-day like )"
             R"("2027-04-01", "*-12-25" for every year, or "2027-12-24..2027-12-26" for several days)"},
            {R"(look.colours = ["#12"])",
             R"-(look.colours is ["#12"]; "#12" is no colour; write it like "#ff8800", "orange" or "rgb(255, 136, 0)")-"},
            {"look.colours = []", "look.colours is []; it must be a list of 1 to 16 entries"},
            {"idle.invitation = \"caf\xe9s\"", "idle.invitation is \"caf\xef\xbf\xbds\"; it holds a letter that could "
                                               "not be read; save the file as UTF-8"},
            {"LOOK.glow = 2", "look.glow is given twice"}}) {
        EXPECT_EQ(faultsIn("look.glow = 1\n" + line), "s.toml:2: " + message);
    }
}

TEST(SettingsFile, theGoodEntriesOfAListHoldAndEachBadOneIsNamed) {
    const SettingsFile file = SettingsFile::parse(R"(hours.closed_dates = ["2027-04-31", "*-12-25", "Easter"])", "s");
    EXPECT_EQ(file.values, (Values{{"hours.closed_dates", QStringList{"*-12-25"}}}));
    EXPECT_THAT(file.badValues.join("").toStdString(),
                ::testing::AllOf(HasSubstr(R"("2027-04-31" is no date)"), HasSubstr(R"("Easter" is no date)")));
    EXPECT_EQ(SettingsFile::parse(R"(hours.closed_dates = ["Easter"])", "s").values, Values());
    EXPECT_NE(failureOf([] { parseAssignment("hours.closed_dates=*-12-25, Easter"); }), "")
        << "who types it can mend it";
}

TEST(SettingsFile, aWordInWideLettersGetsItsPlainSpellingAsTheHint) {
    const SettingsFile file = SettingsFile::parse(R"(look.palette = "ｃｕｓｔｏｍ")", "wall.toml");
    EXPECT_THAT(file.badValues.join("").toStdString(), HasSubstr(R"(did you mean "custom"?)"));
}

TEST(SettingsFile, aSyntaxErrorGetsFileLineAndTheCause) {
    for (const auto& [line, cause] :
         std::vector<std::pair<QByteArray, std::string>>{{"drag = 0,25", "write a decimal point"},
                                                         {"mode = “wrap”", "use straight quotes"},
                                                         {"locked = True", "write true or false"},
                                                         {"locked = ture", "did you mean true?"},
                                                         {"locked = fals # x", "did you mean false?"},
                                                         {"palette = blue", "put text in straight quotes"},
                                                         {"mode = wrap", "put text in straight quotes"},
                                                         {"```toml", "delete the lines of backticks"},
                                                         {"drag = .5", "write a 0 before"},
                                                         {"[!", "Error while parsing"},
                                                         {"é = 1", "Error while parsing"},
                                                         {"[ж]", "Error while parsing"},
                                                         {"a = の", "Error while parsing"}}) {
        EXPECT_THAT(faultsIn("\n\n" + line + "\n"),
                    ::testing::AllOf(::testing::StartsWith("s.toml:3: cannot read "), HasSubstr(": " + cause)));
    }
    EXPECT_THAT(faultsIn(QByteArray(4096, '\0')), HasSubstr("zero bytes"));
    EXPECT_THAT(faultsIn("[motion]\rdrag = 1\r"), HasSubstr("line endings"));
}

TEST(SettingsFile, refusesWhatIsBeyondItsLimits) {
    for (const char* part : {"a.", "\"a,b\".", "'=' . ", "1."}) {
        EXPECT_THAT(faultsIn(QByteArray(part).repeated(50000) + "z = 1"), HasSubstr("deeper than the limit of 32"));
        EXPECT_THAT(faultsIn("[" + QByteArray(part).repeated(50000) + "z]"), HasSubstr("deeper than the limit of 32"));
    }
    EXPECT_THAT(faultsIn("a = " + QByteArray(100000, '[')), HasSubstr("nested value depth of 32"));
    const Scratch scratch;
    scratch.write("big.toml", QByteArray(kMaxSettingsBytes + 1, '#'));
    EXPECT_THAT(failureOf([&] { SettingsFile::read(scratch.path("big.toml")); }), HasSubstr("limit of 1 MiB"));
}

TEST(SettingsFile, everyDefaultIsValidAndAnyValuesSurviveBeingWritten) {
    SettingsFile file;
    for (const Setting& row : SettingsTable::rows()) {
        EXPECT_EQ(row.validated(row.fallback), row.fallback) << row.key.toStdString();
        file.values.insert(row.key, row.fallback);
    }
    file.values["idle.invitation"] = QString::fromUtf8("\"\\ <b>触って</b>\n\x01\u202E = # %1");
    file.values["gravity.strength"] = 1.0 / 3e9;
    file.values["particles.count"] = 4e9;
    EXPECT_EQ(SettingsFile::parse(file.toToml("comment"), {}).values, file.values);
}

TEST(SettingsFile, theExampleShowsTheTrueDefaults) {
    QString text = QString::fromUtf8(readFile(GRAVWALL_SOURCE_DIR "/examples/settings.toml", 1 << 20));
    const SettingsFile file =
        SettingsFile::parse(text.replace(QRegularExpression(R"((?m)^# ([a-z_.]+ = ))"), R"(\1)").toUtf8(), {});
    EXPECT_EQ(file.badValues + file.unknownKeys, QStringList());
    EXPECT_GT(file.values.size(), 25);
    for (auto value = file.values.begin(); value != file.values.end(); ++value) {
        EXPECT_EQ(*value, SettingsTable::require(value.key()).fallback) << value.key().toStdString();
    }
}

TEST(Assignments, needNoQuotesAndTakeThemAllTheSame) {
    for (const auto& [assignment, value] :
         std::vector<std::pair<QString, QVariant>>{{"edges.top.mode=Wrap", "wrap"},
                                                   {"edges.top.mode=\"wrap\"", "wrap"},
                                                   {"motion.drag = .5", 0.5},
                                                   {"particles.count=2_000_000", 2e6},
                                                   {"particles.count=1e6", 1e6},
                                                   {"particles.count=AUTO", "auto"},
                                                   {"kiosk.locked=True", true},
                                                   {"idle.invitation=42 # a=b", "42 # a=b"},
                                                   {"hours.monday=9:00 - 17.30", "09:00-17:30"},
                                                   {"tuio.port=3334", 3334.0},
                                                   {"tuio.port=[3334]", 3334.0},
                                                   {"tuio.port=3333, 3334", QVariantList{3333.0, 3334.0}},
                                                   {"look.colours=#F00, teal", QStringList{"#ff0000", "#008080"}},
                                                   {"hours.closed_dates=[2027-04-01]", QStringList{"2027-04-01"}}}) {
        EXPECT_EQ(parseAssignment(assignment).second, value) << assignment.toStdString();
    }
    EXPECT_THAT(failureOf([] { parseAssignment("motion.drag=0,5"); }), HasSubstr("decimal point"));
    EXPECT_THAT(failureOf([] { parseAssignment("tuio.port=[3333, 70000]"); }), HasSubstr("the nearest is 65535"));
    EXPECT_THAT(failureOf([] { parseAssignment("tuio.port=[]"); }), HasSubstr("it must be a port"));
    EXPECT_THAT(failureOf([] { parseAssignment("motion.drag"); }), HasSubstr("KEY=VALUE"));
}

TEST(Sliders, giveOnlyValidValuesInOrderAndStepsUndoOneAnother) {
    for (const Setting& row : SettingsTable::rows()) {
        if (row.kind > Setting::Kind::Integer || !row.choices.isEmpty()) {
            continue;
        }
        const Slider slider(row);
        double last = row.range.low;
        for (int i = 0; i <= 200; ++i) {
            const double value = slider.valueAt(i / 200.0);
            ASSERT_EQ(failureOf([&] { std::ignore = row.validated(value); }), "");
            ASSERT_GE(value, std::exchange(last, value)) << row.key.toStdString();
            if (const double up = slider.stepped(value, 1); up < row.range.high) {
                ASSERT_GT(up, value) << row.key.toStdString();
                ASSERT_EQ(slider.stepped(up, -1), value) << row.key.toStdString();
            }
        }
        EXPECT_EQ(last, row.range.high);
    }
    const Slider strength(SettingsTable::require("gravity.strength"));
    EXPECT_EQ(strength.stepped(0.12, 1), 0.13);
    EXPECT_GT(strength.fractionOf(0.24) - strength.fractionOf(0.12), 0.05) << "small values get room";
}

TEST(SettingsFile, writesItsNameAndFormatOnceWhateverStoodUnderThoseKeys) {
    for (const char* line : {"name = 2027", "name.de = 'Halle'", "format = '1'", "format = [1]", "format.major = 1"}) {
        SettingsFile file = SettingsFile::parse(QByteArray("motion.drag = 1\n") + line, {});
        file.name = "Foyer";
        const SettingsFile again = SettingsFile::parse(file.toToml({}), line);
        EXPECT_EQ(again.name, "Foyer");
        EXPECT_EQ(again.format, kSettingsFormat);
        EXPECT_EQ(again.values, (Values{{"motion.drag", 1.0}}));
    }
}

TEST(SceneFile, readsHandsAndParticles) {
    const Scene scene =
        parseScene("[[Hand]]\nPATH = [[0, 0.25, 0.5], [2.0, 1, 0]]\n[[particle]]\nposition = [0.5, 1]\n", {});
    EXPECT_EQ(scene.handsAt(1).at(0).position, glm::vec2(0.625, 0.25));
    EXPECT_EQ(scene.particles.at(0).position, glm::vec2(0.5, 1));
    EXPECT_EQ(scene.particles.at(0).velocity, glm::vec2(0));
}

TEST(SceneFile, aTouchIsNoBareHandAndCountsTowardsTheDuration) {
    const Scene scene = parseScene("[[touch]]\npath = [[0, 0.25, 0.5], [7, 1, 0]]\n", {});
    EXPECT_EQ(scene.touches.at(0).at(1).position, glm::vec2(1, 0));
    EXPECT_TRUE(scene.handsAt(1).empty());
    EXPECT_EQ(scene.duration(), 7);
}

TEST(SceneFile, namesTheLineAndTheCause) {
    for (const auto& [text, message] : std::vector<std::pair<QByteArray, std::string>>{
             {"[[hands]]", R"(s:1: there is no key "hands" here; did you mean "hand"?)"},
             {"[hand]\npath = []", "s:1: start each hand with the line [[hand]]"},
             {"[[hand]]\npath = []", "s:2: a hand needs path"},
             {"[[hand]]\npath = [[0, 0,5, 0,5]]",
              "s:2: a point of the path is [0, 0, 5, 0, 5]; it must be [seconds, x, y]"},
             {"[[hand]]\npath = [[2, 0, 0],\n[1, 0, 0]]", "s:3: the path goes back in time"},
             {"[[touches]]", R"(s:1: there is no key "touches" here; did you mean "touch"?)"},
             {"[[touch]]\npath = []", "s:2: a touch needs path"},
             {"[[particle]]\nposition = [nan, 0]", "s:2: position holds nan"},
             {"[[particle]]\nvelocity = [0, 0]", "s:1: a particle needs position"},
             {QByteArray("[[hand]]\npath = [[0, 0, 0]]\n").repeated(65), "s:129: more than the limit of 64 hands"}}) {
        EXPECT_THAT(failureOf([bytes = text] { parseScene(bytes, "s"); }), ::testing::StartsWith(message));
    }
}

} // namespace
} // namespace gravwall::testing
