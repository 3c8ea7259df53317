// Measures flashes for every built-in preset, in every scene of docs/flashes.md, and for every run of changes, on both
// engines. Arguments narrow that: cpu or gpu; scenes, or "changes"; and presets, or the names of changes. One like
// 1920x1080 is the size.
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Presets.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/gpu/GpuEngine.h"
#include "engine/gpu/gl/OffscreenContext.h"
#include "tests/support/ChangeWalk.h"

#include <QGuiApplication>
#include <QRegularExpression>

#include <cstdio>

namespace gravwall::testing {
namespace {

/// Takes those of `choices` out of `names`. If it names none, it means all.
QStringList take(QStringList& names, const QStringList& choices) {
    QStringList named;
    std::ranges::copy_if(choices, std::back_inserter(named),
                         [&](const QString& one) { return names.removeAll(one) > 0; });
    return named.isEmpty() ? choices : named;
}

std::optional<QSize> takeSize(QStringList& names) {
    const qsizetype at = names.indexOf(QRegularExpression("[1-9][0-9]{1,3}x[1-9][0-9]{1,3}"));
    const QStringList sides = at < 0 ? QStringList() : names.takeAt(at).split('x');
    return sides.isEmpty() ? std::nullopt : std::optional(QSize(sides[0].toInt(), sides[1].toInt()));
}

/// Those that are named, or all. Throws BadInput for a name that none has.
template <typename Row> std::vector<Row> named(const std::vector<Row>& all, const QStringList& names) {
    std::vector<Row> rows;
    for (const QString& name : names) {
        const auto found =
            std::ranges::find_if(all, [&](const Row& row) { return row.name.compare(name, Qt::CaseInsensitive) == 0; });
        if (found == all.end()) {
            throw BadInput(
                QString(R"("%1" is no engine, size, scene or preset, nor a change after "changes")").arg(name));
        }
        rows.push_back(*found);
    }
    return names.isEmpty() ? all : rows;
}

std::vector<Storm> allStorms() {
    constexpr unsigned kMixedStorms = 20;
    std::vector<Storm> storms;
    std::ranges::transform(Swing::all(), std::back_inserter(storms), &Storm::of);
    for (unsigned seed = 1; seed <= kMixedStorms; ++seed) {
        storms.push_back(Storm::mixed(seed));
    }
    return storms;
}

/// The column that shows what the guard prevents on the resting field. It may be over the limit.
const QString kControl = "unguarded";

/// Prints a table of what `shareOf` gives for each row and column. Returns whether it is within the limit.
template <typename Row, typename Measure>
bool tabulate(const QString& title, const std::vector<Row>& rows, const QStringList& columns, Measure shareOf) {
    std::printf("\n%-26s", qPrintable(title));
    for (const QString& column : columns) {
        std::printf("%15s", qPrintable(column));
    }
    bool safe = true;
    for (const Row& row : rows) {
        std::printf("\n%-26s", qPrintable(row.name));
        for (const QString& column : columns) {
            const double share = shareOf(row, column);
            std::printf("%14.1f%%", 100 * share);
            std::fflush(stdout);
            safe = safe && (share <= FlashMeter::kLimit || column == kControl);
        }
    }
    std::printf("\n");
    return safe;
}

bool measureScenes(const QString& engine, const QStringList& names, const QStringList& scenes, QSize size) {
    return tabulate(
        engine + " engine", named(Presets::builtIn(), names), scenes,
        [&](const Preset& preset, const QString& scene) { return measureFlashes(preset.appliedTo({}), scene, size); });
}

bool measureChanges(const QString& engine, QStringList names, QSize size) {
    const QStringList columns = take(names, {"resting", "played", kControl});
    return tabulate(engine + " engine, changes", named(allStorms(), names), columns,
                    [&](const Storm& storm, const QString& column) {
                        return measureFlashes(storm, column == "played" ? Stage::Played : Stage::Resting, size,
                                              column == kControl ? QStringList{"look.flash_guard=false"}
                                                                 : QStringList());
                    });
}

} // namespace
} // namespace gravwall::testing

int main(int argc, char** argv) try {
    using namespace gravwall;
    logToTerminal();
    const QuietQt quiet;
    platform::allowNoDisplay(false);
    const QGuiApplication application(argc, argv);
    const OffscreenContext context;
    QStringList names = QGuiApplication::arguments().mid(1);
    const std::optional<QSize> size = testing::takeSize(names);
    const QStringList engines = testing::take(names, {"cpu", "gpu"});
    QStringList scenes =
        testing::take(names, QStringList(testing::kFlashScenes.begin(), testing::kFlashScenes.end()) << "changes");
    const bool changes = scenes.removeOne("changes");

    std::printf("Worst share of a 10 degree field that flashes more than 3 times in a second; the limit is 25%%.\n");
    bool safe = true;
    for (const QString& engine : engines) {
        testing::Rig::useEngine([&](std::uint64_t memory) -> std::unique_ptr<Engine> {
            if (engine == "cpu") {
                return std::make_unique<CpuEngine>(memory);
            }
            return std::make_unique<GpuEngine>(context.device(), memory);
        });
        if (!scenes.isEmpty()) {
            safe = testing::measureScenes(engine.toUpper(), names, scenes, size.value_or(QSize(480, 270))) && safe;
        }
        if (changes) {
            safe = testing::measureChanges(engine.toUpper(), names, size.value_or(QSize(128, 72))) && safe;
        }
    }
    std::printf("\n%s\n", safe ? "All within the limit." : "OVER THE LIMIT.");
    return safe ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
