#pragma once

#include "engine/model/Bays.h"
#include "engine/model/Layout.h"
#include "engine/model/Palette.h"
#include "engine/model/Physics.h"
#include "engine/model/Scenery.h"
#include "engine/model/Sky.h"
#include "engine/model/Timing.h"

#include <optional>
#include <string>
#include <vector>

namespace gravwall {

enum class ColourBy { Speed, Home, Hand };

/// How the field is drawn. An effect at 0 is off and costs nothing.
struct Look {
    Palette palette{0xffffff};
    ColourBy colourBy = ColourBy::Speed;
    SkyForm sky = SkyForm::Nebula;
    float brightness = 1;
    float speedRange = 2.5F; ///< The speed that gets the palette's last colour.
    float trails = 0;        ///< Seconds in which light fades to a twentieth.
    float glow = 0;
    float smooth = 0;
    float aurora = 0;
    float halo = 0;
    float nebula = 0;
    bool flashGuard = false;
    float solidFill = 0;
    // The engine sets these two.
    bool hasSolid = false;
    bool hasSuns = false;

    [[nodiscard]] Palette shownPalette() const {
        const Palette steady = flashGuard ? withoutStripes(palette) : palette;
        return colourBy == ColourBy::Hand ? withRoomForHands(steady) : steady;
    }
    /// Plain dots are all alike.
    [[nodiscard]] float shownNebula() const { return nebula * smooth; }
    [[nodiscard]] bool addsLight() const {
        return glow > 0 || aurora > 0 || halo > 0 || hasSuns || (hasSolid && solidFill > 0);
    }
    [[nodiscard]] bool needsRegions() const { return glow > 0 || flashGuard || (hasSolid && aurora > 0); }
    [[nodiscard]] bool needsBlocks() const { return needsRegions() || smooth > 0; }
    [[nodiscard]] bool needsSoftLight() const { return needsBlocks() || addsLight(); }
    /// Whether light is carried from one frame to the next. Sparks are drawn into that light too.
    [[nodiscard]] bool keepsTrails() const { return trails > 0 || smooth > 0 || flashGuard; }

    /// The flash guard is no effect, and stays.
    void dropEffects() { trails = glow = smooth = aurora = halo = 0; }
};

/// A ring of soft light, in short sides.
struct Halo {
    glm::vec2 centre{};
    float radius = 0;
    float light = 0;
    float hue = 0;
};

/// A place where particles take a hand's hue, in short sides.
struct Dye {
    glm::vec2 centre{};
    float reach = 0;
    float hue = 0;
};

/// What gestures do in one frame. Only as many of each count as shaders/layout.h has room for.
struct Bursts {
    std::vector<layout::Ripple> ripples;
    std::vector<layout::Grip> grips;
    std::vector<Halo> halos;
    std::vector<Dye> dyes; ///< Besides that of each hand.

    [[nodiscard]] bool moveParticles() const { return !ripples.empty() || !grips.empty(); }
};

/// Everything that the engine needs for one frame.
struct FrameInput {
    double elapsed = 0;
    Physics physics;
    Look look;
    std::vector<Hand> hands; ///< The first kMaxHands pull.
    Bursts bursts;
    Scenery scenery;
    glm::vec2 worldSize{1, 1};
    int quarterTurns = 0;        ///< Clockwise, from the wall as the visitor sees it to this frame.
    glm::ivec2 resolution{1, 1}; ///< The pixels drawn, which are then stretched over the target.
    std::uint32_t particleCount = 1;
    std::uint32_t seed = 0;
    std::uint32_t scatterSerial = 0; ///< Any change spreads the field afresh.
    bool refill = false;             ///< Steers every particle back to where it started,
    float wallShare = 0;             ///< but for this share of those that lie on a wall.
    /// The share of an earlier picture that is laid over this one. Whenever the share does not fall, a new dissolve
    /// begins, from the picture of the frame before.
    float dissolve = 0;

    [[nodiscard]] std::uint32_t sparkCount() const { return SPARKS * Bays(worldSize).count(); }
    /// Null unless a picture shows in its own colours beside the palette.
    [[nodiscard]] const Tint* tint() const {
        return scenery.homes && scenery.homes->tint ? &*scenery.homes->tint : nullptr;
    }
    /// Whether a particle's home has a say in its light. By hand, it picks the shade, but not of plain dots.
    [[nodiscard]] bool showsSky() const {
        return scenery.homes || look.shownNebula() > 0 || look.colourBy == ColourBy::Home ||
               (look.colourBy == ColourBy::Hand && look.smooth > 0);
    }
};

struct FrameReport {
    std::uint32_t requestedCount = 0;
    std::uint32_t particleCount = 0;
    std::optional<Timing> timing; ///< Of a recent frame; not every frame is timed.
    std::string shortage;         ///< Why particleCount is less than was asked for; empty if it is not.
};

} // namespace gravwall
