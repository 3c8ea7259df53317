// Gives every input to the readers of TUIO, OSC, requests, settings, scenes, SVG, usage and the names in an archive.
// Whatever they accept must also be sound.
#include "app/control/transfer/EntryName.h"
#include "app/control/transfer/ExportedSettings.h"
#include "app/control/transfer/GoodLines.h"
#include "app/core/base/Errors.h"
#include "app/core/calendar/CalendarEntries.h"
#include "app/core/platform/Firewall.h"
#include "app/core/settings/HostAndPort.h"
#include "app/core/settings/Normalize.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/Stroke.h"
#include "app/decoder/Exif.h"
#include "app/decoder/SvgSource.h"
#include "app/remote/Cue.h"
#include "app/remote/HttpGate.h"
#include "app/wall/input/TuioTracker.h"
#include "app/wall/show/SceneFile.h"
#include "app/wall/show/ScenePlayer.h"
#include "app/wall/usage/Usage.h"

#include <QDir>

#include <cmath>

namespace gravwall {
namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void asTuio(const QByteArray& bytes) {
    TuioTracker tracker;
    // Bundles are hard to guess, so each line is also framed as an element of one.
    QByteArray bundle("#bundle\0\0\0\0\0\0\0\0\1", 16);
    for (const QByteArray& line : bytes.split('\n')) {
        const QByteArray message = line.startsWith('/') ? line : QByteArray("/tuio/2Dcur\0", 12) + line;
        bundle +=
            QByteArray(2, '\0') + static_cast<char>(message.size() >> 8) + static_cast<char>(message.size()) + message;
    }
    tracker.receive(0, {"127.0.0.1", 1}, bytes);
    tracker.receive(0, {"127.0.0.1", 1}, bundle);
    for (const TuioTracker::Source& source : tracker.sources()) {
        require(source.cursors.size() <= TuioTracker::kMostCursors);
        for (const QPointF& cursor : source.cursors) {
            require(std::isfinite(cursor.x() + cursor.y()));
        }
    }
}

void asSettings(const QByteArray& bytes) {
    const SettingsFile file = SettingsFile::parse(bytes, "fuzz");
    const Settings settings{.saved = file.choices()};
    require(!frameInputFrom(settings).look.palette.empty());
    try {
        std::ignore = openingHoursFrom(settings);
        SettingsFile saved = file;
        saved.setChoices(file.choices());
        require(file.choices().inForce() == file.values);
        require(SettingsFile::parse(saved.toToml({}), "saved").choices() == file.choices());
    } catch (const BadInput& fault) {
        qFatal("what was accepted cannot be used or saved: %s", fault.what());
    }
}

void asExportedSettings(const QByteArray& bytes) {
    const Settings settings = parseExportedSettings(bytes);
    try {
        require(parseExportedSettings(writeExportedSettings(settings)) == settings);
    } catch (const BadInput& fault) {
        qFatal("exported settings are refused: %s", fault.what());
    }
}

/// Whatever is left out is named.
void asGoodLines(const QByteArray& bytes) {
    QStringList faults;
    try {
        const Values good = parseGoodLines(bytes, "fuzz", faults).values;
        require(!faults.isEmpty() || good == SettingsFile::parse(bytes, "fuzz").values);
    } catch (const BadInput& fault) {
        qFatal("the good lines cannot be read: %s", fault.what());
    }
}

void asScene(const QByteArray& bytes) {
    const Scene scene = parseScene(bytes, "fuzz");
    ScenePlayer player({});
    FrameInput frame;
    frame.elapsed = 0.2;
    for (int count = 0; count < 40; ++count) {
        player.play(scene, count * frame.elapsed, frame);
        for (const Hand& hand : frame.hands) {
            require(std::isfinite(hand.position.x + hand.position.y));
        }
        for (const layout::Grip& grip : frame.bursts.grips) {
            require(std::isfinite(grip.velocity.x + grip.velocity.y + grip.inverseReach));
        }
    }
}

/// Whatever is accepted must read back the same from its normal form.
template <Setting::Normalize normalize> void asTyped(const QByteArray& bytes) {
    const QString normalized = normalize(QString::fromUtf8(bytes));
    try {
        require(normalize(normalized) == normalized);
    } catch (const BadInput& fault) {
        qFatal("a normal form is refused: %s", fault.what());
    }
}

/// Each reading of an entry can be written so that it is the only one.
void asScheduled(const QByteArray& bytes) {
    for (const ScheduledPreset& reading : ScheduledPreset::readings(QString::fromUtf8(bytes))) {
        const QString text = reading.text(true);
        try {
            const std::vector<ScheduledPreset> again = ScheduledPreset::readings(text);
            require(again.size() == 1 && again.front().preset == reading.preset && again.front().text(true) == text);
        } catch (const BadInput& fault) {
            qFatal("a written entry is refused: %s", fault.what());
        }
    }
}

void asStroke(const QByteArray& bytes) {
    for (const QString& entry : Stroke::parse(QString::fromUtf8(bytes)).entries()) {
        require(entry.size() <= Setting().longest);
        try {
            normalizeStroke(entry);
        } catch (const BadInput& fault) {
            qFatal("a stroke's own entry is refused: %s", fault.what());
        }
    }
}

/// The drawing itself is librsvg's.
void asSvg(const QByteArray& bytes) {
    const std::optional<SvgSource> source = SvgSource::from(bytes, 64);
    require(!source || !source->remark.contains('\n'));
}

/// A rule that names no program lets a port in only by a number.
void asFirewallPorts(const QByteArray& bytes) {
    using namespace platform;
    const Firewall firewall{.connected = {{.bit = 1}}, .rules = {{.name = "fuzz", .ports = QString::fromUtf8(bytes)}}};
    require(firewall.judge("gravwall.exe", Protocol::Tcp, 8473).kind == FirewallVerdict::Kind::NoRule ||
            std::ranges::any_of(bytes, [](char each) { return each >= '1' && each <= '9'; }));
}

void asExif(const QByteArray& bytes) {
    for (const QByteArray& head : {QByteArray("\x89PNG\r\n\x1a\n"), QByteArray("RIFF....WEBP")}) {
        require(std::abs(uprightByExif(head + bytes).determinant()) == 1);
    }
}

void asAssignment(const QByteArray& bytes) {
    parseAssignment(QString::fromUtf8(bytes));
}

/// An address, and an argument on each further line.
void asCue(const QByteArray& bytes) {
    const QByteArrayList lines = bytes.split('\n');
    OscMessage message{"/gravwall/" + lines.front(), {}};
    for (const QByteArray& line : lines.mid(1)) {
        bool numeric = false;
        const double number = line.toDouble(&numeric);
        message.arguments.append(numeric ? QVariant(number) : line.isEmpty() ? QVariant() : QString::fromUtf8(line));
    }
    const Cue cue = Cue::parse(message);
    require(cue.verb == Cue::Verb::Release || cue.verb == Cue::Verb::Set || !cue.name.isEmpty());
    if (cue.verb == Cue::Verb::Set) {
        const Setting& setting = SettingsTable::require(cue.name);
        std::ignore = setting.validated(cue.valueFor(setting));
    }
}

void asRequest(const QByteArray& bytes) {
    const QByteArrayList lines = bytes.split('\n');
    const HttpHead head{"GET", QString::fromUtf8(lines.front()), lines.value(1), lines.value(2), lines.value(3)};
    require(admit(head, TokenPair::parse(bytes.left(31))).answer.has_value());
    require(Request::fromLine(bytes, Role::Visitor).role == Role::Visitor);
    SettingsFile file;
    const QVariantMap values = Request{.body = bytes}.object().toVariantMap();
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        file.values.insert(setting.key, setting.validated(*value));
    }
    require(SettingsFile::parse(file.toToml({}), "saved").values == file.values);
}

void asUsage(const QByteArray& bytes) {
    QStringList faults;
    const QByteArray csv = csvOf(parseUsage(bytes, "fuzz", faults));
    faults.clear();
    require(csvOf(parseUsage(csv, "saved", faults)) == csv && faults.isEmpty());
}

void asEntryName(const QByteArray& bytes) {
    const QString path = EntryName::parse(QString::fromUtf8(bytes)).path;
    require(path == QDir::cleanPath(path) && QDir::isRelativePath(path) && !path.startsWith('.'));
}

} // namespace
} // namespace gravwall

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    using namespace gravwall;
    for (const auto read : {asTuio,
                            asSettings,
                            asExportedSettings,
                            asGoodLines,
                            asScene,
                            asAssignment,
                            asTyped<normalizeWeekdayHours>,
                            asScheduled,
                            asTyped<DateRange::normalize>,
                            asTyped<HoursException::normalize>,
                            asTyped<ScheduledPreset::normalize>,
                            asTyped<normalizeColour>,
                            asTyped<normalizeLines>,
                            asStroke,
                            asSvg,
                            asExif,
                            asTyped<HostAndPort::normalize>,
                            asFirewallPorts,
                            asCue,
                            asRequest,
                            asUsage,
                            asEntryName}) {
        try {
            read(QByteArray(data, static_cast<qsizetype>(size)));
        } catch (const BadInput&) {
            continue; // A message is the right answer to bad input.
        }
    }
    return 0;
}
