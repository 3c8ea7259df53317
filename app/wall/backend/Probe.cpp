#include "app/wall/backend/Probe.h"

#include "app/core/base/ExitCode.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Parameters.h"
#include "app/wall/backend/Backend.h"
#include "app/wall/backend/DriverCheck.h"
#include "engine/gpu/GpuEngine.h"
#include "engine/gpu/gl/OffscreenContext.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QProcess>

namespace gravwall {
namespace {

using Verdict = Probe::Verdict;

/// With no progress. It is less than a supervisor gives its kiosk.
constexpr int kHangSeconds = 8;
/// The limit for the whole probe. A slow machine may need much of it to compile the shaders for the first time.
constexpr int kLongestSeconds = 90;
constexpr int kKillMs = 500;

/// The words for the verdicts, in the order of Verdict.
const QStringList kVerdicts{"unchecked", "broken", "wrong", "slow", "passed"};

Probe drawOneFrame(const Device& device) {
    FrameInput input = frameInputFrom({});
    input.resolution = {64, 64};
    input.look.nebula = 0; // Its table would take longer than all the rest.
    GpuEngine engine(device, particleMemoryOn(device));
    engine.frame(input);
    gl().glFinish();
    return {device, {}};
}

Probe tryDevice(const Device& device, const Probe::Order& order) try {
    ProgramCache::current().onLinked = order.progress;
    const bool trusted = order.trusted == Probe::kAnyPass || order.trusted == Probe::passFor(device);
    return trusted ? drawOneFrame(device) : checkDriver(device, !device.software, order.progress);
} catch (const GraphicsError& error) {
    return {{}, QString("%1 could not draw: %2").arg(device.renderer, error.what()), Verdict::Broken};
}

Probe probeFrom(const QJsonObject& answer) {
    const auto verdict = static_cast<Verdict>(std::max<qsizetype>(kVerdicts.indexOf(answer["verdict"].toString()), 0));
    if (answer.contains("trouble")) {
        return {{}, answer["trouble"].toString(), verdict};
    }
    Device device;
    device.renderer = answer["renderer"].toString();
    device.version = answer["graphics"].toString();
    device.capable = true;
    device.software = answer["software_rendering"].toBool();
    if (answer.contains("free_bytes")) {
        device.videoMemoryBytes = answer["free_bytes"].toInteger();
    }
    return {device, answer["finding"].toString(), verdict};
}

/// Drivers print things too.
QJsonObject answerIn(const QByteArray& output) {
    for (const QByteArray& line : output.split('\n')) {
        if (QJsonObject answer = QJsonDocument::fromJson(line).object(); !answer.isEmpty()) {
            return answer;
        }
    }
    return {};
}

/// Returns why the child had to be given up, or nothing once it has ended.
QString awaitEnd(QProcess& child, QByteArray& output, const Probe::Progress& progress) {
    const QDeadlineTimer deadline{std::chrono::seconds(kLongestSeconds)};
    while (child.waitForReadyRead(1000 * kHangSeconds)) {
        output += child.readAllStandardOutput();
        progress();
        if (deadline.hasExpired()) {
            return QString("the graphics driver was still at work after %1 s when it was tried").arg(kLongestSeconds);
        }
    }
    progress();
    // A process closes its output a moment before it ends.
    const bool ended = child.state() == QProcess::NotRunning ||
                       (child.error() != QProcess::Timedout && child.waitForFinished(1000 * kHangSeconds));
    return ended ? QString() : QString("the graphics driver hung for %1 s when it was tried").arg(kHangSeconds);
}

} // namespace

Probe Probe::here(const Order& order) try {
    const OffscreenContext context;
    const Device& device = context.device();
    return device.software && !order.wantsSoftware ? Probe{device, {}} : tryDevice(device, order);
} catch (const GraphicsError& error) {
    return {{}, error.what()};
}

Probe Probe::inChild(const Order& order) {
    // One that is stuck in the kernel cannot even be killed, and deleting its QProcess would wait for it.
    const auto deleteIfEnded = [](QProcess* process) {
        if (process->state() == QProcess::NotRunning) {
            delete process;
        }
    };
    const std::unique_ptr<QProcess, decltype(deleteIfEnded)> child(new QProcess, deleteIfEnded);
    child->setProgram(QCoreApplication::applicationFilePath());
    child->setArguments({"probe", "--set", keys::kEngine.key + (order.wantsSoftware ? "=gpu" : "=auto")});
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kTrustedVariable, order.trusted);
    child->setProcessEnvironment(environment);
    child->setStandardErrorFile(QProcess::nullDevice());
    platform::startBoundChild(*child);
    if (!child->waitForStarted()) {
        return {{}, "the graphics driver could not be tried: " + child->errorString(), Verdict::Broken};
    }
    QByteArray output;
    if (const QString failure = awaitEnd(*child, output, order.progress); !failure.isEmpty()) {
        child->kill();
        child->waitForFinished(kKillMs);
        return {{}, failure, Verdict::Broken};
    }
    if (const QJsonObject answer = answerIn(output + child->readAllStandardOutput()); !answer.isEmpty()) {
        return probeFrom(answer);
    }
    if (child->exitStatus() == QProcess::NormalExit && child->exitCode() == NoDisplay) {
        return {{}, "no OpenGL driver answered"};
    }
    return {{},
            QString("the graphics driver crashed when it was tried (signal or code %1)").arg(child->exitCode()),
            Verdict::Broken};
}

QString Probe::passFor(const Device& device) {
    return QString("Gravwall %1 passed on %2, %3")
        .arg(QCoreApplication::applicationVersion(), device.renderer, device.version)
        .simplified();
}

QJsonObject Probe::toJson() const {
    const QString& word = kVerdicts.at(static_cast<qsizetype>(verdict));
    if (!device) {
        return {{"trouble", finding}, {"broken", verdict == Verdict::Broken}, {"verdict", word}};
    }
    QJsonObject answer{{"renderer", device->renderer},
                       {"graphics", device->version},
                       {"software_rendering", device->software},
                       {"finding", finding},
                       {"verdict", word}};
    if (device->videoMemoryBytes) {
        answer["free_bytes"] = static_cast<qint64>(*device->videoMemoryBytes);
    }
    return answer;
}

} // namespace gravwall
