#include "tests/engine/EngineTest.h"
#include "tests/support/ChangeWalk.h"

namespace gravwall::testing {
namespace {

/// A bright field that is there for five frames and gone for five: six flashes a second over the whole wall.
class FlashGuard : public EngineTest {
protected:
    static Rig strobe(const QStringList& settings) {
        return {settingsWith(settings + QStringList{"edges.left.mode=open", "look.brightness=10"}), {96, 54}, 1};
    }

    /// The brightest frame of a flash, less its darkest.
    static double swingOfOneFlash(Rig& wall) {
        std::vector<double> lights;
        for (const float shift : {0.0F, -1.0F}) {
            std::vector<Particle> particles;
            for (int row = 0; row < 200; ++row) {
                for (int column = 0; column < 200; ++column) {
                    particles.push_back({glm::vec2(column + 0.5, row + 0.5) / 200.0F + glm::vec2(shift, 0), {}});
                }
            }
            wall.load(particles);
            for (int frame = 0; frame < 5; ++frame) {
                wall.run();
                lights.push_back(brightness(wall.picture(), {0.1, 0, 0.9, 1}));
            }
        }
        return std::ranges::max(lights) - std::ranges::min(lights);
    }

    static double settledSwing(Rig& wall) {
        for (int flash = 0; flash < 12; ++flash) {
            swingOfOneFlash(wall);
        }
        return swingOfOneFlash(wall);
    }
};
INSTANTIATE_TEST_SUITE_P(Each, FlashGuard, everyKind(), nameOfKind);

TEST_P(FlashGuard, calmsAStrobeWhateverTheLookUnlessItIsTurnedOff) {
    for (const QStringList& look : {QStringList(), QStringList{"look.trails=0"}, kPlainDots}) {
        Rig guarded = strobe(look);
        EXPECT_LT(settledSwing(guarded), 10) << look.size();
        Rig unguarded = strobe(look + QStringList{"look.flash_guard=false"});
        EXPECT_GT(settledSwing(unguarded), 40) << look.size();
    }
}

TEST_P(FlashGuard, staysOnGuardThroughAChangeOfScale) {
    Rig wall = strobe({});
    settledSwing(wall);
    for (const glm::ivec2 size : {glm::ivec2(64, 36), glm::ivec2(160, 90)}) {
        const double before = brightness(wall.picture());
        wall.resize(size);
        EXPECT_LT(swingOfOneFlash(wall), 12);
        EXPECT_NEAR(brightness(wall.picture()), before, 6);
    }
}

TEST_P(FlashGuard, whereARedGlowRunsOutNoPixelIsLeftPureRed) {
    Rig wall(settingsWith({"look.palette=custom", "look.colours=red"}), {320, 180}, 1);
    wall.load(std::vector<Particle>(30000, {{0.5, 0.5}, {}}));
    wall.run(2);
    const QImage picture = wall.picture();
    int faint = 0;
    for (qsizetype at = 0; at < picture.sizeInBytes(); at += 4) {
        const uchar* pixel = picture.constBits() + at;
        if (pixel[0] > 0 && pixel[0] <= 10) {
            ++faint;
            ASSERT_LT(pixel[0], 4 * (pixel[1] + pixel[2]));
        }
    }
    EXPECT_GT(faint, 50);
}

TEST_P(FlashGuard, aDissolveMixesInThePictureThatItBeganFromAndLeavesNoTrace) {
    const Settings settings = settingsWith(kPlainDots + QStringList{"look.brightness=5", "look.flash_guard=false"});
    Rig wall(settings, {97, 54}, 30000);
    Rig plain(settings, {97, 54}, 30000);
    const auto expectMix = [&](const QImage& earlier, float share, std::uint32_t colour) {
        wall.input.look.palette = plain.input.look.palette = {colour};
        wall.input.dissolve = share;
        wall.run();
        plain.run();
        const QImage shown = wall.picture();
        const QImage unmixed = plain.picture();
        float worst = 0;
        for (qsizetype at = 0; at < shown.sizeInBytes(); ++at) {
            const float wanted = std::lerp(unmixed.constBits()[at], earlier.constBits()[at], share);
            worst = std::max(worst, std::abs(shown.constBits()[at] - wanted));
        }
        EXPECT_LE(worst, share > 0 ? 1 : 0) << share;
    };
    wall.input.dissolve = 0.875F; // There is no picture yet to begin from.
    wall.run();
    plain.run();
    ASSERT_EQ(wall.picture(), plain.picture());
    expectMix(plain.picture(), 0, 0x0000ff);

    const QImage blue = wall.picture();
    expectMix(blue, 0.75F, 0x00ff00);
    expectMix(blue, 0.25F, 0xffffff);
    const QImage mixed = wall.picture();
    expectMix(mixed, 0.5F, 0xff00ff);
    expectMix(mixed, 0, 0xff00ff);

    const double lit = brightness(wall.picture());
    wall.resize({194, 108});
    wall.input.look.brightness = 0;
    wall.input.dissolve = 0.5F;
    wall.run();
    EXPECT_NEAR(brightness(wall.picture()), lit / 2, 1) << "through a change of size";
}

TEST(LongFlashes, noRunOfChangesIsOverTheLimitUnlessTheGuardIsOff) {
    const QSize size(128, 72);
    const std::vector<Swing> swings = Swing::all();
    for (const char* name : {"look.brightness", "sleep"}) {
        Storm storm = Storm::of(*std::ranges::find(swings, name, &Swing::name));
        storm.parts[0].second = {{10}};
        EXPECT_LE(measureFlashes(storm, Stage::Resting, size), FlashMeter::kLimit) << name;
        EXPECT_GT(measureFlashes(storm, Stage::Resting, size, {"look.flash_guard=false"}), FlashMeter::kLimit) << name;
    }
    for (unsigned seed = 1; seed <= 2; ++seed) {
        const Stage stage = seed % 2 == 0 ? Stage::Played : Stage::Resting;
        EXPECT_LE(measureFlashes(Storm::mixed(seed), stage, size), FlashMeter::kLimit) << seed;
    }
}

TEST(LongFlashes, aFaderCannotSweepTheFieldThroughAStripedPalette) {
    Storm storm = Storm::of(Swing::of(SettingsTable::require("look.speed_range")).value());
    storm.parts[0].second = {{0.4}, {1}, {1, true}};
    // The first two are as striped as a palette may be and keep its order.
    for (const QString& stripes :
         {QString("black, silver, black, silver, black"), QString("black, white, black"),
          QString("black, white, black, white, black"), QStringList(8, "black, white").join(", ")}) {
        const QStringList atOneSpeed{"look.colours=" + stripes, "look.palette=custom",  "look.colour_by=speed",
                                     "look.brightness=6",       "look.nebula=0",        "look.trails=0",
                                     "motion.drag=0",           "motion.max_speed=0.1", "gravity.strength=5",
                                     "gravity.falloff=0"};
        EXPECT_LE(measureFlashes(storm, Stage::Played, {128, 72}, atOneSpeed), FlashMeter::kLimit)
            << stripes.toStdString();
    }
}

TEST(LongFlashes, theDefaultsStayWithinTheLimitInEveryScene) {
    for (const char* scene : kFlashScenes) {
        EXPECT_LT(measureFlashes(settingsWith(), scene, {320, 180}), FlashMeter::kLimit) << scene;
    }
}

TEST(LongFlashes, theGrainOfABrightPictureDoesNotFlickerWhenItIsStirred) {
    const Settings painting = std::ranges::find(Presets::builtIn(), "Wet paint", &Preset::name)->appliedTo({});
    EXPECT_LT(measureFlashes(painting, "crowd", {240, 136}), FlashMeter::kLimit);
}

TEST(LongFlashes, neitherTheHaloNorTheDialOfAFingerThatScrubsFlashes) {
    Scene scene{{}, {HandPath()}, {}};
    for (int turn = 0; turn < 32; ++turn) {
        scene.touches[0].push_back({turn / 8.0, {turn % 2 == 0 ? 0.47 : 0.53, 0.5}});
    }
    Rig wall(settingsWith({"gravity.strength=0", "look.palette=custom", "look.colours=white"}), {240, 240}, 1);
    FlashMeter meter(60);
    wall.play(scene, 3.8, [&] { meter.add(wall.picture()); });
    EXPECT_LT(meter.worstShare(), FlashMeter::kLimit);
}

TEST(LongFlashes, aPhotographDoesNotFlickerWhileItsParticlesFlyToIt) {
    const Storm storm = Storm::of(Swing::of(SettingsTable::require("picture.shows")).value());
    EXPECT_LE(measureFlashes(storm, Stage::Resting, {128, 72}), FlashMeter::kLimit);
}

TEST(LongFlashes, withNeitherGuardNorTrailsACrowdIsOverTheLimit) {
    const Settings bare = settingsWith({"look.flash_guard=false", "look.trails=0"});
    EXPECT_GT(measureFlashes(bare, "crowd", {320, 180}), FlashMeter::kLimit);
}

} // namespace
} // namespace gravwall::testing
