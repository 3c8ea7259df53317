#include "app/remote/Metrics.h"

#include "app/core/base/Wording.h"

namespace gravwall {

QByteArray metricsOf(const KioskStatus& status) {
    QString text;
    const auto add = [&](const QString& name, auto value, const QString& help, const QString& labels = {}) {
        text += QString("# HELP gravwall_%1 %2\n# TYPE gravwall_%1 %3\ngravwall_%1%4 %5\n")
                    .arg(name, help, name.endsWith("_total") ? "counter" : "gauge", labels,
                         numberText(static_cast<double>(value)));
    };
    const auto escaped = [](QString label) {
        return label.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)");
    };
    const auto [open, reason] = status.openness;
    add("info", 1, "The release, and what draws.",
        QString(R"({version="%1",backend="%2",renderer="%3"})")
            .arg(escaped(status.version), escaped(status.backend), escaped(status.renderer)));
    add("uptime_seconds", status.uptimeSeconds, "Since the kiosk last started.");
    add("restarts_total", status.restarts, "Restarts by the supervisor.");
    add("faults", status.faults.size(), "Things that need attention. The status says which.");
    add("safe_mode", status.safeMode, "1 while the wall is in safe mode.");
    add("open", open, "1 within the opening hours, or while held awake.");
    add("held_asleep", !open && reason != Openness::Reason::Hours,
        "1 while it is told to stay dark, whatever its hours.");
    add("open_seconds_total", status.sinceStart.secondsOpen, "Time for which the wall has been open.");
    add("drawing", status.drawing, "1 while frames are due.");
    add("frames_total", status.frames, "Frames drawn.");
    add("frames_per_second", status.fps, "Over the last two seconds.");
    add("frame_p95_seconds", status.frameMs.p95 / 1000, "19 in 20 of the last 600 frames took no longer.");
    add("particles", status.particles, "Particles drawn.");
    add("hands", status.hands, "Visitors' hands on the glass.");
    add("stuck_contacts", status.stuckContacts, "Contacts that are ignored because they lie still.");
    add("visits_total", status.sinceStart.visits, "Visits. One ends after 30 s with no touch.");
    add("touches_total", status.sinceStart.touches, "Visitors' fingers that have landed.");
    add("played_seconds_total", status.sinceStart.secondsPlayed, "Time with a visitor's finger on the glass.");
    return text.toUtf8();
}

} // namespace gravwall
