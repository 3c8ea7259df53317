#include "app/wall/scenery/Cutout.h"
#include "app/wall/scenery/Lettering.h"
#include "app/wall/scenery/PictureFile.h"
#include "tests/unit/Helpers.h"

#include <QPainter>
#include <glm/geometric.hpp>

namespace gravwall::testing {
namespace {

/// Blocks of colour on a ground of 400 by 200.
QImage blocksOn(const QColor& ground, const QList<std::pair<QRect, QColor>>& blocks) {
    QImage image(400, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(ground);
    for (const auto& [box, colour] : blocks) {
        QPainter(&image).fillRect(box, colour);
    }
    return image;
}

Picture::Ink inkAt(const Picture& picture, float x, float y) {
    return picture.inks[glm::ivec2(glm::vec2(x, y) * glm::vec2(picture.inks.size))];
}

double aspectOf(const Picture& picture) {
    return static_cast<double>(picture.inks.size.x) / picture.inks.size.y;
}

TEST(Logos, blackOnTheGroundShinesAndBlackOnOtherInkStaysDark) {
    for (const QColor ground : {Qt::transparent, Qt::white}) {
        const Picture logo = cutOutPicture(blocksOn(ground, {{{50, 50, 100, 100}, "gold"},
                                                             {{60, 80, 30, 40}, "black"},
                                                             {{110, 80, 30, 40}, "lightblue"},
                                                             {{250, 50, 100, 100}, "black"}}));
        EXPECT_GT(inkAt(logo, 0.1, 0.1).tone, 240);
        EXPECT_LT(inkAt(logo, 0.08, 0.5).tone, 20);
        EXPECT_GT(inkAt(logo, 0.8, 0.5).tone, 240);
        EXPECT_EQ(inkAt(logo, 0.5, 0.5).opacity, 0);
    }
}

TEST(Logos, whiteOnBlackInkIsKept) {
    const Picture logo =
        cutOutPicture(blocksOn(Qt::transparent, {{{50, 20, 160, 160}, "black"}, {{120, 90, 20, 20}, "white"}}));
    EXPECT_GT(inkAt(logo, 0.5, 0.5).tone, inkAt(logo, 0.2, 0.2).tone + 200);
}

TEST(Logos, blackLettersShineBesideAShadedMarkAndInAShadeOfTheirOwn) {
    QImage image = blocksOn(Qt::transparent, {{{100, 170, 200, 30}, "black"}});
    QLinearGradient shades(100, 0, 300, 130);
    shades.setStops({{0, "#ffd040"}, {0.5, "#f02050"}, {1, "#3040f0"}});
    QPainter(&image).fillRect(100, 0, 200, 130, shades);
    QLinearGradient greys(100, 0, 300, 0);
    greys.setStops({{0, "black"}, {1, "white"}});
    QPainter(&image).fillRect(100, 145, 200, 8, greys);
    const Picture logo = cutOutPicture(image);
    EXPECT_GT(inkAt(logo, 0.5, 0.92).tone, 240);
    EXPECT_GT(inkAt(logo, 0.05, 0.745).tone, 120);
}

TEST(Logos, aWhiteCounterBecomesGroundAndWhatStandsInItShinesToo) {
    for (const QColor ink : {"black", "navy"}) {
        const Picture logo = cutOutPicture(blocksOn(
            Qt::transparent, {{{50, 20, 160, 160}, ink}, {{75, 45, 110, 110}, "white"}, {{120, 90, 20, 20}, ink}}));
        EXPECT_GT(inkAt(logo, 0.05, 0.5).tone, 240);
        EXPECT_GT(inkAt(logo, 0.05, 0.5).colour.g, 90);
        EXPECT_EQ(inkAt(logo, 0.3, 0.5).opacity, 0);
        EXPECT_GT(inkAt(logo, 0.5, 0.5).tone, 240);
    }
}

TEST(Logos, aPastelInABlackOutlineIsNoCounter) {
    const Picture logo =
        cutOutPicture(blocksOn(Qt::transparent, {{{50, 20, 160, 160}, "black"}, {{75, 45, 110, 110}, "#e4e3fd"}}));
    EXPECT_EQ(inkAt(logo, 0.5, 0.5).opacity, 255);
    EXPECT_GT(inkAt(logo, 0.5, 0.5).tone, inkAt(logo, 0.05, 0.5).tone + 150);
}

TEST(Logos, noLightDetailOnDarkInkIsLost) {
    const auto shown = [](Picture::Ink ink) {
        return glm::dot(glm::vec3(ink.colour), {0.3F, 0.59F, 0.11F}) * ink.tone * ink.opacity / (255 * 255);
    };
    for (const QColor dark : {"black", "#001e36"}) {
        for (const QColor light : {"white", "#31a8ff", "gold"}) {
            // On a plate, and on a shape with a bay in it.
            for (const int bay : {0, 40}) {
                const Picture logo = cutOutPicture(blocksOn(Qt::transparent, {{{0, 0, 100, 160}, dark},
                                                                              {{100, 0, 40, 160 - bay}, dark},
                                                                              {{140, 0, 20, 160}, dark},
                                                                              {{40, 60, 20, 40}, light}}));
                EXPECT_GT(std::abs(shown(inkAt(logo, 0.31, 0.5)) - shown(inkAt(logo, 0.1, 0.5))), 40)
                    << dark.name().toStdString() << light.name().toStdString() << bay;
            }
        }
    }
}

TEST(Logos, aWhiteCardGoesUnlessItIsWanted) {
    for (const QColor around : {Qt::transparent, Qt::gray}) {
        const QImage card = blocksOn(around, {{{2, 2, 396, 196}, "white"}, {{50, 50, 300, 50}, "red"}});
        EXPECT_NEAR(aspectOf(cutOutPicture(card)), 6, 0.01);
        EXPECT_NEAR(aspectOf(cutOutPicture(card, true)), 2, 0.03);
    }
    const QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">
        <rect width="300" height="100" fill="white"/><rect x="20" y="20" width="200" height="40"/></svg>)";
    EXPECT_NEAR(aspectOf(cutOutPicture(PictureFile::decode(svg, {}).image)), 5, 0.05);
}

TEST(Logos, aSquareOfStrongColourIsPartOfTheLogoAndAnyOtherPlainGroundIsNot) {
    const auto keepsGround = [](const QColor& ground, int width) {
        const QImage image = blocksOn(ground, {{{50, 80, 100, 25}, Qt::black}}).copy(0, 0, width, 200);
        return aspectOf(cutOutPicture(image)) < 3;
    };
    EXPECT_TRUE(keepsGround("gold", 200));
    EXPECT_TRUE(keepsGround("blueviolet", 199));
    EXPECT_FALSE(keepsGround("gold", 300));
    EXPECT_FALSE(keepsGround("wheat", 200));
}

TEST(Logos, eachLineHasItsOwnDirection) {
    // The stroke ends the Hebrew line, so it is on the left, and reaches lowest.
    const QImage text = lettering("HH\nשש_");
    const QRect all = boundsOfOpaque(text);
    EXPECT_LT(boundsOfOpaque(text.copy(0, all.bottom() - 2, text.width(), 3)).center().x(), text.width() / 2);
}

} // namespace
} // namespace gravwall::testing
