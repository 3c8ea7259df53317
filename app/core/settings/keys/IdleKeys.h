#pragma once

#include "app/core/settings/Key.h"

namespace gravwall::keys {

inline const Key<bool> kAttract{
    {.key = "idle.attract",
     .page = Page::Idle,
     .inPresets = InPresets::OnRequest,
     .label = QT_TR_NOOP("Play alone"),
     .help = QT_TR_NOOP("Unseen hands play while nobody is there. They stop at the first touch.")},
    {.fallback = false}};

inline const Key<double> kAttractSeconds{{.key = "idle.attract_seconds",
                                          .page = Page::Idle,
                                          .inPresets = InPresets::OnRequest,
                                          .label = QT_TR_NOOP("Play after"),
                                          .help = QT_TR_NOOP("How long the wall waits before it plays alone."),
                                          .unit = QT_TR_NOOP("s")},
                                         {.fallback = 60, .low = 1, .high = 86400, .logarithmicFrom = 1}};

inline const Key<QString> kInvitation{
    {.key = "idle.invitation",
     .page = Page::Idle,
     .inPresets = InPresets::OnRequest,
     .label = QT_TR_NOOP("Invitation"),
     .help = QT_TR_NOOP("Words that ask visitors to touch, with a line for each language. They show during Play alone, "
                        "or from the time that Invite after gives.")},
    {.fallback = "", .longest = 1000}};

inline const Key<double> kInvitationSeconds{
    {.key = "idle.invitation_seconds",
     .page = Page::Idle,
     .inPresets = InPresets::OnRequest,
     .label = QT_TR_NOOP("Invite after"),
     .help = QT_TR_NOOP("How long the wall waits before it shows the invitation, even without Play alone."),
     .unit = QT_TR_NOOP("s")},
    {.fallback = 0, .low = 1, .high = 86400, .logarithmicFrom = 1, .zeroIsOff = true}};

inline const Key<bool> kRefill{{.key = "idle.refill",
                                .page = Page::Idle,
                                .inPresets = InPresets::OnRequest,
                                .label = QT_TR_NOOP("Refill"),
                                .help = QT_TR_NOOP("The particles drift into a new sky, or back to the picture, "
                                                   "while nobody is there. A tall wall needs this.")},
                               {.fallback = true}};

inline const Key<double> kRefillSeconds{{.key = "idle.refill_seconds",
                                         .page = Page::Idle,
                                         .inPresets = InPresets::OnRequest,
                                         .label = QT_TR_NOOP("Refill after"),
                                         .help = QT_TR_NOOP("How long the wall waits before it refills."),
                                         .unit = QT_TR_NOOP("s")},
                                        {.fallback = 15, .low = 1, .high = 86400, .logarithmicFrom = 1}};

inline const Key<double> kWallShare{
    {.key = "idle.wall_share",
     .page = Page::Idle,
     .inPresets = InPresets::OnRequest,
     .label = QT_TR_NOOP("Left on the walls"),
     .help = QT_TR_NOOP("The share of the particles on the walls that a refill leaves there, for the next visitor to "
                        "peel off. An upright screen leaves less, and a picture none."),
     .rare = true},
    {.fallback = 0.35, .low = 0, .high = 0.5}};

inline const Key<double> kDimSeconds{
    {.key = "idle.dim_seconds",
     .page = Page::Idle,
     .inPresets = InPresets::OnRequest,
     .label = QT_TR_NOOP("Dim after"),
     .help = QT_TR_NOOP("When the idle picture dims and starts to drift, against burn-in."),
     .unit = QT_TR_NOOP("s")},
    {.fallback = 600, .low = 1, .high = 86400, .logarithmicFrom = 1, .zeroIsOff = true}};

} // namespace gravwall::keys
