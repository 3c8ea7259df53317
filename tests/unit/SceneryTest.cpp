#include "app/core/settings/Presets.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/Staging.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <QDir>

#include <random>

namespace gravwall::testing {
namespace {

const QByteArray kSquareSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>)";

Scenery sceneryOf(const QStringList& settings) {
    return SceneryMaker().make(SceneryOrder::from(settingsWith(settings), {})).required();
}

TEST(Strokes, theEntriesOfAnyLinePassAllItsPoints) {
    std::mt19937 random(13);
    std::uniform_real_distribution<double> step(-0.01, 0.01);
    for (int trial = 0; trial < 50; ++trial) {
        Stroke line{.erases = trial % 2 == 0, .width = 0.02, .points = QPolygonF({{0.5, 0.5}})};
        while (line.points.size() <= 4L * trial) {
            line.points.append(line.points.back() + QPointF(step(random), step(random)));
        }
        QList<QLineF> pieces;
        for (const QString& entry : keys::kDrawing.validated(line.entries()).toStringList()) {
            const Stroke read = Stroke::parse(entry);
            ASSERT_EQ(read.erases, line.erases);
            for (qsizetype i = 0; i < read.points.size(); ++i) {
                pieces.append({read.points.value(i - 1, read.points[0]), read.points[i]});
            }
        }
        for (const QPointF point : line.points) {
            ASSERT_TRUE(std::ranges::any_of(pieces, [&](const QLineF& piece) {
                return QLineF(piece.p1(), point).length() + QLineF(point, piece.p2()).length() <
                       piece.length() + 0.0016;
            })) << trial;
        }
    }
}

TEST(Strokes, aBadOneIsRefusedWithAnExample) {
    for (const char* text :
         {"", "draw", "paint 0.1 0 0", "draw 0.1 0", "draw 0.001 0 0", "draw 0.1 nan 0", "draw 0.1 0 2"}) {
        EXPECT_THAT(failureOf([&] { Stroke::parse(text); }), HasSubstr("like \"draw 0.02")) << text;
    }
}

TEST(SceneryMaking, aNewSolidMovesOnlyTheHomesThatItCovers) {
    const Scenery before = sceneryOf({"picture.file=heart"});
    const Scenery after = sceneryOf({"picture.file=heart", "obstacle.file=star"});
    int moved = 0;
    for (std::uint32_t i = 0; i < before.homes->count; i += 7) {
        const glm::vec2 old(before.homes->x[i], before.homes->y[i]);
        const glm::vec2 now(after.homes->x[i], after.homes->y[i]);
        ASSERT_GT(after.solid->distanceAt(now), 0);
        ASSERT_TRUE(now == old || after.solid->distanceAt(old) < 0.001);
        moved += now != old ? 1 : 0;
    }
    EXPECT_GT(moved, 10000);
}

TEST(SceneryMaking, solidsMustLeaveRoom) {
    EXPECT_THAT(failureOf([] { sceneryOf({R"(obstacle.drawing=["draw 1 0 0 1 0 1 1 0 1 1 0"])"}); }),
                HasSubstr("no room"));
}

TEST(SceneryMaking, anObstacleThatIsTooThinIsRemarkedOn) {
    const Settings settings = settingsWith({"obstacle.file=ring", "obstacle.size=0.01"});
    EXPECT_EQ(SceneryMaker().make(SceneryOrder::from(settings, {})).remarks().filter("thick enough").size(), 1);
}

TEST(SceneryMaking, aFolderPassesOverABadFileAndNamesIt) {
    const Scratch scratch;
    scratch.write("show/1.png", "?");
    scratch.write("show/._2.svg", "?");
    scratch.write("show/2.svg", kSquareSvg);
    const MadeScenery made =
        SceneryMaker().make(SceneryOrder::from(settingsWith({"picture.file=" + scratch.path("show")}), {}));
    EXPECT_EQ(made.picture.path, scratch.path("show/2.svg"));
    ASSERT_EQ(made.faults().size(), 1);
    EXPECT_THAT(made.faults()[0].toStdString(), HasSubstr("1.png"));
}

TEST(PictureNames, eitherFormOfANameFindsTheFileAndTheFolder) {
    const QString composed = "S\u00e4le/B\u00e4r.svg";
    const QString decomposed = composed.normalized(QString::NormalizationForm_D);
    const QString mixed = "S\u00e4le/Ba\u0308r.svg";
    for (const QString& onDisk : {composed, decomposed, mixed}) {
        const Scratch scratch;
        scratch.write(onDisk, kSquareSvg);
        for (const QString& asked : {composed, decomposed}) {
            EXPECT_EQ(findPicture(asked, {scratch.path("")}), scratch.path(onDisk));
            EXPECT_EQ(findPicture(scratch.path(asked), {}), scratch.path(onDisk));
        }
        EXPECT_THAT(failureOf([&] { findPicture("S\u00e4le/Bar.svg", {scratch.path("")}); }),
                    HasSubstr("no such file"));
    }
}

/// A wall whose frames come four times a second.
class FolderTurns : public ::testing::Test {
protected:
    int turnsAfter(double seconds, bool touched = false, bool refill = false) {
        for (const double end = m_now + seconds; m_now < end; m_now += 0.25) {
            FrameInput frame;
            frame.elapsed = 0.25;
            frame.hands.resize(touched ? 1 : 0);
            frame.refill = refill;
            staging.play(frame, m_now);
        }
        return staging.turns();
    }

    Staging staging;

private:
    double m_now = 400 * 86400;
};

TEST_F(FolderTurns, byTheClockOnlyIfAskedAndNeverUnderAVisitorsHands) {
    EXPECT_EQ(turnsAfter(1000), 0);
    staging.setTurnSeconds(20);
    staging.restartTurns();
    EXPECT_EQ(turnsAfter(19), 0);
    EXPECT_EQ(turnsAfter(42), 3);
    for (int stroke = 0; stroke < 10; ++stroke) {
        turnsAfter(8, true);
        EXPECT_EQ(turnsAfter(3), 3);
    }
    EXPECT_EQ(turnsAfter(3), 4);
    EXPECT_EQ(turnsAfter(10, false, true), 4) << "the refill after that play must not skip a picture";
}

TEST_F(FolderTurns, aPictureThatCameWithARefillGetsItsWholeTime) {
    staging.setTurnSeconds(20);
    turnsAfter(15, true);
    EXPECT_EQ(turnsAfter(19, false, true), 1);
    EXPECT_EQ(turnsAfter(2, false, true), 2);
}

TEST(SceneryPresets, oneThatNamesNeitherLeavesTheVenuesOwn) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    Presets presets(folder);
    presets.save("Bare", {}, false);
    Settings venue{.operatorFile = {{"picture.file", "logo.png"}, {"picture.x", 0.2}},
                   .saved = {.own = {{"obstacle.drawing", QStringList{"draw 0.1 0 0"}}, {"obstacle.mode", "bounce"}}}};
    presets.save("Ours", venue, false);
    for (const char* name : {"Bare", "Galaxy"}) {
        venue = presets.require(name).appliedTo(venue);
        EXPECT_EQ(venue[keys::kPicture.file], "logo.png");
        EXPECT_EQ(venue[keys::kPicture.x], 0.2);
        EXPECT_EQ(venue[keys::kDrawing].size(), 1);
        EXPECT_EQ(venue[keys::kObstacleMode], EdgeMode::Bounce);
    }
    venue = presets.require("Welcome").appliedTo(venue);
    EXPECT_EQ(SceneryOrder::from(venue, {}).picture.text, "Welcome");
    EXPECT_EQ(venue[keys::kPicture.x], 0.5);
    EXPECT_EQ(venue[keys::kObstacleMode], EdgeMode::Bounce);

    const Settings elsewhere = presets.require("Ours").appliedTo({});
    EXPECT_EQ(elsewhere[keys::kPicture.file], "logo.png");
    EXPECT_EQ(elsewhere[keys::kDrawing].size(), 1);
}

TEST(PictureLibrary, aFolderIsCopiedOnceAndNothingIsWrittenOver) {
    const Scratch scratch;
    scratch.write("stick/tour/a.svg", kSquareSvg);
    scratch.write("stick/tour/b.svg", kSquareSvg);
    scratch.write("stick/$RECYCLE.BIN/c.svg", kSquareSvg);
    scratch.write("own/tour/a.svg", "another");
    const QList<LibraryEntry> entries = listLibrary(scratch.path("own"), {scratch.path("stick")});
    ASSERT_EQ(std::ranges::count(entries, LibraryEntry::Place::UsbDrive, &LibraryEntry::place), 3);
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(takeFromLibrary(entries[0], PictureUse::Picture, scratch.path("own")), "tour (2)");
        EXPECT_EQ(takeFromLibrary(entries[1], PictureUse::Obstacle, scratch.path("own")), "a.svg");
    }
    EXPECT_EQ(QDir(scratch.path("own/tour (2)")).entryList(QDir::Files), QStringList({"a.svg", "b.svg"}));
    EXPECT_EQ(scratch.read("own/tour/a.svg"), "another");
}

} // namespace
} // namespace gravwall::testing
