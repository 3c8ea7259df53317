#pragma once

#include "app/core/settings/Key.h"
#include "engine/model/Edges.h"

#include <QLineF>

#include <array>

namespace gravwall::keys {

/// An edge mode as the operator meets it.
struct EdgeModeAbout {
    EdgeMode mode;
    const char* name;
    const char* explanation;
    bool usesRestitution = false;
    bool usesFriction = false;
    /// The mode's pictogram, in fractions of the picture: a particle falls onto a floor at that level, half way, and
    /// then follows this line.
    double floor = 0.78;
    QLineF track;
};

inline constexpr std::array kEdgeModes{
    EdgeModeAbout{.mode = EdgeMode::Sticky,
                  .name = "sticky",
                  .explanation = QT_TR_NOOP(
                      "Particles stop, slide along the edge and gather in the corners. A hand peels them off."),
                  .usesFriction = true,
                  .track = {0.5, 0.78, 1, 0.78}},
    EdgeModeAbout{.mode = EdgeMode::Bounce,
                  .name = "bounce",
                  .explanation = QT_TR_NOOP("Particles bounce back into the room."),
                  .usesRestitution = true,
                  .usesFriction = true,
                  .track = {0.5, 0.78, 1, 0.12}},
    EdgeModeAbout{.mode = EdgeMode::Wrap,
                  .name = "wrap",
                  .explanation = QT_TR_NOOP("Particles leave here and come in at the opposite side."),
                  .track = {0.5, -0.13, 1, 0.65}},
    EdgeModeAbout{.mode = EdgeMode::Open,
                  .name = "open",
                  .explanation = QT_TR_NOOP("Particles fly out of sight, and can be pulled back."),
                  .floor = 0.5,
                  .track = {0.5, 0.5, 1, 0.9}},
    EdgeModeAbout{.mode = EdgeMode::Respawn,
                  .name = "respawn",
                  .explanation = QT_TR_NOOP("Particles vanish here and start again, at rest, anywhere on the screen."),
                  .track = {0.85, 0.2, 0.85, 0.2}},
};

inline std::vector<Option<EdgeMode>> edgeModeOptions() {
    std::vector<Option<EdgeMode>> options(kEdgeModes.size());
    std::ranges::transform(kEdgeModes, options.begin(), [](const EdgeModeAbout& each) {
        return Option<EdgeMode>{each.mode, each.name};
    });
    return options;
}

struct EdgeKeys {
    QString side;
    Key<EdgeMode> mode;
    Key<double> restitution;
    Key<double> friction;
};

inline EdgeKeys edge(const QString& side, EdgeMode mode, double restitution) {
    return {.side = side,
            .mode = {{.key = "edges." + side + ".mode",
                      .page = Page::Edges,
                      .inPresets = InPresets::Always,
                      .changedBy = Role::ShowControl,
                      .label = QT_TR_NOOP("Mode"),
                      .help = QT_TR_NOOP("What happens to a particle that reaches this edge.")},
                     {.fallback = mode, .options = edgeModeOptions()}},
            .restitution = {{.key = "edges." + side + ".restitution",
                             .page = Page::Edges,
                             .inPresets = InPresets::Always,
                             .changedBy = Role::ShowControl,
                             .label = QT_TR_NOOP("Bounciness"),
                             .help = QT_TR_NOOP(
                                 "The share of its speed that a particle keeps in a bounce (its restitution).")},
                            {.fallback = restitution, .low = 0, .high = 1}},
            .friction = {{.key = "edges." + side + ".friction",
                          .page = Page::Edges,
                          .inPresets = InPresets::Always,
                          .changedBy = Role::ShowControl,
                          .label = QT_TR_NOOP("Friction"),
                          .help = QT_TR_NOOP("How much a hit slows sliding along a sticky or bouncing edge.")},
                         {.fallback = 0, .low = 0, .high = 2}}};
}

/// The keys of the four edges, indexed by Side.
inline const std::array<EdgeKeys, 4> kEdges{edge("left", EdgeMode::Sticky, 0.8), edge("right", EdgeMode::Sticky, 0.8),
                                            edge("top", EdgeMode::Bounce, 0.1), edge("bottom", EdgeMode::Sticky, 0.8)};

} // namespace gravwall::keys
