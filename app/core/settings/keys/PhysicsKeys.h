#pragma once

#include "app/core/settings/Key.h"
#include "engine/model/Physics.h"

namespace gravwall::keys {

inline const Key<double> kStrength{
    {.key = "gravity.strength",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Pull"),
     .help = QT_TR_NOOP("How hard each hand pulls (its strength). Below zero it pushes away.")},
    {.fallback = 0.12, .low = -5, .high = 5, .logarithmicFrom = 0.02}};

inline const Key<double> kFalloff{
    {.key = "gravity.falloff",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Fade with distance"),
     .help = QT_TR_NOOP(
         "How fast the pull fades (its falloff). 2 is Newton's law, and the fastest; lower reaches further."),
     .rare = true},
    {.fallback = 2, .low = 0, .high = 3}};

inline const Key<double> kSoftening{
    {.key = "gravity.softening",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Soft centre"),
     .help = QT_TR_NOOP("The radius within which a hand's pull levels off (its softening)."),
     .unit = QT_TR_NOOP("of the screen"),
     .rare = true},
    {.fallback = 0.05, .low = 0.005, .high = 0.5, .logarithmicFrom = 0.005}};

inline const Key<double> kVariety{
    {.key = "gravity.variety",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Variety"),
     .help = QT_TR_NOOP("How much the pull differs from particle to particle. It unfolds piles into ribbons."),
     .rare = true},
    {.fallback = 0.1, .low = 0, .high = 0.5}};

inline const Key<double> kSwirl{
    {.key = "gravity.swirl",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Swirl"),
     .help = QT_TR_NOOP("Turns the field around each hand, so that it keeps circling: clockwise above zero.")},
    {.fallback = 0, .low = -1, .high = 1, .logarithmicFrom = 0.02}};

inline const Key<double> kSwallow{
    {.key = "gravity.swallow",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Swallow"),
     .help =
         QT_TR_NOOP("A particle that comes this close to a hand starts again at home, so the field flows for ever."),
     .unit = QT_TR_NOOP("of the screen"),
     .rare = true},
    {.fallback = 0, .low = 0, .high = 0.5, .logarithmicFrom = 0.01}};

inline const Key<NumberRows> kSuns{
    {.key = "gravity.suns",
     .page = Page::Physics,
     .inPresets = InPresets::Always,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Suns"),
     .help =
         QT_TR_NOOP("Fixed masses that the particles orbit. Each has a place in fractions of the wall, and a strength "
                    "from 0.001 to 5 in the units of Pull."),
     .sample = Sample::Places,
     .hasTile = false},
    {.most = kMaxSuns,
     .columns = {
         {"x", QT_TR_NOOP("Across"), {.fallback = 0.5, .low = 0, .high = 1}},
         {"y", QT_TR_NOOP("Down"), {.fallback = 0.5, .low = 0, .high = 1}},
         {"strength", QT_TR_NOOP("Strength"), {.fallback = 0.02, .low = 0.001, .high = 5, .logarithmicFrom = 0.001}}}}};

inline const Key<double> kDrag{{.key = "motion.drag",
                                .page = Page::Physics,
                                .inPresets = InPresets::Always,
                                .changedBy = Role::ShowControl,
                                .label = QT_TR_NOOP("Slowing"),
                                .help = QT_TR_NOOP("How quickly particles lose their speed (their drag)."),
                                .unit = QT_TR_NOOP("per second")},
                               {.fallback = 0.25, .low = 0, .high = 10, .logarithmicFrom = 0.05}};

inline const Key<double> kMaxSpeed{{.key = "motion.max_speed",
                                    .page = Page::Physics,
                                    .inPresets = InPresets::Always,
                                    .changedBy = Role::ShowControl,
                                    .label = QT_TR_NOOP("Speed limit"),
                                    .help = QT_TR_NOOP("No particle moves faster than this."),
                                    .unit = QT_TR_NOOP("screens/s"),
                                    .rare = true},
                                   {.fallback = 8, .low = 0.1, .high = 50, .logarithmicFrom = 0.1}};

} // namespace gravwall::keys
