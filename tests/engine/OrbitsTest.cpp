// Suns: Kepler's laws, and the orbits on which particles start.
#include "tests/engine/EngineTest.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace gravwall::testing {
namespace {

constexpr double kSunStrength = 0.02;

/// A square wall with open edges, no drag, and one sun in the middle.
class Orbiting : public EngineTest {
protected:
    static Rig wallWith(const QStringList& settings, std::uint32_t count = 500) {
        QStringList all =
            kPlainDots + QStringList{"gravity.suns=0.5 0.5 0.02", "gravity.strength=0.02", "motion.drag=0",
                                     "gravity.softening=0.005",   "gravity.variety=0",     "look.flash_guard=false"};
        for (const char* side : {"left", "right", "top", "bottom"}) {
            all.append(QString("edges.%1.mode=open").arg(side));
        }
        return {settingsWith(all + settings), {16, 16}, count};
    }

    static glm::dvec2 fromSun(const Particle& particle) { return glm::dvec2(particle.position) - 0.5; }
    static double cross(glm::dvec2 a, glm::dvec2 b) { return a.x * b.y - a.y * b.x; }

    /// At the far end of an ellipse with that half axis and eccentricity.
    static Particle onEllipse(double axis, double eccentricity) {
        const double speed = std::sqrt(kSunStrength / axis * (1 - eccentricity) / (1 + eccentricity));
        return {{0.5 + axis * (1 + eccentricity), 0.5}, {0, speed}};
    }

    /// A stored velocity is half a step older than its position, which is made up for.
    static double energyOf(const Particle& particle, const Physics& physics) {
        const glm::dvec2 place = fromSun(particle);
        const double softened = glm::dot(place, place) + std::pow(effectiveSoftening(physics), 2);
        const glm::dvec2 velocity =
            glm::dvec2(particle.velocity) - kSunStrength * place * std::pow(softened, -1.5) / 120.0;
        return glm::dot(velocity, velocity) / 2 - kSunStrength / std::sqrt(softened);
    }

    /// The most by which a particle's distance from the sun differs from what it was.
    static double mostStrayed(const std::vector<Particle>& before, const std::vector<Particle>& after) {
        double most = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            most = std::max(most, std::abs(glm::length(fromSun(after[i])) - glm::length(fromSun(before[i]))));
        }
        return most;
    }
};
INSTANTIATE_TEST_SUITE_P(Each, Orbiting, everyKind(), nameOfKind);

TEST_P(Orbiting, equalAreasAreSweptInEqualTimes) {
    Rig wall = wallWith({});
    const Particle start = onEllipse(0.3, 0.6);
    wall.load({start});
    glm::dvec2 last = fromSun(start);
    std::vector<double> distances;
    for (int spell = 0; spell < 15; ++spell) {
        double area = 0;
        for (int frame = 0; frame < 30; ++frame) {
            wall.run();
            const glm::dvec2 place = fromSun(wall.particles().front());
            area += cross(std::exchange(last, place), place) / 2;
            distances.push_back(glm::length(place));
        }
        EXPECT_NEAR(area / (0.25 * cross(fromSun(start), start.velocity)), 1, 1e-3) << spell;
    }
    EXPECT_NEAR(std::ranges::min(distances), 0.3 * (1 - 0.6), 0.004);
}

TEST_P(Orbiting, thePeriodSquaredGoesWithTheAxisCubed) {
    const std::vector<std::pair<double, double>> ellipses{{0.3, 0}, {0.4, 0.2}, {0.5, 0.4}, {0.6, 0.1}};
    std::vector<Particle> last;
    last.reserve(ellipses.size());
    for (const auto& [axis, eccentricity] : ellipses) {
        last.push_back(onEllipse(axis, eccentricity));
    }
    Rig wall = wallWith({});
    wall.load(last);
    wall.input.elapsed = 1.0 / 15;
    std::vector<double> periods(last.size());
    for (int frame = 0; frame < 22 * 15; ++frame) {
        wall.run();
        const std::vector<Particle> now = wall.particles();
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (const double from = fromSun(last[i]).y, to = fromSun(now[i]).y;
                from < 0 && to >= 0 && periods[i] == 0) {
                periods[i] = (frame + from / (from - to)) / 15;
            }
        }
        last = now;
    }
    for (std::size_t i = 0; i < periods.size(); ++i) {
        EXPECT_NEAR(periods[i] / (2 * std::numbers::pi * std::sqrt(std::pow(ellipses[i].first, 3) / kSunStrength)), 1,
                    0.015)
            << i;
    }
}

TEST_P(Orbiting, energyIsKeptForALongHour) {
    Rig wall = wallWith({});
    const std::vector<Particle> before{onEllipse(0.15, 0), onEllipse(0.3, 0.5), onEllipse(0.6, 0.7),
                                       onEllipse(0.9, 0.1)};
    wall.load(before);
    wall.input.elapsed = 0.5;
    wall.run(7200);
    const std::vector<Particle> after = wall.particles();
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_NEAR(energyOf(after[i], wall.input.physics) / energyOf(before[i], wall.input.physics), 1, 0.01) << i;
    }
}

TEST_P(Orbiting, underAnyLawParticlesStartOnCirclesAndTheInnerOnesTurnFaster) {
    for (const QStringList& law :
         {QStringList(), {"gravity.variety=0.5", "gravity.falloff=1", "gravity.softening=0.1"}}) {
        Rig wall = wallWith(law);
        wall.run();
        const std::vector<Particle> before = wall.particles();
        wall.input.elapsed = 1.0 / 15;
        wall.run(45);
        EXPECT_LT(mostStrayed(before, wall.particles()), 5e-4);

        const auto turnRateAt = [&](double radius) {
            const Particle nearest = std::ranges::min(
                before, {}, [&](const Particle& each) { return std::abs(glm::length(fromSun(each)) - radius); });
            return cross(fromSun(nearest), nearest.velocity) / std::pow(glm::length(fromSun(nearest)), 2);
        };
        EXPECT_GT(turnRateAt(0.6), 0);
        EXPECT_GT(turnRateAt(0.15), 1.5 * turnRateAt(0.6));
    }
}

TEST_P(Orbiting, severalSunsAreCircledAtTheirWeightedCentre) {
    Rig wall = wallWith({"gravity.suns=0.45 0.5 0.03; 0.65 0.5 0.01"});
    wall.input.elapsed = 1e-6;
    wall.run();
    for (const Particle& particle : wall.particles()) {
        const glm::dvec2 place = fromSun(particle);
        ASSERT_NEAR(glm::dot(place, glm::dvec2(particle.velocity)), 0, 1e-4);
        if (const double radius = glm::length(place); radius > 0.5) {
            ASSERT_NEAR(glm::length(particle.velocity) / std::sqrt(0.04 / radius), 1, 0.03);
        }
    }
}

TEST_P(Orbiting, whatAHandSwallowsComesHomeOnItsOrbit) {
    Rig wall = wallWith({"gravity.swallow=0.5", "gravity.strength=0"});
    wall.run();
    const std::vector<Particle> before = wall.particles();
    wall.input.hands = {{{0.3, 0.5}}};
    wall.run(5);
    wall.input.hands.clear();
    wall.run(60);
    EXPECT_LT(mostStrayed(before, wall.particles()), 5e-4);
}

TEST_P(Orbiting, refillRestoresTheRingsAllRoundTheSunEvenAgainstDrag) {
    Rig wall = wallWith({"motion.drag=1", "gravity.strength=1", "gravity.softening=0.1"});
    wall.run();
    const std::vector<Particle> before = wall.particles();
    wall.input.elapsed = 1.0 / 15;
    wall.input.hands = {{{0.9, 0.5}}};
    wall.run(150);
    EXPECT_GT(mostStrayed(before, wall.particles()), 0.2);
    wall.input.hands.clear();
    wall.input.refill = true;
    wall.run(450);
    const std::vector<Particle> after = wall.particles();
    EXPECT_LT(mostStrayed(before, after), 0.02);
    const auto onTheRight = std::ranges::count_if(after, [](const Particle& each) { return each.position.x > 0.5; });
    EXPECT_NEAR(static_cast<double>(onTheRight) / static_cast<double>(after.size()), 0.5, 0.15);
}

TEST_P(Orbiting, aSunShinesEvenWithNoEffects) {
    Rig wall = wallWith({"gravity.suns=0.25 0.3 1"}, 1);
    wall.resize({320, 180});
    wall.run();
    EXPECT_GT(brightness(wall.picture(), {0.245, 0.29, 0.01, 0.02}), 240);
    EXPECT_LT(brightness(wall.picture(), {0.7, 0, 0.3, 1}), 1);
}

} // namespace
} // namespace gravwall::testing
