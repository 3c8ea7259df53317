#include "app/wall/show/SceneFile.h"
#include "tests/engine/EngineTest.h"

#include <gtest/gtest.h>

#include <set>

namespace gravwall::testing {
namespace {

class Picture : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, Picture, everyKind(), nameOfKind);

/// The defaults with every effect off but those named.
Settings only(const QStringList& effects, QStringList settings = {}) {
    for (const char* effect : {"trails", "glow", "smooth", "aurora", "halo"}) {
        if (!effects.contains(effect)) {
            settings.append(QString("look.%1=0").arg(effect));
        }
    }
    return settingsWith(settings << "look.flash_guard=false");
}

int peakAt(const QImage& picture, int x, int y) {
    const QRgb colour = picture.pixel(x, y);
    return std::max({qRed(colour), qGreen(colour), qBlue(colour)});
}

/// Gives the whole of a fresh, even field one velocity.
void setDrifting(Rig& wall, glm::vec2 velocity) {
    wall.run();
    std::vector<Particle> particles = wall.particles();
    for (Particle& particle : particles) {
        particle.velocity = velocity;
    }
    wall.load(particles);
}

const Particle kOffScreen{{-0.5, 0.5}, {}};

TEST_P(Picture, theRestingFieldIsPlainlyVisibleOpaqueAndStill) {
    for (const Settings& settings : {settingsWith(), only({})}) {
        Rig wall(settings, {321, 181}, 100000);
        wall.run(60);
        const QImage picture = wall.picture();
        EXPECT_GT(brightness(picture), 25);
        EXPECT_EQ(qAlpha(picture.pixel(320, 180)), 255);
        wall.run();
        EXPECT_NEAR(brightness(wall.picture()), brightness(picture), 0.05);
    }
}

TEST_P(Picture, aParticleLightsExactlyItsOwnPixelInTheColourOfItsSpeed) {
    Rig wall(
        only({}, {"look.colour_by=speed", "look.palette=custom", "look.colours=blue, lime", "edges.left.mode=open"}),
        {200, 100}, 1);
    wall.input.elapsed = 0;
    wall.load({{{0.2525, 0.105}, {}}, {{1, 1}, {-3, 0}}, kOffScreen});
    wall.run();
    QImage picture = wall.picture();
    EXPECT_GT(qBlue(picture.pixel(50, 10)), 30 + 5 * qGreen(picture.pixel(50, 10)));
    EXPECT_GT(qGreen(picture.pixel(199, 99)), 30 + 5 * qBlue(picture.pixel(199, 99)));
    picture.setPixel(50, 10, qRgb(0, 0, 0));
    picture.setPixel(199, 99, qRgb(0, 0, 0));
    EXPECT_EQ(brightness(picture), 0);
}

TEST_P(Picture, aPileStaysLitAtEverySizeWhereACounterWouldWrap) {
    Rig wall(only({}), {256, 144}, 1);
    wall.input.elapsed = 0;
    for (const int count : {4095, 4096, 4097, 8192, 65536, 1 << 20, 1 << 22}) {
        wall.load(std::vector<Particle>(count, {{0.5, 0.5}, {count % 2 * 3, 0}}));
        wall.run();
        EXPECT_GT(qGray(wall.picture().pixel(128, 72)), 240) << count;
    }
    wall.load({{{0.5, 0.5}, {}}});
    wall.run();
    EXPECT_LT(qGray(wall.picture().pixel(128, 72)), 100) << "and nothing is left over for the next frame";
}

TEST_P(Picture, aPileLightsItsOwnPixelAloneWhereverItLies) {
    Rig wall(only({}), {530, 35}, 1);
    wall.input.elapsed = 0;
    const std::vector<glm::ivec2> pixels{{0, 0}, {255, 15}, {256, 16}, {0, 17}, {300, 17}, {529, 33}, {0, 34}};
    std::vector<Particle> particles;
    for (const glm::ivec2 pixel : pixels) {
        particles.insert(particles.end(), 8192, {(glm::vec2(pixel) + 0.5F) / glm::vec2(530, 35), {}});
    }
    wall.load(particles);
    wall.run();
    QImage picture = wall.picture();
    for (const glm::ivec2 pixel : pixels) {
        EXPECT_GT(qGray(picture.pixel(pixel.x, pixel.y)), 230) << pixel.x << ", " << pixel.y;
        picture.setPixel(pixel.x, pixel.y, qRgb(0, 0, 0));
    }
    EXPECT_EQ(brightness(picture), 0);
}

TEST_P(Picture, softLightIsRoundAndHasNoSeamsWithSmallBlocksAndWithLargeOnes) {
    for (const int side : {768, 1536}) {
        Rig wall(only({"halo"}, {"edges.left.mode=open", "gravity.strength=0"}), {side, side}, 1);
        wall.load({kOffScreen});
        wall.input.hands = {{{0.5, 0.5}}};
        wall.run();
        const QImage picture = wall.picture();
        EXPECT_GT(peakAt(picture, side / 2, side / 2), 60);
        int steepest = 0;
        int lopsided = 0;
        for (int y = side / 3 - 20; y < side / 2; y += 3) {
            for (int x = side / 3 - 20; x < side / 2; ++x) {
                steepest = std::max(steepest, std::abs(peakAt(picture, x, y) - peakAt(picture, x + 1, y)));
                lopsided = std::max({lopsided, std::abs(peakAt(picture, x, y) - peakAt(picture, side - 1 - x, y)),
                                     std::abs(peakAt(picture, x, y) - peakAt(picture, y, x))});
            }
        }
        EXPECT_LE(steepest, side == 768 ? 4 : 3) << side;
        EXPECT_LE(lopsided, 2) << side;
    }
}

TEST_P(Picture, eachDoublingOfDensityShowsFromOneParticleToADenseCore) {
    Rig wall(only({}), {400, 225}, 1);
    std::vector<Particle> particles;
    for (int doubling = 0; doubling < 10; ++doubling) {
        particles.insert(particles.end(), std::size_t{1} << doubling, {{(doubling + 0.5) / 400, 0.5}, {}});
    }
    wall.load(particles);
    wall.run();
    const QImage picture = wall.picture();
    EXPECT_GT(peakAt(picture, 0, 112), 60);
    for (int x = 1; x < 10; ++x) {
        EXPECT_GT(qGray(picture.pixel(x, 112)), qGray(picture.pixel(x - 1, 112)) + 4) << x;
    }
}

TEST_P(Picture, aLoneParticleAmongAMillionKeepsAPointOfItsOwn) {
    Rig wall(settingsWith({"edges.left.mode=open"}), {1280, 720}, 1);
    std::vector<Particle> particles(1U << 20U, kOffScreen);
    particles.back().position = {640.5 / 1280, 360.5 / 720};
    wall.load(particles);
    wall.run();
    EXPECT_GT(peakAt(wall.picture(), 640, 360), 25);
}

TEST_P(Picture, aFastParticleIsAnUnbrokenStreakAndWithoutSmoothingDots) {
    const auto darkestOnItsTrack = [](const Settings& settings) {
        Rig wall(settings, {640, 360}, 1);
        wall.load({{{0.1, 180.5 / 360}, {3, 0}}});
        wall.run(6);
        const QImage picture = wall.picture();
        int darkest = 255;
        for (int x = 115; x < 165; ++x) {
            darkest = std::min(darkest, peakAt(picture, x, 180));
        }
        return darkest;
    };
    EXPECT_GT(darkestOnItsTrack(only({"smooth", "trails"})), 15);
    EXPECT_EQ(darkestOnItsTrack(only({"trails"})), 0);
}

TEST_P(Picture, aSlowlyDriftingFieldShimmersFarLessThanPlainDots) {
    const auto shimmer = [](const Settings& settings) {
        Rig wall(settings, {320, 180}, 40000);
        setDrifting(wall, {0.02, 0.01});
        wall.run(20);
        const QImage before = wall.picture();
        wall.run();
        const QImage after = wall.picture();
        double squares = 0;
        for (qsizetype i = 0; i < after.sizeInBytes(); ++i) {
            squares += std::pow(after.constBits()[i] - before.constBits()[i], 2);
        }
        return std::sqrt(squares);
    };
    EXPECT_LT(shimmer(only({"smooth", "trails"})), shimmer(only({})) / 5);
}

TEST_P(Picture, trailsFadeByTimeAndEveryEffectEndsInTrueBlack) {
    std::vector<double> lights;
    for (const int hertz : {30, 60, 144}) {
        Rig wall(settingsWith({"look.trails=1", "edges.left.mode=open"}), {96, 54}, 50000);
        wall.input.elapsed = 1.0 / hertz;
        wall.input.hands = {{{0.5, 0.5}}};
        wall.input.physics.strength = 0;
        wall.run(2);
        wall.input.hands.clear();
        wall.load(std::vector<Particle>(50000, kOffScreen));
        wall.run(hertz / 3);
        lights.push_back(brightness(wall.picture()));
        wall.run(3 * hertz);
        EXPECT_EQ(brightness(wall.picture()), 0) << hertz;
    }
    EXPECT_GT(lights[1], 5);
    EXPECT_NEAR(lights[0] / lights[1], 1, 0.1);
    EXPECT_NEAR(lights[2] / lights[1], 1, 0.1);
}

TEST_P(Picture, aFieldOnTheWallsLightsTheRoomAndIsBrighterWhereMoreLie) {
    for (const NamedPalette& palette : builtInPalettes()) {
        Rig wall(settingsWith(), {320, 180}, 1);
        wall.input.look.palette = palette.colours;
        std::vector<Particle> particles;
        for (int i = 0; i < 20000; ++i) {
            const float along = (static_cast<float>(i) + 0.5F) / 20000;
            particles.insert(particles.end(), {{{0, along}, {}}, {{1, along}, {}}, {{along, 0}, {}}, {{along, 1}, {}}});
        }
        wall.load(particles);
        wall.run();
        const QImage picture = wall.picture();
        const double inX = 9.0 / 16;
        for (const QRectF& band :
             {QRectF(0.02 * inX, 0.2, 0.05 * inX, 0.6), QRectF(1 - 0.07 * inX, 0.2, 0.05 * inX, 0.6),
              QRectF(0.2, 0.02, 0.6, 0.05), QRectF(0.2, 0.93, 0.6, 0.05)}) {
            EXPECT_GT(brightness(picture, band), 25) << palette.name;
        }
        EXPECT_LT(brightness(picture, {0.25, 0.3, 0.5, 0.4}), 1);

        particles.insert(particles.end(), 60000, {{0.5, 1}, {}});
        wall.load(particles);
        wall.run(40);
        const QRectF above(0.47, 0.9, 0.06, 0.07);
        EXPECT_GT(brightness(wall.picture(), above), 1.15 * brightness(picture, above)) << palette.name;
    }
}

TEST_P(Picture, aStreamThroughAWrappingEdgeIsNoPile) {
    Rig wall(settingsWith({"edges.left.mode=wrap", "edges.right.mode=wrap"}), {320, 180}, 200000);
    setDrifting(wall, {3, 0});
    wall.run(40);
    EXPECT_LT(brightness(wall.picture(), {0, 0.2, 1.0 / 320, 0.6}),
              1.9 * brightness(wall.picture(), {0.4, 0.2, 0.2, 0.6}));
}

TEST_P(Picture, aHandIsAnsweredInTheSameFrameEvenInTheDark) {
    Rig wall(settingsWith({"edges.left.mode=open"}), {320, 180}, 1);
    wall.load({kOffScreen});
    wall.run();
    wall.input.hands = {{{0.75, 0.25}}};
    wall.run();
    EXPECT_GT(brightness(wall.picture(), {0.74, 0.23, 0.02, 0.04}), 60);
    EXPECT_EQ(brightness(wall.picture(), {0, 0, 0.4, 1}), 0);
}

TEST_P(Picture, glowReachesBeyondADensePlaceAndIsDitheredAgainstBanding) {
    Rig wall(only({"glow"}), {640, 360}, 1);
    wall.load(std::vector<Particle>(100000, {{0.5, 0.5}, {}}));
    wall.run();
    const QImage picture = wall.picture();
    EXPECT_GT(brightness(picture, {0.505, 0.49, 0.01, 0.02}), 1);
    int rises = 0; // Away from the source the light only falls, unless it is dithered.
    for (int x = 330; x < 420; ++x) {
        rises += static_cast<int>(peakAt(picture, x + 1, 180) > peakAt(picture, x, 180));
    }
    EXPECT_GT(rises, 0);
}

TEST_P(Picture, aDenseClumpKeepsAStreamInsideIt) {
    Rig wall(settingsWith(), {320, 180}, 1);
    std::vector<Particle> particles;
    for (int row = 0; row < 360; ++row) {
        for (int column = 0; column < 360; ++column) {
            const glm::vec2 place = glm::vec2(142, 72) + glm::vec2(column + 0.5, row + 0.5) / 10.0F;
            particles.insert(particles.end(), row / 40 == 4 ? 2 : 1, {place / glm::vec2(320, 180), {}});
        }
    }
    wall.load(particles);
    wall.run(30);
    const QImage picture = wall.picture();
    const double stream = brightness(picture, {0.48, 88.0 / 180, 0.04, 4.0 / 180});
    const double beside = brightness(picture, {0.48, 80.0 / 180, 0.04, 4.0 / 180});
    EXPECT_GT(stream, 1.2 * beside);
    EXPECT_LT(beside, 190);
}

TEST_P(Picture, moreBrightnessIsAlwaysBrighter) {
    double before = 0;
    for (const float setting : {0.3F, 1.0F, 2.0F, 4.0F, 10.0F}) {
        Rig wall(settingsWith(), {160, 90}, 30000);
        wall.input.look.brightness = setting;
        wall.run(10);
        EXPECT_GT(brightness(wall.picture()), 1.1 * before) << setting;
        before = brightness(wall.picture());
    }
}

TEST_P(Picture, noEffectChangesTheMotion) {
    std::vector<glm::vec2> ends;
    for (const Settings& settings : {settingsWith(), only({})}) {
        Rig wall(settings, {64, 36}, 100);
        wall.play(readScene(kDemonstrationScene), 1);
        ends.push_back(wall.particles()[7].position);
    }
    EXPECT_EQ(ends[0], ends[1]);
}

/// The mean brightness, and the brightness in a ring around the first hand, after a moment of play.
std::pair<double, double> lightAfterPlay(glm::ivec2 size, std::uint32_t count, int hertz) {
    Rig wall(settingsWith(), size / 20, count);
    wall.input.hands = {{{0.5, 0.5}}};
    wall.input.elapsed = 0.5;
    wall.run();
    wall.resize(size);
    wall.input.elapsed = 1.0 / hertz;
    wall.run(hertz / 6);
    const QImage picture = wall.picture();
    return {brightness(picture), brightness(picture, {0.53, 0.45, 0.03, 0.1})};
}

TEST(LongLook, brightnessAndFeaturesAreTheSameAcrossCountsSizesAndRates) {
    const auto [mean, ring] = lightAfterPlay({1280, 720}, 1000000, 30);
    for (const auto& [size, count, hertz] :
         std::vector<std::tuple<glm::ivec2, std::uint32_t, int>>{{{1280, 720}, 100000, 30},
                                                                 {{1280, 720}, 8000000, 30},
                                                                 {{3840, 2160}, 100000, 30},
                                                                 {{3840, 2160}, 1000000, 30},
                                                                 {{1280, 720}, 1000000, 144}}) {
        const auto [otherMean, otherRing] = lightAfterPlay(size, count, hertz);
        EXPECT_NEAR(otherMean / mean, 1, 0.08) << size.x << " " << count << " " << hertz;
        EXPECT_NEAR(otherRing / ring, 1, 0.1) << size.x << " " << count << " " << hertz;
    }
}

} // namespace
} // namespace gravwall::testing
