#include "app/remote/Metrics.h"

#include "app/core/base/Wording.h"

#include <QJsonArray>

namespace gravwall {

QByteArray metricsOf(const QJsonObject& status) {
    QString text;
    const auto add = [&](const QString& name, const QJsonValue& value, const QString& help,
                         const QString& labels = {}) {
        const double number = value.isBool() ? static_cast<double>(value.toBool()) : value.toDouble();
        text += QString("# HELP gravwall_%1 %2\n# TYPE gravwall_%1 %3\ngravwall_%1%4 %5\n")
                    .arg(name, help, name.endsWith("_total") ? "counter" : "gauge", labels, numberText(number));
    };
    QStringList labels;
    for (const QString key : {"version", "backend", "renderer"}) {
        labels.append(key + "=\"" +
                      status[key].toString().replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)") + '"');
    }
    const QJsonValue played = status["since_start"];
    const bool open = status["held"].isNull() ? status["open"].toBool() : status["held"] == "awake";
    add("info", 1, "The release, and what draws.", "{" + labels.join(',') + "}");
    add("uptime_seconds", status["uptime_seconds"], "Since the kiosk last started.");
    add("restarts_total", status["restarts"], "Restarts by the supervisor.");
    add("faults", status["faults"].toArray().size(), "Things that need attention. The status says which.");
    add("safe_mode", status["safe_mode"], "1 while the wall is in safe mode.");
    add("open", open, "1 within the opening hours, or while held awake.");
    add("held_asleep", status["held"] == "asleep", "1 while it is told to stay dark, whatever its hours.");
    add("open_seconds_total", played["seconds_open"], "Time for which the wall has been open.");
    add("drawing", status["drawing"], "1 while frames are due.");
    add("frames_total", status["frames"], "Frames drawn.");
    add("frames_per_second", status["fps"], "Over the last two seconds.");
    add("frame_p95_seconds", status["frame_ms"]["p95"].toDouble() / 1000,
        "19 in 20 of the last 600 frames took no longer.");
    add("particles", status["particles"], "Particles drawn.");
    add("hands", status["hands"], "Visitors' hands on the glass.");
    add("stuck_contacts", status["stuck_contacts"], "Contacts that are ignored.");
    add("visits_total", played["visits"], "Visits. One ends after 30 s with no touch.");
    add("touches_total", played["touches"], "Visitors' fingers that have landed.");
    add("played_seconds_total", played["seconds_played"], "Time with a visitor's finger on the glass.");
    return text.toUtf8();
}

} // namespace gravwall
