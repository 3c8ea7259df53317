#include "engine/model/Palette.h"
#include "tests/support/FlashMeter.h"

#include <QColor>
#include <QFile>
#include <QRegularExpression>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <gtest/gtest.h>

namespace gravwall::testing {
namespace {

TEST(Palettes, keepTheirColoursAndBlendByPerceivedLightness) {
    EXPECT_GE(builtInPalettes().size(), 8U);
    EXPECT_LT(glm::distance(paletteColour({0x000000, 0xff8000}, 1), {1, 128 / 255.0, 0}), 0.003);
    EXPECT_LT(glm::distance(paletteColour({0x3366cc}, 0.4F), {0.2, 0.4, 0.8}), 0.003);
    // Half of white's lightness in Oklab is an eighth of its light: 99 of 255.
    EXPECT_NEAR(255 * paletteColour({0x000000, 0xffffff}, 0.5F).g, 99.1, 0.5);
}

TEST(Palettes, coloursThatLieOppositeMeetInAColourAndNotInMud) {
    for (const Palette& palette :
         {Palette{0x008080, 0xff8800}, Palette{0x0000ff, 0xffff00}, Palette{0xff0000, 0x00ffff}}) {
        for (int step = 0; step <= 20; ++step) {
            const glm::vec3 colour = paletteColour(palette, static_cast<float>(step) / 20);
            const QColor seen = QColor::fromRgbF(colour.r, colour.g, colour.b);
            EXPECT_GT(seen.saturationF(), 0.9) << palette[0] << " at " << step;
            EXPECT_GT(seen.valueF(), 0.49) << palette[0] << " at " << step;
        }
    }
}

TEST(Palettes, mostOfTheWayBetweenNavyAndGoldIsNavyOrGold) {
    const Palette house{0x0033a0, 0xffd700};
    EXPECT_LT(glm::distance(paletteColour(house, 0.38F), paletteColour(house, 0)), 0.05);
    EXPECT_LT(glm::distance(paletteColour(house, 0.62F), paletteColour(house, 1)), 0.05);
}

TEST(Theme, everyTextColourHasAContrastOfFourAndAHalfOnWhatItIsShownOn) {
    QFile file(GRAVWALL_SOURCE_DIR "/qml/Theme.qml");
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QString theme = QString::fromUtf8(file.readAll());
    const auto luminance = [&](const QString& name) {
        const QColor colour(QRegularExpression("color " + name + R"re(: "(#\w+)")re").match(theme).captured(1));
        EXPECT_TRUE(colour.isValid()) << name.toStdString();
        // Over the brightest field there is: pure white.
        const glm::vec3 seen =
            glm::mix(glm::vec3(1), {colour.redF(), colour.greenF(), colour.blueF()}, colour.alphaF());
        return 0.05 + glm::dot(glm::convertSRGBToLinear(seen), {0.2126, 0.7152, 0.0722});
    };
    for (const char* ink : {"text", "quietText", "warning", "danger", "good"}) {
        for (const char* ground : {"panel", "well", "raised", "pressed", "chosen", "veil"}) {
            EXPECT_GE(luminance(ink) / luminance(ground), 4.5) << ink << " on " << ground;
        }
    }
    EXPECT_GE(luminance("accent") / luminance("darkText"), 4.5);
}

double strobe(double hertz, QRgb on, QRgb off, int width = 100) {
    FlashMeter meter(60);
    for (int frame = 0; frame < 150; ++frame) {
        QImage image(100, 100, QImage::Format_RGBA8888);
        image.fill(QColor(std::fmod(frame * hertz / 60, 1) < 0.5 ? on : off));
        meter.add(image.copy(100 - width, 0, 100, 100));
    }
    return meter.worstShare();
}

TEST(FlashMeter, findsWhatWcagForbidsAndNothingElse) {
    EXPECT_EQ(strobe(4, 0x606060, 0), 1);
    EXPECT_EQ(strobe(3, 0xffffff, 0), 0) << "three flashes are allowed";
    EXPECT_EQ(strobe(10, 0x505050, 0), 0) << "less than a tenth in luminance";
    EXPECT_EQ(strobe(10, 0xffffff, 0xe8e8e8), 0) << "the darker state is above 0.8";
    EXPECT_EQ(strobe(4, 0x600000, 0), 1) << "saturated red, although it is dim";
    EXPECT_EQ(strobe(4, 0x380808, 0x082020), 1) << "dark red and dark teal are far apart in chromaticity";
    EXPECT_EQ(strobe(10, 0x900000, 0x400000), 0) << "two reds are not";
    EXPECT_EQ(strobe(10, 0x000060, 0x004000), 0) << "neither is red";
    EXPECT_NEAR(strobe(10, 0xffffff, 0, 2), 2.0 / 11, 1e-9) << "a small area";
}

TEST(Palette, onlyOneWithManyStripesIsPutInOrder) {
    for (const NamedPalette& named : builtInPalettes()) {
        EXPECT_EQ(withoutStripes(named.colours), named.colours) << named.name;
    }
    for (const Palette& kept : {Palette{0xff0000, 0xff8000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xee82ee},
                                Palette{0, 0xc0c0c0, 0, 0xc0c0c0, 0}, Palette{0, 0xffffff, 0}, Palette{0x123456}}) {
        EXPECT_EQ(withoutStripes(kept), kept);
    }
    EXPECT_EQ(withoutStripes({0xffffff, 0, 0xffff00, 0x0000ff, 0xffffff, 0}),
              (Palette{0, 0, 0x0000ff, 0xffff00, 0xffffff, 0xffffff}));
}

} // namespace
} // namespace gravwall::testing
