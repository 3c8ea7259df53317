#pragma once

#include "app/core/settings/Presets.h"
#include "app/core/settings/SettingsTable.h"
#include "app/core/settings/Slider.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/Director.h"
#include "tests/support/FlashMeter.h"
#include "tests/support/Rig.h"
#include "tests/support/Scratch.h"

#include <QPainter>

#include <random>

namespace gravwall::testing {

/// A director and a real engine, on a clock that moves by a sixtieth of a second with each frame.
class LiveWall {
public:
    explicit LiveWall(QSize size) : m_size(size), m_rig({}, {size.width(), size.height()}, 1) {}

    /// Returns the screen: the picture as qml/Main.qml places and dims it.
    QImage nextFrame() {
        time.pass(1.0 / 60);
        director.tick();
        QImage screen(m_size, QImage::Format_RGBX8888);
        screen.fill(Qt::black);
        if (director.dark()) {
            return screen;
        }
        const QList<int> part = director.shownSettings()[keys::kArea];
        const QRect area = part.isEmpty() ? screen.rect() : QRect(part[0], part[1], part[2], part[3]);
        m_rig.input = director.nextFrame({area.width(), area.height()});
        m_rig.run();
        const glm::ivec2 drift = glm::round(director.idle().drift * static_cast<float>(area.height()));
        QPainter painter(&screen);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(director.light());
        const QPointF growth = QPointF(area.width(), area.height()) * (std::hypot(drift.x, drift.y) / area.height());
        const QMarginsF margins(growth.x(), growth.y(), growth.x(), growth.y());
        painter.setClipRect(area);
        painter.drawImage(QRectF(area).translated(drift.x, drift.y) + margins, m_rig.picture());
        painter.end();
        return screen;
    }

    FakeTime time;
    Director director{time.clock(), {.particleMemory = 1U << 30U, .cpuEngine = true}};

private:
    QSize m_size;
    Rig m_rig;
};

/// What the doors ask for at one moment.
struct Wish {
    Settings settings;
    bool asleep = false;
    bool scatters = false; ///< Whenever it changes.
};

/// One thing that a door can change back and forth, from level 0 to level 1.
struct Swing {
    QString name;
    std::function<void(Wish& wish, double level)> set;
    QStringList context{}; ///< The KEY=VALUE that it needs in order to show.
    bool isFader = false;  ///< Or else it has no levels in between.

    static Swing between(const Setting& row, const QVariant& low, const QVariant& high) {
        const QMap<Page, QStringList> contexts{
            {Page::Picture, {row.key == "picture.text" ? "picture.size=1.5" : "picture.file=sunset"}},
            {Page::Obstacle, {row.key == "obstacle.text" ? "obstacle.fill=1" : "obstacle.file=star"}},
            {Page::Idle, {"idle.attract=true", "idle.refill=true", "idle.dim_seconds=1"}},
            {Page::Hours, {"hours.enabled=true", "hours.wake_minutes=0.1"}}};
        const bool isFader = row.kind == Setting::Kind::Number && row.changedBy == Role::ShowControl;
        const auto set = [=, &row](Wish& wish, double level) {
            const QVariant value = level == 0 ? low : level == 1 ? high : Slider(row).valueAt(level);
            wish.settings.live.insert(row.key, row.validated(value));
        };
        const bool isOwnColours = row.sample == Sample::OwnColours;
        return {row.key, set, isOwnColours ? QStringList{"look.palette=custom"} : contexts.value(row.page), isFader};
    }

    /// The two values of a setting that lie furthest apart. A text or a list needs an example. Throws if one that
    /// concerns the picture has none.
    static std::optional<Swing> of(const Setting& row) {
        const QMap<QString, QVariantList> examples{
            {"look.colours", {QStringList{"red"}, QStringList{"white", "black", "cyan"}}},
            {"picture.file", {"", "sunset"}},
            {"picture.text", {"", "WW"}},
            {"obstacle.file", {"", "square"}},
            {"obstacle.text", {"", "WW"}},
            {"obstacle.drawing", {QStringList(), QStringList{"draw 0.3 0.2 0.5 0.8 0.5"}}},
            {"gravity.suns", {QVariantList(), QVariantList{QVariant(QVariantList{0.5, 0.5, 5.0})}}},
            {"particles.count", {1.0, 100000.0}},
            {"display.rotation", {0.0, 90.0}},
            {"display.area", {QVariantList(), QVariantList{8.0, 8.0, 40.0, 40.0}}},
            {"hours.monday", {"closed", "09:00-18:00"}},
            {"hours.closed_dates", {QStringList(), QStringList{"2027-03-01"}}}};
        if (examples.contains(row.key)) {
            return between(row, examples[row.key][0], examples[row.key][1]);
        }
        switch (row.kind) {
        case Setting::Kind::Number:
        case Setting::Kind::Integer: return between(row, row.range.zeroIsOff ? 0 : row.range.low, row.range.high);
        case Setting::Kind::Switch: return between(row, false, true);
        case Setting::Kind::Choice: return between(row, row.choices.front(), row.choices.back());
        default: break;
        }
        if (row.page < Page::Idle) {
            throw std::logic_error("the walk of changes needs two examples of " + row.key.toStdString());
        }
        return std::nullopt;
    }

    /// The table of settings, the presets, and the actions that can be repeated to any effect.
    static std::vector<Swing> all() {
        std::vector<Swing> swings{{"sleep", [](Wish& wish, double level) { wish.asleep = level == 1; }},
                                  {"scatter", [](Wish& wish, double level) { wish.scatters = level == 1; }}};
        for (const Setting& row : SettingsTable::rows()) {
            if (const std::optional<Swing> swing = of(row)) {
                swings.push_back(*swing);
            }
        }
        for (const Preset& preset : Presets::builtIn()) {
            swings.push_back({preset.name, [choices = preset.appliedTo({}).saved](Wish& wish, double level) {
                                  wish.settings.saved = level == 1 ? choices : wish.settings.saved;
                              }});
        }
        return swings;
    }
};

/// Swings that play at once, each at its own rate.
struct Storm {
    struct Rhythm {
        double hertz = 1;
        bool slides = false; ///< A fader then passes through all of its levels.
        double phase = 0;

        [[nodiscard]] double levelAt(double seconds, bool isFader) const {
            const double level = 1 - std::abs(2 * std::fmod(seconds * hertz + phase, 1) - 1);
            return slides && isFader ? level : std::round(level);
        }
    };
    /// Each rhythm lasts this long.
    static constexpr double kSeconds = 1.5;

    QString name;
    std::vector<std::pair<Swing, std::vector<Rhythm>>> parts;

    static Storm of(const Swing& swing) { return {swing.name, {{swing, {{4}, {10}, {30, false, 0.1}, {2, true}}}}}; }

    /// Two swings of any kind, and three of the look's. The guard's own switch is not among them.
    static Storm mixed(unsigned seed) {
        std::mt19937 random(seed);
        std::vector<Swing> swings = Swing::all();
        std::erase_if(swings, [](const Swing& swing) { return swing.name == "look.flash_guard"; });
        Storm storm{QString("mixed-%1").arg(seed), {}};
        while (storm.parts.size() < 5) {
            const Swing& swing = swings[random() % swings.size()];
            const auto rhythm = [&] {
                return Rhythm{0.5 + random() % 80 / 10.0, random() % 2 == 0, random() % 100 / 100.0};
            };
            if (storm.parts.size() < 2 || swing.name.startsWith("look.")) {
                storm.parts.push_back({swing, {rhythm(), rhythm()}});
            }
        }
        return storm;
    }

    [[nodiscard]] double seconds() const { return kSeconds * static_cast<double>(parts.front().second.size()); }

    /// Making a picture takes too long to do for each level of a fader, so those can be left at their ends.
    [[nodiscard]] Wish wishAt(double seconds, const Settings& base, bool slides = true) const {
        Wish wish{base};
        for (const auto& [swing, rhythms] : parts) {
            const Rhythm& rhythm = rhythms.at(static_cast<std::size_t>(seconds / kSeconds));
            swing.set(wish, rhythm.levelAt(seconds, slides && swing.isFader));
        }
        return wish;
    }
};

/// A bright field that nobody touches, or that two hands circle with a strong pull.
enum class Stage { Resting, Played };

/// Makes each scenery once, and hands it over at once, which is quicker than any real wall can.
class SceneryCache {
public:
    void show(const Settings& settings, Director& director) {
        SceneryOrder order = SceneryOrder::from(settings, {});
        order.quarterTurns = settings[keys::kRotation] / 90;
        order.worldSize = director.worldSize().value_or(order.worldSize);
        order = order.isEmpty() ? SceneryOrder() : order;
        auto found = std::ranges::find(m_made, order, &std::pair<SceneryOrder, MadeScenery>::first);
        if (found == m_made.end()) {
            found = m_made.emplace(found, order, m_maker.make(order));
        }
        director.setScenery(found->second.scenery, found->second.moves);
    }

private:
    SceneryMaker m_maker;
    std::vector<std::pair<SceneryOrder, MadeScenery>> m_made;
};

/// Plays the storm on a live wall, and returns its worst share. `fixed` are KEY=VALUE that nothing can change.
inline double measureFlashes(const Storm& storm, Stage stage, QSize size, const QStringList& fixed = {}) {
    QStringList context{QString("particles.count=%1").arg(std::max(size.width() * size.height(), 30000)),
                        "display.render_scale=1", "look.brightness=4", "gravity.strength=0.6"};
    for (const auto& part : storm.parts) {
        context += part.first.context;
    }
    Settings base = settingsWith(fixed);
    base.operatorFile = settingsWith(context).commandLine;
    LiveWall wall(size);
    Director& director = wall.director;
    director.configure(base);
    wall.time.pass(90); // For the wall to be idle.
    wall.nextFrame();

    FlashMeter meter(60);
    SceneryCache sceneries;
    const glm::vec2 world = worldSizeOf({size.width(), size.height()});
    Wish last;
    for (int frame = 0; frame < 60 * storm.seconds(); ++frame) {
        const double seconds = frame / 60.0;
        const Wish wish = storm.wishAt(seconds, base);
        director.configure(wish.settings);
        sceneries.show(storm.wishAt(seconds, base, false).settings, director);
        if (wish.asleep != last.asleep) {
            director.setHold({wish.asleep ? Hold::Asleep : Hold::Awake});
        }
        if (wish.scatters != last.scatters) {
            director.scatter();
        }
        if (stage == Stage::Played) {
            const glm::vec2 arm = 0.25F * glm::vec2(std::cos(2 * seconds), std::sin(2 * seconds));
            director.setContacts({{1, world / 2.0F + arm}, {2, world / 2.0F - arm}}, world);
        }
        meter.add(wall.nextFrame());
        last = wish;
    }
    return meter.worstShare();
}

} // namespace gravwall::testing
