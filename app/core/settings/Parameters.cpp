#include "app/core/settings/Parameters.h"

#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/GestureKeys.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/core/settings/keys/SceneryKeys.h"

#include <QColor>

namespace gravwall {

FrameInput frameInputFrom(const Settings& settings) {
    FrameInput input;
    Physics& physics = input.physics;
    physics.strength = settings[keys::kStrength];
    physics.falloff = settings[keys::kFalloff];
    physics.softening = settings[keys::kSoftening];
    physics.variety = settings[keys::kVariety];
    physics.swirl = settings[keys::kSwirl];
    physics.swallow = settings[keys::kSwallow];
    physics.drag = settings[keys::kDrag];
    physics.maxSpeed = settings[keys::kMaxSpeed];
    for (const QList<double>& sun : settings[keys::kSuns]) {
        physics.suns.push_back({{sun[0], sun[1]}, sun[2]});
    }
    for (const Side side : {Left, Right, Top, Bottom}) {
        const keys::EdgeKeys& edge = keys::kEdges.at(side);
        physics.edges.at(side) = {settings[edge.mode], settings[edge.restitution], settings[edge.friction]};
    }
    physics.solid = {settings[keys::kObstacleMode], settings[keys::kObstacleRestitution],
                     settings[keys::kObstacleFriction]};

    const auto amount = [&](const Key<double>& key) { return static_cast<float>(settings[key]); };
    input.look = {.palette = paletteFrom(settings, settings[keys::kPalette]),
                  .colourBy = settings[keys::kColourBy],
                  .sky = settings[keys::kSky],
                  .brightness = amount(keys::kBrightness),
                  .speedRange = amount(keys::kSpeedRange),
                  .trails = amount(keys::kTrails),
                  .glow = amount(keys::kGlow),
                  .smooth = amount(keys::kSmooth),
                  .aurora = amount(keys::kAurora),
                  .halo = amount(keys::kHalo),
                  .nebula = amount(keys::kNebula),
                  .flashGuard = settings[keys::kFlashGuard],
                  .solidFill = amount(keys::kObstacleFill)};
    input.wallShare = amount(keys::kWallShare);
    input.seed = settings[keys::kSeed];
    return input;
}

Gestures::Rules gestureRulesFrom(const Settings& settings) {
    const auto amount = [&](const Key<double>& key) { return static_cast<float>(settings[key]); };
    return {.flareSeconds = amount(keys::kFlareSeconds),
            .flareStrength = amount(keys::kFlareStrength),
            .slapStrength = amount(keys::kSlapStrength),
            .flickStrength = amount(keys::kFlickStrength)};
}

Palette paletteFrom(const Settings& settings, const QString& name) {
    for (const NamedPalette& palette : builtInPalettes()) {
        if (palette.name == name.toStdString()) {
            return palette.colours;
        }
    }
    Palette own;
    for (const QString& colour : settings[keys::kOwnColours]) {
        own.push_back(colour.mid(1).toUInt(nullptr, 16));
    }
    return own;
}

QStringList coloursOf(const Settings& settings, const QString& palette, int count) {
    const Palette colours = paletteFrom(settings, palette);
    QStringList names;
    for (int i = 0; i < count; ++i) {
        const glm::vec3 colour =
            paletteColour(colours, static_cast<float>(i) / static_cast<float>(std::max(count - 1, 1)));
        names.append(QColor::fromRgbF(colour.r, colour.g, colour.b).name());
    }
    return names;
}

OpeningHours openingHoursFrom(const Settings& settings) {
    if (!settings[keys::kHoursEnabled]) {
        return {};
    }
    QStringList days;
    for (const Key<QString>& day : keys::kWeekdays) {
        days.append(settings[day]);
    }
    return {days, settings[keys::kExceptions], settings[keys::kClosedDates]};
}

} // namespace gravwall
