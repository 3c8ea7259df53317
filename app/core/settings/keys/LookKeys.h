#pragma once

#include "app/core/settings/Key.h"
#include "app/core/settings/Normalize.h"
#include "engine/model/Frame.h"

namespace gravwall::keys {

inline QStringList paletteNames() {
    QStringList names;
    for (const NamedPalette& palette : builtInPalettes()) {
        names.append(QString::fromStdString(std::string(palette.name)));
    }
    return names << "custom";
}

inline const Key<QString> kPalette{
    {.key = "look.palette",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Palette"),
     .help = QT_TR_NOOP("The colours of the sky and of the hands. By speed, they run from rest to full speed."),
     .sample = Sample::Palettes,
     .hasTile = false},
    {.fallback = "nebula", .only = paletteNames()}};

inline const Key<QStringList> kOwnColours{
    {.key = "look.colours",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Own colours"),
     .help = QT_TR_NOOP("The colours of the custom palette, in order, each like #ff8800."),
     .sample = Sample::OwnColours,
     .hasTile = false},
    {.fallback = {"#3d6bff", "#ffffff", "#ffb340"}, .fewest = 1, .most = 16, .normalize = normalizeColour}};

inline const Key<ColourBy> kColourBy{
    {.key = "look.colour_by",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Colour by"),
     .help = QT_TR_NOOP("By hand, each hand has a colour, and gives it to what it catches. By home, a particle keeps "
                        "the colour of the place that it came from, so stirring marbles the wall.")},
    {.fallback = ColourBy::Hand,
     .options = {{ColourBy::Hand, "hand"}, {ColourBy::Speed, "speed"}, {ColourBy::Home, "home"}}}};

inline const Key<double> kBrightness{{.key = "look.brightness",
                                      .page = Page::Look,
                                      .inPresets = InPresets::WhereNamed,
                                      .changedBy = Role::ShowControl,
                                      .label = QT_TR_NOOP("Brightness"),
                                      .help = QT_TR_NOOP("How much light the particles give.")},
                                     {.fallback = 1, .low = 0.1, .high = 10, .logarithmicFrom = 0.1}};

inline const Key<double> kSpeedRange{
    {.key = "look.speed_range",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Speed of last colour"),
     .help = QT_TR_NOOP("The speed that gets the palette's last colour (its speed range)."),
     .unit = QT_TR_NOOP("screens/s"),
     .rare = true},
    {.fallback = 2.2, .low = 0.1, .high = 20, .logarithmicFrom = 0.1}};

inline const Key<double> kTrails{{.key = "look.trails",
                                  .page = Page::Look,
                                  .inPresets = InPresets::WhereNamed,
                                  .changedBy = Role::ShowControl,
                                  .label = QT_TR_NOOP("Trails"),
                                  .help = QT_TR_NOOP("How long light lingers. 0 turns trails off."),
                                  .unit = QT_TR_NOOP("s")},
                                 {.fallback = 0.16, .low = 0, .high = 3, .logarithmicFrom = 0.05}};

inline const Key<double> kGlow{{.key = "look.glow",
                                .page = Page::Look,
                                .inPresets = InPresets::WhereNamed,
                                .changedBy = Role::ShowControl,
                                .label = QT_TR_NOOP("Glow"),
                                .help = QT_TR_NOOP("Soft light around dense places.")},
                               {.fallback = 1, .low = 0, .high = 3}};

inline const Key<double> kSmooth{
    {.key = "look.smooth",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Smoothing"),
     .help = QT_TR_NOOP("Draws fast particles as streaks and sparse ones as mist. 0 draws plain dots."),
     .rare = true},
    {.fallback = 1, .low = 0, .high = 1}};

inline const Key<double> kNebula{
    {.key = "look.nebula",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Clouds"),
     .help = QT_TR_NOOP(
         "Lights the resting field as a nebula of clouds and dust. 0 lights it evenly. It needs Smoothing.")},
    {.fallback = 1, .low = 0, .high = 1}};

inline const Key<SkyForm> kSky{
    {.key = "look.sky",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Sky"),
     .help = QT_TR_NOOP("What the resting field shows: clouds of gas, panes of glass, or curtains of rays."),
     .rare = true},
    {.fallback = SkyForm::Nebula,
     .options = {{SkyForm::Nebula, "nebula"}, {SkyForm::Panes, "panes"}, {SkyForm::Curtains, "curtains"}}}};

inline const Key<double> kAurora{
    {.key = "look.aurora",
     .page = Page::Look,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Edge curtains"),
     .help = QT_TR_NOOP("Curtains of light (the aurora) above the particles that lie on the walls.")},
    {.fallback = 1, .low = 0, .high = 3}};

inline const Key<double> kHalo{{.key = "look.halo",
                                .page = Page::Look,
                                .inPresets = InPresets::WhereNamed,
                                .changedBy = Role::ShowControl,
                                .label = QT_TR_NOOP("Halo"),
                                .help = QT_TR_NOOP("Soft light under each hand, even where no particle is near."),
                                .rare = true},
                               {.fallback = 1, .low = 0, .high = 3}};

inline const Key<bool> kFlashGuard{{.key = "look.flash_guard",
                                    .page = Page::Look,
                                    .label = QT_TR_NOOP("Flash guard"),
                                    .help = QT_TR_NOOP("Steadies flicker and makes changes glide, for visitors "
                                                       "who are sensitive to flashes. No preset changes it."),
                                    .rare = true},
                                   {.fallback = true}};

} // namespace gravwall::keys
