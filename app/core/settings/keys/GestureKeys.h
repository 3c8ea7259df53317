#pragma once

#include "app/core/settings/keys/PhysicsKeys.h" // So that those always come first on the page.

namespace gravwall::keys {

inline const Key<double> kFlareSeconds{
    {.key = "touch.flare_seconds",
     .page = Page::Physics,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Flare after"),
     .help = QT_TR_NOOP("A hand that stays this long throws its catch across the wall, and gathers anew."),
     .unit = QT_TR_NOOP("s"),
     .rare = true},
    {.fallback = 6, .low = 2, .high = 120, .logarithmicFrom = 2, .zeroIsOff = true}};

inline const Key<double> kFlareStrength{{.key = "touch.flare_strength",
                                         .page = Page::Physics,
                                         .inPresets = InPresets::WhereNamed,
                                         .changedBy = Role::ShowControl,
                                         .label = QT_TR_NOOP("Flare"),
                                         .help = QT_TR_NOOP("How hard a flare throws. 0 turns flares off.")},
                                        {.fallback = 1, .low = 0, .high = 3}};

inline const Key<double> kSlapStrength{
    {.key = "touch.slap_strength",
     .page = Page::Physics,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Slap"),
     .help = QT_TR_NOOP("How far the ripple of a slap or a tap goes. 0 turns ripples off.")},
    {.fallback = 1, .low = 0, .high = 3}};

inline const Key<double> kFlickStrength{
    {.key = "touch.flick_strength",
     .page = Page::Physics,
     .inPresets = InPresets::WhereNamed,
     .changedBy = Role::ShowControl,
     .label = QT_TR_NOOP("Flick"),
     .help = QT_TR_NOOP("How hard a hand that lifts in mid-stroke throws its catch that way. 0 turns flicks off.")},
    {.fallback = 1, .low = 0, .high = 3}};

} // namespace gravwall::keys
