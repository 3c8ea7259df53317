#include "engine/model/HomeTable.h"

#include "engine/model/Layout.h"
#include "engine/model/Random.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

// The homes are laid one after another along a Hilbert curve, as densely as they are wanted, and then dealt to the
// particles in steps of the golden ratio. That spreads the first n evenly over picture and wall alike, for every n.
// Those that fall on a solid are then laid again on the free wall, so a new solid moves no other home.
namespace gravwall {
namespace {

/// Two Fibonacci numbers. The square of the smaller is −1 modulo the larger, so its step deals in both directions.
constexpr std::uint32_t kHomes = 1346269;
constexpr std::uint32_t kGoldenStep = 832040;

/// A logo is given between this much light and that, where the resting field has 1.
constexpr float kDimmestLogo = 12;
constexpr float kBrightestLogo = 30;
constexpr float kWallSpread = 1.5F;

/// The field is dark up to the first of these distances from a logo's ink, and has all its light from the second. They
/// are in the side of a square as large as the logo's box.
constexpr float kDarkMargin = 0.06F;
constexpr float kClearMargin = 0.55F;

/// `along` leads to the corner where the curve ends.
template <typename Visit>
void followCurve(glm::ivec2 first, glm::ivec2 along, glm::ivec2 aside, int side, glm::ivec2 size, Visit& visit) {
    const glm::ivec2 nearest = glm::min(first, first + (along + aside) * (side - 1));
    if (nearest.x >= size.x || nearest.y >= size.y) {
        return;
    }
    if (side == 1) {
        visit(first);
        return;
    }
    const int half = side / 2;
    followCurve(first, aside, along, half, size, visit);
    followCurve(first + aside * half, along, aside, half, size, visit);
    followCurve(first + (along + aside) * half, along, aside, half, size, visit);
    followCurve(first + along * (side - 1) + aside * (half - 1), -aside, -along, half, size, visit);
}

/// Cells of some part of the wall, and how densely homes lie in each.
struct Ground {
    Raster<std::uint8_t> weights;
    glm::mat3x2 placement{}; ///< From cells to short sides.
    double total = 0;

    [[nodiscard]] glm::vec2 placeOf(glm::vec2 cell) const { return placement * glm::vec3(cell, 1); }
    [[nodiscard]] float area() const {
        return static_cast<float>(total / 255) * glm::length(placement[0]) * glm::length(placement[1]);
    }
    [[nodiscard]] float spacingOf(std::size_t homes) const {
        return std::sqrt(area() / static_cast<float>(std::max<std::size_t>(homes, 1)));
    }
};

template <typename Weigh> Ground groundOf(glm::ivec2 size, const glm::mat3x2& placement, Weigh weigh) {
    Ground ground{Raster<std::uint8_t>(size), placement};
    forEachCell(size, [&](glm::ivec2 cell) {
        ground.weights[cell] = weigh(cell);
        ground.total += ground.weights[cell];
    });
    return ground;
}

/// Calls `found` with each of `count` cells, in the order of the curve and as densely as the ground wants them.
template <typename Found> void spreadOver(const Ground& ground, std::size_t count, Found found) {
    double passed = 0;
    std::size_t laid = 0;
    auto visit = [&](glm::ivec2 cell) {
        passed += ground.weights[cell];
        for (; passed * static_cast<double>(count) > (static_cast<double>(laid) + 0.5) * ground.total; ++laid) {
            found(cell, laid);
        }
    };
    const glm::ivec2 size = ground.weights.size;
    const auto side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(size.x, size.y))));
    followCurve({0, 0}, {1, 0}, {0, 1}, side, size, visit);
}

/// A coarse solid that holds all of the picture's ink, for the distances from it.
Solid solidRoundInk(const HomeTable::Plan& plan) {
    constexpr int kCoarseness = 4;
    Raster<std::uint8_t> marks(Solid::nodesFor(plan.worldSize) / kCoarseness + 2);
    const glm::vec2 perShortSide = glm::vec2(marks.size - 1) / plan.worldSize;
    forEachCell(plan.picture->inks.size, [&](glm::ivec2 at) {
        if (plan.picture->inks[at].opacity > 127) {
            const glm::ivec2 node(plan.placement * glm::vec3(at, 1) * perShortSide + 0.5F);
            marks[glm::clamp(node, glm::ivec2(0), marks.size - 1)] = 255;
        }
    });
    // A solid loses a line of one node.
    Raster<std::uint8_t> cover(marks.size);
    forEachCell(cover.size, [&](glm::ivec2 at) {
        forEachCell({3, 3}, [&](glm::ivec2 step) { cover[at] |= marks.clamped(at + step - 1); });
    });
    return {cover, plan.worldSize};
}

glm::u8vec4 skyOver(const SkyTable& sky, glm::vec2 place, std::uint32_t key) {
    // A dither blurs the edges of the texels.
    return sky.clamped(glm::ivec2(place * glm::vec2(sky.size) + randomPoint(key) - 0.5F));
}

void resize(HomeTable& table, std::uint32_t count) {
    table.count = count;
    table.x.resize(count + PARTICLE_GROUP);
    table.y.resize(table.x.size());
    table.light.resize(table.x.size());
}

void repeatFirstGroup(HomeTable& table) {
    for (std::size_t i = table.count; i < table.x.size(); ++i) {
        table.x[i] = table.x[i - table.count];
        table.y[i] = table.y[i - table.count];
        table.light[i] = table.light[i - table.count];
    }
}

class Planner {
public:
    Planner(const HomeTable::Plan& plan, const SkyTable& sky)
        : m_plan(plan), m_sky(sky), m_next(scramble(plan.seed) % kHomes) {
        resize(m_table, kHomes);
        m_table.usualUnits = USUAL_UNITS;
    }

    HomeTable table() && {
        const std::uint32_t inPicture = m_plan.picture != nullptr ? layPicture() : 0;
        layWall(kHomes - inPicture);
        repeatFirstGroup(m_table);
        return std::move(m_table);
    }

private:
    struct Light {
        float gain;
        std::uint8_t tint;
        std::uint8_t hue;
        bool isInk = false;
    };

    /// Returns how many homes it has laid.
    std::uint32_t layPicture() {
        const Picture& picture = *m_plan.picture;
        const Ground ground =
            groundOf(picture.inks.size, m_plan.placement, [&](glm::ivec2 at) { return picture.inks[at].opacity; });
        const auto count = static_cast<std::uint32_t>(std::lround(m_plan.share * kHomes));
        if (count == 0) {
            return 0;
        }
        // The picture is equally bright however small it is, as far as a particle's light can be turned down or up.
        const float density = m_plan.share * m_plan.worldSize.x * m_plan.worldSize.y / ground.area();
        const float white = picture.isLogo ? std::clamp(density / 2, kDimmestLogo, kBrightestLogo) : densityFor(1);
        const float scale = std::min(white / density, float{MOST_UNITS} / USUAL_UNITS) / densityFor(1);
        std::array<float, 256> gains{};
        for (std::size_t tone = 0; tone < gains.size(); ++tone) {
            gains[tone] = scale * densityFor(static_cast<float>(tone) / 255);
        }
        m_table.mostGain = std::max(gains[255], 1.0F);
        m_table.crispness = picture.isLogo ? 4 / gains[255] : 0.7F / gains[160];
        const bool isInk = m_plan.colouring == HomeTable::Colouring::Tint;
        const bool isPaint = m_plan.colouring == HomeTable::Colouring::Paint;
        if (isInk) {
            m_table.tint = Tint::of(picture, m_plan.placement, m_plan.worldSize);
            m_table.tint->white = white;
        }
        if (picture.isLogo) {
            m_roundInk = solidRoundInk(m_plan);
            const glm::vec2 box = m_plan.placement * glm::vec3(picture.inks.size, 0);
            m_logoSide = std::sqrt(std::abs(box.x * box.y));
        }
        lay(ground, count, 1, [&](glm::ivec2 cell, glm::u8vec4 sky) {
            const Picture::Ink ink = picture.inks[cell];
            // In the wall's palette, a photograph is warmer where it is lighter.
            const auto tint = static_cast<std::uint8_t>(picture.isLogo ? 0.2F * 255 + 0.7F * sky.g : 0.3F * ink.tone);
            return Light{gains[ink.tone], tint, isPaint ? ink.hue : sky.b, isInk};
        });
        m_toPicture = glm::inverse(glm::mat3(m_plan.placement));
        return count;
    }

    void layWall(std::uint32_t count) {
        const glm::ivec2 size = Solid::nodesFor(m_plan.worldSize) - 1;
        const glm::vec2 cell = m_plan.worldSize / glm::vec2(size);
        const glm::mat3x2 placement{cell.x, 0, 0, cell.y, 0, 0};
        const Ground all = groundOf(size, placement, [](glm::ivec2) { return 255; });
        const float clearance = 3 * SOLID_SKIN + 0.75F * cell.y;
        const Ground free = groundOf(size, placement, [&](glm::ivec2 at) {
            return isClear((glm::vec2(at) + 0.5F) / glm::vec2(size), clearance) ? 255 : 0;
        });
        // A field that is penned in is denser, but hardly brighter.
        const float dimming = std::pow(free.area() / all.area(), 0.75F);
        const auto lightAt = [&](glm::ivec2 at, glm::u8vec4 sky) {
            const float gain = glm::mix(1.0F, static_cast<float>(sky.r) / SKY_GAINS, m_plan.nebula);
            return Light{gain * dimming * (1 - coverAt(all.placeOf(glm::vec2(at) + 0.5F))),
                         static_cast<std::uint8_t>(m_plan.nebula * static_cast<float>(sky.g)), sky.b};
        };
        lay(all, count, kWallSpread, lightAt);
        const float room = kWallSpread * free.spacingOf(count + m_blocked.size());
        spreadOver(free, m_blocked.size(), [&](glm::ivec2 at, std::size_t number) {
            const std::uint32_t entry = m_blocked[number];
            const glm::vec2 place = placeIn(free, at, entry);
            add(entry, place, room, lightAt(at, skyOver(m_sky, place, ~entry)));
        });
    }

    [[nodiscard]] bool isClear(glm::vec2 place, float clearance) const {
        return m_plan.solid == nullptr || m_plan.solid->distanceAt(place) > clearance;
    }

    [[nodiscard]] glm::vec2 placeIn(const Ground& ground, glm::ivec2 cell, std::uint32_t entry) const {
        return glm::clamp(ground.placeOf(glm::vec2(cell) + randomPoint(entry)) / m_plan.worldSize, 0.0F, 1.0F);
    }

    /// The share of the field's light that the picture takes. What lies behind it would tint it, and a logo needs clear
    /// space round it.
    [[nodiscard]] float coverAt(glm::vec2 place) const {
        if (m_roundInk) {
            const float distance = m_roundInk->distanceAt(place / m_plan.worldSize) / m_logoSide;
            return 1 - glm::smoothstep(kDarkMargin, kClearMargin, distance);
        }
        if (!m_toPicture) {
            return 0;
        }
        const Raster<Picture::Ink>& inks = m_plan.picture->inks;
        const glm::ivec2 at(glm::floor(*m_toPicture * glm::vec3(place, 1)));
        return at == glm::clamp(at, glm::ivec2(0), inks.size - 1) ? static_cast<float>(inks[at].opacity) / 255 : 0;
    }

    /// Later rounds of particles lie up to `spread` times the spacing of the homes from theirs.
    template <typename LightAt> void lay(const Ground& ground, std::uint32_t count, float spread, LightAt lightAt) {
        const float room = spread * ground.spacingOf(count);
        spreadOver(ground, count, [&](glm::ivec2 cell, std::size_t /*number*/) {
            const std::uint32_t entry = std::exchange(m_next, (m_next + kGoldenStep) % kHomes);
            if (const glm::vec2 place = placeIn(ground, cell, entry); isClear(place, 3 * SOLID_SKIN)) {
                add(entry, place, room, lightAt(cell, skyOver(m_sky, place, ~entry)));
            } else {
                m_blocked.push_back(entry);
            }
        });
    }

    void add(std::uint32_t entry, glm::vec2 place, float room, Light light) {
        const glm::vec2 toEdges = glm::min(place, 1.0F - place) * m_plan.worldSize;
        room = std::min({room, toEdges.x, toEdges.y, 255 * HOME_ROOM_UNIT});
        if (m_plan.solid != nullptr) {
            room = std::clamp((m_plan.solid->distanceAt(place) - 2 * SOLID_SKIN) / 2, 0.0F, room);
        }
        // What rounding takes from one home is given to its neighbour.
        m_owed += std::min(light.gain * USUAL_UNITS, float{MOST_UNITS});
        const std::uint32_t units = std::min<std::uint32_t>(static_cast<std::uint32_t>(m_owed), MOST_UNITS);
        m_owed -= static_cast<float>(units);

        m_table.x[entry] = place.x;
        m_table.y[entry] = place.y;
        m_table.light[entry] = units | (light.isInk ? INK_FLAG : 0U) | light.tint << 8U | light.hue << 16U |
                               static_cast<std::uint32_t>(room / HOME_ROOM_UNIT) << 24U;
    }

    const HomeTable::Plan& m_plan;
    const SkyTable& m_sky;
    HomeTable m_table;
    std::optional<glm::mat3> m_toPicture;
    std::optional<Solid> m_roundInk;
    float m_logoSide = 0;
    std::uint32_t m_next; ///< The entry that the next home along the curve goes to.
    std::vector<std::uint32_t> m_blocked;
    float m_owed = 0;
};

} // namespace

HomeTable HomeTable::planned(const Plan& plan, const SkyTable& sky) {
    return Planner(plan, sky).table();
}

HomeTable HomeTable::listed(std::span<const glm::vec2> places, const Solid* solid, const SkyTable& sky) {
    HomeTable table;
    resize(table, static_cast<std::uint32_t>(places.size()));
    for (std::uint32_t i = 0; i < table.count; ++i) {
        const glm::vec2 place = solid != nullptr ? solid->nearestFree(places[i]) : places[i];
        table.x[i] = place.x;
        table.y[i] = place.y;
        table.light[i] = 1U | skyOver(sky, place, i).b << 16U;
    }
    repeatFirstGroup(table);
    return table;
}

std::uint32_t parentsInTable(std::uint32_t count) {
    std::uint32_t before = 1;
    std::uint32_t last = 1;
    while (before + last <= std::min(count, kHomes)) {
        last += std::exchange(before, last);
    }
    // Whole rounds of the table, since a particle's home is that of the one a round before.
    return count == 0 ? 0 : count / last * last;
}

} // namespace gravwall
