#pragma once

#include "app/core/settings/Key.h"
#include "app/core/settings/Normalize.h"

namespace gravwall {

enum class Corner { TopLeft, TopRight, BottomLeft, BottomRight };

enum class PanelNeed { Auto, Always, Never };

constexpr bool isOnRight(Corner corner) {
    return corner == Corner::TopRight || corner == Corner::BottomRight;
}

constexpr bool isAtBottom(Corner corner) {
    return corner == Corner::BottomLeft || corner == Corner::BottomRight;
}

} // namespace gravwall

namespace gravwall::keys {

inline const Key<double> kHandRadius{{.key = "touch.hand_radius",
                                      .page = Page::Touch,
                                      .label = QT_TR_NOOP("Hand size"),
                                      .help = QT_TR_NOOP("Fingers within this radius of one another pull as one hand."),
                                      .unit = QT_TR_NOOP("of the screen")},
                                     {.fallback = 0.08, .low = 0, .high = 0.5}};

inline const Key<double> kStuckSeconds{
    {.key = "touch.stuck_seconds",
     .page = Page::Touch,
     .label = QT_TR_NOOP("Stuck after"),
     .help = QT_TR_NOOP("A contact that lies still for this long stops pulling until it moves."),
     .unit = QT_TR_NOOP("s")},
    {.fallback = 60, .low = 5, .high = 86400, .logarithmicFrom = 5, .zeroIsOff = true}};

constexpr int kMostIgnoredZones = 32;

inline const Key<NumberRows> kIgnoredZones{
    {.key = "touch.ignore",
     .page = Page::Touch,
     .label = QT_TR_NOOP("Ignored zones"),
     .help =
         QT_TR_NOOP("Rectangles, in fractions of the wall, in which contacts do nothing to the field. The knock and "
                    "the panel still work there."),
     .sample = Sample::Places,
     .hasTile = false},
    {.most = kMostIgnoredZones,
     .columns = {{"x", QT_TR_NOOP("Left"), {.fallback = 0.45, .low = 0, .high = 1}},
                 {"y", QT_TR_NOOP("Top"), {.fallback = 0.45, .low = 0, .high = 1}},
                 {"width", QT_TR_NOOP("Width"), {.fallback = 0.1, .low = 0.001, .high = 1}},
                 {"height", QT_TR_NOOP("Height"), {.fallback = 0.1, .low = 0.001, .high = 1}}}}};

inline const Key<PanelNeed> kExpectPanel{
    {.key = "touch.expect_panel",
     .page = Page::Touch,
     .label = QT_TR_NOOP("Expect a panel"),
     .help =
         QT_TR_NOOP("Whether it is a fault to have no touch panel. Auto expects one if this wall has had one, or is "
                    "locked and has no TUIO."),
     .rare = true},
    {.fallback = PanelNeed::Auto,
     .options = {{PanelNeed::Auto, "auto"}, {PanelNeed::Always, "always"}, {PanelNeed::Never, "never"}}}};

inline const Key<bool> kLocked{
    {.key = "kiosk.locked",
     .page = Page::Touch,
     .label = QT_TR_NOOP("Lock-down"),
     .help = QT_TR_NOOP("No key or close request ends the wall, and the pointer is hidden. The knock still works."),
     .hasTile = false},
    {.fallback = false}};

inline const Key<Corner> kKnockCorner{{.key = "kiosk.knock_corner",
                                       .page = Page::Touch,
                                       .label = QT_TR_NOOP("Knock corner"),
                                       .help = QT_TR_NOOP("Where three taps and a hold open the settings."),
                                       .hasTile = false},
                                      {.fallback = Corner::BottomLeft,
                                       .options = {{Corner::TopLeft, "top-left"},
                                                   {Corner::TopRight, "top-right"},
                                                   {Corner::BottomLeft, "bottom-left"},
                                                   {Corner::BottomRight, "bottom-right"}}}};

inline const Key<bool> kTuioEnabled{
    {.key = "tuio.enabled",
     .page = Page::Touch,
     .onTrialWhile = &kTuioEnabled,
     .label = QT_TR_NOOP("Tracker (TUIO)"),
     .help = QT_TR_NOOP("Takes touches from an infrared frame or a camera tracker that sends TUIO 1.1 or 2.0.")},
    {.fallback = false}};

inline const Key<QList<int>> kTuioPorts{
    {.key = "tuio.port",
     .page = Page::Touch,
     .onTrialWhile = &kTuioEnabled,
     .label = QT_TR_NOOP("TUIO port"),
     .help = QT_TR_NOOP("The UDP port that the tracker sends to, or several for several trackers."),
     .rare = true},
    {.fallback = 3333.0,
     .low = 1,
     .high = 65535,
     .fits = [](const QList<int>& ports) { return !ports.isEmpty() && ports.size() <= 16; },
     .form = "a port, or a list of up to 16 like [3333, 3334]"}};

inline const Key<QString> kTuioAddress{
    {.key = "tuio.address",
     .page = Page::Touch,
     .onTrialWhile = &kTuioEnabled,
     .label = QT_TR_NOOP("TUIO address"),
     .help = QT_TR_NOOP("Where to listen. With 0.0.0.0, anyone on the network can touch the wall and knock."),
     .rare = true},
    {.fallback = "127.0.0.1", .normalize = normalizeAddress}};

inline const Key<double> kTuioTimeout{
    {.key = "tuio.timeout_seconds",
     .page = Page::Touch,
     .label = QT_TR_NOOP("TUIO timeout"),
     .help =
         QT_TR_NOOP("A tracker that is silent for this long loses its contacts, until it lists them again. Raise it "
                    "for one that sends nothing while a hand lies still."),
     .unit = QT_TR_NOOP("s"),
     .rare = true},
    {.fallback = 3, .low = 0.5, .high = 3600, .logarithmicFrom = 0.5}};

inline const Key<double> kTuioNoise{
    {.key = "tuio.noise_seconds",
     .page = Page::Touch,
     .label = QT_TR_NOOP("TUIO noise"),
     .help = QT_TR_NOOP("A tracker's contact counts only once it has lasted this long. Raise it for a slow lidar, and "
                        "use 0 for a clean infrared frame."),
     .unit = QT_TR_NOOP("s"),
     .rare = true},
    {.fallback = 0.07, .low = 0, .high = 0.25}};

} // namespace gravwall::keys
