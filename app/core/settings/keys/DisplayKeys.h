#pragma once

#include "app/core/settings/Slices.h"

#include <cstdint>

namespace gravwall {

enum class EngineChoice { Auto, Gpu, Cpu };

} // namespace gravwall

namespace gravwall::keys {

inline const Key<OrAuto<std::uint32_t>> kParticleCount{
    {.key = "particles.count",
     .page = Page::Display,
     .label = QT_TR_NOOP("Particles"),
     .help = QT_TR_NOOP("Auto takes as many as this machine draws smoothly. Each needs 16 bytes.")},
    {.low = 1, .high = 4e9, .logarithmicFrom = 10000}};

inline const Key<std::uint32_t> kSeed{
    {.key = "particles.seed",
     .page = Page::Display,
     .label = QT_TR_NOOP("Pattern"),
     .help = QT_TR_NOOP("Chooses where the particles start, and the forms of the clouds (the seed)."),
     .hasSlider = false,
     .rare = true},
    {.fallback = 1, .low = 0, .high = 4294967295.0, .logarithmicFrom = 1}};

inline const Key<EngineChoice> kEngine{
    {.key = "engine.backend",
     .page = Page::Display,
     .needsRestart = true,
     .label = QT_TR_NOOP("Engine"),
     .help = QT_TR_NOOP("What moves and draws the particles. Auto takes the GPU if there is one that can, and "
                        "otherwise the CPU. A change takes effect at the next start."),
     .rare = true},
    {.fallback = EngineChoice::Auto,
     .options = {{EngineChoice::Auto, "auto"},
                 {EngineChoice::Gpu, "gpu", QT_TR_NOOP("GPU")},
                 {EngineChoice::Cpu, "cpu", QT_TR_NOOP("CPU")}}}};

inline const Key<OrAuto<float>> kRenderScale{
    {.key = "display.render_scale",
     .page = Page::Display,
     .label = QT_TR_NOOP("Sharpness"),
     .help = QT_TR_NOOP("The share of the screen's resolution that is drawn (the render scale). Auto lowers it when "
                        "pixels are the cost."),
     .rare = true},
    {.low = 0.1, .high = 1}};

inline const Key<int> kRotation{
    {.key = "display.rotation",
     .page = Page::Display,
     .label = QT_TR_NOOP("Rotation"),
     .help = QT_TR_NOOP("Turns picture, edges and touch clockwise, for a screen that hangs on its side."),
     .unit = QT_TR_NOOP("degrees")},
    {.fallback = 0, .low = 0, .high = 270, .only = {"0", "90", "180", "270"}}};

inline const Key<QString> kScreen{
    {.key = "display.screen",
     .page = Page::Display,
     .alwaysOnTrial = true,
     .label = QT_TR_NOOP("Screen"),
     .help = QT_TR_NOOP(
         "The screen that shows the wall, by its name; or span, for all as one field. Empty is the main screen."),
     .sample = Sample::Screens},
    {.fallback = ""}};

inline const Key<QList<int>> kArea{
    {.key = "display.area",
     .page = Page::Display,
     .alwaysOnTrial = true,
     .label = QT_TR_NOOP("LED wall area"),
     .help =
         QT_TR_NOOP("The part of the screen that an LED wall shows: x, y, width, height, in pixels from the top left "
                    "before any rotation. The rest is black. Empty is all of it."),
     .rare = true},
    {.fallback = QVariantList(),
     .low = 0,
     .high = 65535,
     .fits =
         [](const QList<int>& area) {
             return area.isEmpty() || (area.size() == 4 && std::min(area[2], area[3]) >= kShortestCanvasSide);
         },
     .form = "[x, y, width, height] in pixels, with sides of 16 or more; or [] for all"}};

inline const Key<Slices> kSlices{
    {.key = "display.slices",
     .page = Page::Display,
     .alwaysOnTrial = true,
     .label = QT_TR_NOOP("Slices"),
     .help = QT_TR_NOOP("For blended projectors or a folded LED ribbon. Each copies a rectangle of one canvas to a "
                        "place on the screen, in pixels before any rotation. The rest is black."),
     .hasTile = false},
    {}};

} // namespace gravwall::keys
