// A logo's own colours beside the palette's.
#include "tests/engine/EngineTest.h"
#include "tests/support/Scratch.h"

#include <QPainter>

namespace gravwall::testing {
namespace {

const QList<QColor> kInks{{255, 130, 0}, {230, 20, 40}, {250, 210, 30}, {170, 80, 20}};
const QStringList kBlues{"look.palette=custom", "look.colours=#2040ff, #00c0ff"};

/// A logo of four warm squares in a row, each 20 pixels wide, in the middle of a blue wall.
class OwnColours : public EngineTest {
protected:
    Rig wallWith(const QStringList& settings) {
        QImage logo(400, 100, QImage::Format_RGB32);
        for (int i = 0; i < kInks.size(); ++i) {
            QPainter(&logo).fillRect(100 * i, 0, 100, 100, kInks[i]);
        }
        logo.save(m_scratch.path("logo.png"));
        const QStringList picture{"picture.file=" + m_scratch.path("logo.png"), "picture.size=0.8"};
        Rig wall(settingsWith(picture + kBlues + settings), {200, 100}, 30000);
        wall.input.elapsed = 1.0 / 15;
        wall.run(3);
        return wall;
    }

    /// The most by which a channel in the middle of a square differs from its ink.
    static int errorOf(const QImage& picture) {
        int most = 0;
        for (int i = 0; i < kInks.size(); ++i) {
            const QImage square = picture.copy(64 + 20 * i, 44, 12, 12);
            const QColor seen = square.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
            most = std::max({most, std::abs(seen.red() - kInks[i].red()), std::abs(seen.green() - kInks[i].green()),
                             std::abs(seen.blue() - kInks[i].blue())});
        }
        return most;
    }

    /// How many pixels have a colour that is no blue, leaving out a rectangle.
    static int notBlue(const QImage& picture, QRect except = {}) {
        int count = 0;
        forEachCell({picture.width(), picture.height()}, [&](glm::ivec2 at) {
            const QColor seen = picture.pixelColor(at.x, at.y);
            count += !except.contains(at.x, at.y) && std::max(seen.red(), seen.green()) > seen.blue() + 20 ? 1 : 0;
        });
        return count;
    }

private:
    Scratch m_scratch;
};
INSTANTIATE_TEST_SUITE_P(Each, OwnColours, everyKind(), nameOfKind);

TEST_P(OwnColours, aLogoHasThemAndClearSpaceWhileTheFieldKeepsThePalette) {
    for (const QStringList& look : {QStringList(), QStringList{"look.colour_by=home"}, kPlainDots}) {
        const QImage picture = wallWith(look).picture();
        EXPECT_LT(errorOf(picture), 16) << look.size();
        EXPECT_EQ(notBlue(picture, {52, 32, 96, 36}), 0) << look.size();
    }
    const QImage picture = wallWith({"look.nebula=0", "look.smooth=0"}).picture();
    EXPECT_LT(3 * brightness(picture, {0.3, 0.34, 0.4, 0.04}), brightness(picture, {0.3, 0.04, 0.4, 0.08}));
}

TEST_P(OwnColours, whatIsTornOffTakesThePaletteAndRefillBringsThemBack) {
    Rig wall = wallWith({});
    wall.input.hands = {{{0.1, 0.2}}};
    for (int frame = 0; frame < 45; ++frame) {
        wall.run();
        ASSERT_EQ(notBlue(wall.picture(), {40, 20, 120, 60}), 0) << frame;
    }
    EXPECT_EQ(notBlue(wall.picture()), 0);
    wall.input.hands.clear();
    wall.input.refill = true;
    wall.run(7 * 15);
    EXPECT_LT(errorOf(wall.picture()), 16);
}

TEST_P(OwnColours, theOperatorCanAskForThePaletteInstead) {
    for (const char* colourBy : {"look.colour_by=speed", "look.colour_by=home"}) {
        const QImage picture = wallWith({"picture.own_colours=false", colourBy}).picture();
        EXPECT_EQ(notBlue(picture), 0);
        EXPECT_GT(brightness(picture, {0.32, 0.44, 0.25, 0.12}), 80);
    }
}

TEST(OwnColoursByHome, aPhotographsParticlesCarryThemAlong) {
    Rig wall(settingsWith(kBlues + QStringList{"picture.file=sunset", "picture.share=1", "look.colour_by=home"}),
             {200, 100}, 30000);
    wall.input.elapsed = 1.0 / 15;
    wall.input.hands = {{{0.1, 0.5}}};
    wall.run(45);
    const QColor mean = wall.picture().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    EXPECT_GT(mean.red(), 0.8 * mean.blue());
}

} // namespace
} // namespace gravwall::testing
