#pragma once

#include "app/core/settings/Key.h"
#include "app/core/settings/Normalize.h"
#include "app/core/settings/Stroke.h"
#include "engine/model/Edges.h"

namespace gravwall::keys {

/// What a picture or an obstacle shows, and where.
struct PlacedKeys {
    Key<QString> file;
    Key<QString> text;
    Key<QString> shows;
    Key<double> x;
    Key<double> y;
    Key<double> size;
};

inline PlacedKeys placed(const QString& section, Page page, const char* fileHelp, const char* textHelp) {
    const auto about = [&](const QString& name, InPresets inPresets, const char* label, const char* help) {
        return About{.key = section + name,
                     .page = page,
                     .inPresets = inPresets,
                     .namesPicture = name == ".file",
                     .label = label,
                     .help = help,
                     .hasTile = inPresets == InPresets::WithSubject};
    };
    return {
        .file = {about(".file", InPresets::Subject, QT_TR_NOOP("File"), fileHelp), {.fallback = "", .longest = 1000}},
        .text = {about(".text", InPresets::Subject, QT_TR_NOOP("Text"), textHelp),
                 {.fallback = "", .longest = 1000, .normalize = normalizeLines}},
        .shows = {about(".shows", InPresets::Never, QT_TR_NOOP("Shows"),
                        QT_TR_NOOP("Which is shown while there is both a file and a text. Choosing either sets this. "
                                   "On auto the later layer wins, and within one layer the file.")),
                  {.fallback = kAuto, .only = {kAuto, "file", "text"}}},
        .x = {about(".x", InPresets::WithSubject, QT_TR_NOOP("Across"),
                    QT_TR_NOOP("Where its centre is, from the left edge at 0 to the right edge at 1.")),
              {.fallback = 0.5, .low = 0, .high = 1}},
        .y = {about(".y", InPresets::WithSubject, QT_TR_NOOP("Down"),
                    QT_TR_NOOP("Where its centre is, from the top at 0 to the bottom at 1.")),
              {.fallback = 0.5, .low = 0, .high = 1}},
        .size = {
            about(".size", InPresets::WithSubject, QT_TR_NOOP("Size"),
                  QT_TR_NOOP(
                      "Its longer side, where 1 is the screen's shorter one. It is reduced where it would not fit.")),
            {.fallback = 0.6, .low = 0.01, .high = 10, .logarithmicFrom = 0.01}}};
}

inline const PlacedKeys kPicture =
    placed("picture", Page::Picture,
           QT_TR_NOOP("A PNG, JPEG, WebP or SVG that the particles make up, or a folder of them to show in turn."),
           QT_TR_NOOP("Words that the particles make up, on one line or several."));

inline const Key<double> kPictureShare{
    {.key = "picture.share",
     .page = Page::Picture,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Share"),
     .help = QT_TR_NOOP("How many of the particles make up the picture. The rest fill the wall.")},
    {.fallback = 0.7, .low = 0, .high = 1}};

inline const Key<bool> kPictureCutOut{
    {.key = "picture.cut_out",
     .page = Page::Picture,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Cut out"),
     .help = QT_TR_NOOP("A logo's plain ground is left out. Turn this off for a painting that loses its white.")},
    {.fallback = true}};

inline const Key<bool> kPictureOwnColours{
    {.key = "picture.own_colours",
     .page = Page::Picture,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Its own colours"),
     .help = QT_TR_NOOP("A logo or a photograph keeps its colours. Turn this off to show it in the palette's.")},
    {.fallback = true}};

inline const Key<double> kPictureTurnSeconds{
    {.key = "picture.turn_seconds",
     .page = Page::Picture,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Next picture after"),
     .help = QT_TR_NOOP("How long each picture of a folder is shown. It waits while somebody plays. When this is off, "
                        "the next comes only after play."),
     .unit = QT_TR_NOOP("s")},
    {.fallback = 0, .low = 5, .high = 86400, .logarithmicFrom = 5, .zeroIsOff = true}};

inline const PlacedKeys kObstacle =
    placed("obstacle", Page::Obstacle,
           QT_TR_NOOP("A picture or a built-in shape. What is opaque in it is solid, or else what is dark."),
           QT_TR_NOOP("Solid letters, on one line or several."));

inline const Key<bool> kObstacleInside{
    {.key = "obstacle.inside",
     .page = Page::Obstacle,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Container"),
     .help = QT_TR_NOOP("The shape holds the particles in, for a round table or a shaped screen.")},
    {.fallback = false}};

inline const Key<EdgeMode> kObstacleMode{
    {.key = "obstacle.mode",
     .page = Page::Obstacle,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Mode"),
     .help = QT_TR_NOOP("What happens to a particle that meets a solid, as at an edge.")},
    {.fallback = EdgeMode::Sticky,
     .options = {{EdgeMode::Sticky, "sticky"}, {EdgeMode::Bounce, "bounce"}, {EdgeMode::Respawn, "respawn"}}}};

inline const Key<double> kObstacleRestitution{
    {.key = "obstacle.restitution",
     .page = Page::Obstacle,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Bounciness"),
     .help = QT_TR_NOOP("The share of its speed that a particle keeps in a bounce (its restitution).")},
    {.fallback = 0.8, .low = 0, .high = 1}};

inline const Key<double> kObstacleFriction{{.key = "obstacle.friction",
                                            .page = Page::Obstacle,
                                            .inPresets = InPresets::WithSubject,
                                            .label = QT_TR_NOOP("Friction"),
                                            .help = QT_TR_NOOP("How much a hit slows sliding along a solid.")},
                                           {.fallback = 0, .low = 0, .high = 2}};

inline const Key<double> kObstacleFill{
    {.key = "obstacle.fill",
     .page = Page::Obstacle,
     .inPresets = InPresets::WithSubject,
     .label = QT_TR_NOOP("Fill"),
     .help = QT_TR_NOOP("How brightly the solids themselves are drawn. At 0 only the particles show where they are.")},
    {.fallback = 0.2, .low = 0, .high = 1}};

inline constexpr int kMostStrokes = 1000;

inline const Key<QStringList> kDrawing{
    {.key = "obstacle.drawing",
     .page = Page::Obstacle,
     .inPresets = InPresets::IfSet,
     .label = QT_TR_NOOP("Drawing"),
     .help = QT_TR_NOOP("Solids drawn and erased with a finger, over the file or the text."),
     .hasTile = false},
    {.fallback = {}, .most = kMostStrokes, .normalize = normalizeStroke}};

} // namespace gravwall::keys
