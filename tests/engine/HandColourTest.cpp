#include "app/core/settings/Presets.h"
#include "app/wall/backend/Difference.h"
#include "app/wall/show/SceneFile.h"
#include "tests/engine/EngineTest.h"

#include <glm/geometric.hpp>

namespace gravwall::testing {
namespace {

class HandColour : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, HandColour, everyKind(), nameOfKind);

/// The mean colour within 0.05 of the picture's sides from a place.
QColor colourAround(const QImage& picture, glm::vec2 place) {
    const glm::vec2 size(picture.width(), picture.height());
    const glm::ivec2 first((place - 0.05F) * size);
    const glm::ivec2 extent(0.1F * size);
    return picture.copy(first.x, first.y, extent.x, extent.y)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

double degreesBetween(const QColor& first, const QColor& second) {
    return std::abs(std::remainder(360 * (first.hueF() - second.hueF()), 360));
}

/// No hand pulls or has a halo, so all colour is the particles' own.
Rig stillWall() {
    Rig wall(settingsWith({"gravity.strength=0", "motion.drag=0", "look.halo=0", "look.nebula=0", "look.brightness=6",
                           "look.trails=0", "look.flash_guard=false", "look.palette=custom",
                           "look.colours=blue, cyan, lime, yellow"}),
             {96, 54}, 6000);
    wall.input.elapsed = 1.0 / 15;
    return wall;
}

TEST_P(HandColour, whatAHandCatchesKeepsItsHueWhenThrownAndThenFades) {
    // On the second wall the two hands have each other's hues, which lie 72 degrees apart.
    std::array walls{stillWall(), stillWall()};
    const auto turnAt = [&](glm::vec2 place) {
        return 360 * (colourAround(walls[0].picture(), place).hueF() - colourAround(walls[1].picture(), place).hueF());
    };
    const auto carry = [&](glm::vec2 velocity, int frames) {
        layout::Grip grip{};
        grip.velocity = velocity;
        grip.firmness = grip.arms = grip.layers = 1;
        for (Rig& wall : walls) {
            wall.input.bursts.grips = {grip};
            wall.run(frames);
            wall.input.hands.clear();
        }
    };
    walls[0].input.hands = {{.position = {0.2, 0.75}, .hue = 0.4F}, {.position = {0.8, 0.75}, .hue = 0.8F}};
    walls[1].input.hands = {{.position = {0.2, 0.75}, .hue = 0.8F}, {.position = {0.8, 0.75}, .hue = 0.4F}};
    carry({0, 0}, 10);
    EXPECT_NEAR(turnAt({0.2, 0.75}), 72, 30);
    EXPECT_NEAR(turnAt({0.8, 0.75}), -72, 30);
    EXPECT_EQ(turnAt({0.2, 0.25}), 0) << "out of reach";

    carry({0, -0.25}, 30); // Up by half of the wall, in two seconds.
    EXPECT_NEAR(turnAt({0.2, 0.25}), 72, 30);
    EXPECT_NEAR(turnAt({0.8, 0.25}), -72, 30);
    carry({0, 0}, 75);
    EXPECT_EQ(turnAt({0.2, 0.25}), 0);
}

TEST_P(HandColour, aStainMovesNothingAndNoVelocityPassesForOne) {
    Rig wall = stillWall();
    wall.input.hands = {{{0.5, 0.5}}};
    wall.run(10);
    EXPECT_THAT(wall.particles(), ::testing::Each(::testing::Field(&Particle::velocity, glm::vec2(0))));

    // All of the lowest bits of these are set.
    std::vector<Particle> particles = wall.particles();
    for (Particle& particle : particles) {
        particle.velocity = glm::vec2(std::nextafter(0x1p-10F, 0.0F));
    }
    wall.input.hands.clear();
    for (const ColourBy first : {ColourBy::Hand, ColourBy::Speed}) {
        wall.load(particles);
        wall.input.look.colourBy = first;
        wall.run();
        wall.input.look.colourBy = ColourBy::Hand;
        wall.run();
        EXPECT_LT(degreesBetween(colourAround(wall.picture(), {0.5, 0.5}), Qt::blue), 12);
    }
}

TEST_P(HandColour, theDialRoundAHandFillsUntilTheFlareAndATapShowsNone) {
    Rig wall(settingsWith({"gravity.strength=0", "touch.slap_strength=0", "look.brightness=0.1"}), {200, 200}, 1);
    wall.input.elapsed = 1.0 / 5;
    const Scene hold = parseScene("[[touch]]\npath = [[0, 0.5, 0.5], [9, 0.5, 0.5]]", {});
    const auto lightAt = [&](float turns) {
        const glm::vec2 place = 0.49F + 0.13F * glm::vec2(std::sin(6.283F * turns), -std::cos(6.283F * turns));
        return brightness(wall.picture(), {place.x, place.y, 0.02, 0.02});
    };
    wall.play(hold, 0.2);
    EXPECT_NEAR(lightAt(0.03F), lightAt(0.53F), 3);
    wall.play(hold, 1.6);
    EXPECT_GT(lightAt(0.2F), lightAt(0.55F) + 30);
    const double unfilled = lightAt(0.8F);
    wall.play(hold, 3.6);
    EXPECT_GT(lightAt(0.55F), unfilled + 30);
    EXPECT_NEAR(lightAt(0.8F), unfilled, 3);
}

TEST(LongColours, aHouseColourKeepsItsHueAtRestAndInPlayAndHandsThenDifferInLightness) {
    const Scene scene = readScene(kDemonstrationScene);
    for (const char* name : {"#e4002b", "#ff0000", "#ff8200", "#0033a0", "#009639"}) {
        Rig wall(settingsWith({"look.palette=custom", QString("look.colours=") + name}), {160, 90}, 15000);
        wall.input.elapsed = 1.0 / 15;
        for (const double seconds : {0.07, 4.0}) {
            wall.play(scene, seconds);
            const QImage picture = wall.picture();
            std::vector<double> errors;
            for (int at = 0; at < 160 * 90; ++at) {
                if (const QColor seen = picture.pixelColor(at % 160, at / 160);
                    seen.value() > 40 && seen.saturation() > 60) {
                    errors.push_back(degreesBetween(seen, QColor(name)));
                }
            }
            ASSERT_GT(errors.size(), 500U) << name;
            std::ranges::sort(errors);
            EXPECT_LT(errors[errors.size() * 95 / 100], 10) << name << " at " << seconds;
        }
        const auto lightnessUnder = [&](int hand) {
            return colourAround(wall.picture(), wall.input.hands.at(hand).position).lightness();
        };
        EXPECT_GT(std::abs(lightnessUnder(0) - lightnessUnder(1)), 20) << name;
    }
}

TEST(CpuLongPresets, noTwoLookAlikeUnderTwoHands) {
    const Scene scene = readScene(kDemonstrationScene);
    std::vector<std::pair<QString, QImage>> seen;
    for (const Preset& preset : Presets::builtIn()) {
        Rig wall(preset.appliedTo({}), {128, 72}, 10000);
        wall.input.elapsed = 1.0 / 15;
        wall.play(scene, wall.input.scenery.homes ? 0.3 : 2.2); // Before the hands have torn any scenery up.
        for (const auto& [name, picture] : seen) {
            EXPECT_GT(PictureDifference::between(picture, wall.picture(), 8).mean, 8)
                << name.toStdString() << " and " << preset.name.toStdString();
        }
        seen.emplace_back(preset.name, wall.picture());
    }
}

} // namespace
} // namespace gravwall::testing
