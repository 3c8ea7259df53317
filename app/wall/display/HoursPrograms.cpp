#include "app/wall/display/HoursPrograms.h"

#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <cmath>

namespace gravwall {
namespace {

/// A projector that is cooling down refuses to start for a minute or two.
constexpr double kFirstRetrySeconds = 10;
constexpr double kLongestRetrySeconds = 600;
constexpr qsizetype kOutputKept = 2000;

} // namespace

HoursPrograms::HoursPrograms(Clock clock) : m_clock(std::move(clock)) {
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this,
            [this] { m_output = (m_output + m_process.readAll()).right(kOutputKept); });
    connect(&m_process, &QProcess::finished, this,
            [this](int code, QProcess::ExitStatus status) { end(failureOf(code, status)); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            end("could not be started: " + m_process.errorString());
        }
    });
}

HoursPrograms::~HoursPrograms() {
    m_process.disconnect(this);
    platform::killFamily(m_process);
    m_process.waitForFinished();
}

void HoursPrograms::follow(const Settings& settings, bool resting) {
    // Whatever else may come to hold these keys, only the operator's file counts.
    const auto commandOf = [&](const QString& key) { return settings.operatorFile.value(key).toStringList(); };
    m_faults.removeIf([&](const auto& fault) { return fault.value().first != commandOf(fault.key()); });
    if (m_process.state() != QProcess::NotRunning) {
        if (m_clock.seconds() >= m_deadline) {
            m_overdue = true;
            platform::killFamily(m_process);
        }
        return;
    }
    const QString& key = resting ? keys::kOnClose.key : keys::kOnOpen.key;
    if (const Run wanted{key, commandOf(key)}; wanted != m_run) {
        m_failures = 0;
        start(wanted, settings[keys::kProgramSeconds]);
    } else if (m_failures > 0 && m_clock.seconds() >= m_nextTry) {
        start(wanted, settings[keys::kProgramSeconds]);
    }
}

void HoursPrograms::start(const Run& run, double seconds) {
    m_run = run;
    if (run.command.isEmpty()) {
        return;
    }
    m_output.clear();
    m_overdue = false;
    m_deadline = m_clock.seconds() + seconds;
    m_process.setProgram(run.command.front());
    m_process.setArguments(run.command.mid(1));
    platform::startFamily(m_process);
}

QString HoursPrograms::failureOf(int code, QProcess::ExitStatus status) const {
    if (status == QProcess::NormalExit && code == 0) {
        return {};
    }
    return m_overdue                       ? "took longer than " + keys::kProgramSeconds.key + ", and was ended"
           : status == QProcess::CrashExit ? "crashed"
                                           : QString("ended with %1").arg(code);
}

void HoursPrograms::end(const QString& failure) {
    // Even its first word may hold a password, if the whole command was written as one.
    const QString subject = m_run.key + ": the program ";
    if (failure.isEmpty()) {
        qInfo().noquote() << subject + "has run";
        m_failures = 0;
        m_faults.remove(m_run.key);
        return;
    }
    m_nextTry = m_clock.seconds() + std::min(std::ldexp(kFirstRetrySeconds, m_failures++), kLongestRetrySeconds);
    const QString said = QString::fromLocal8Bit(m_output).simplified();
    logPrivately(m_run.key + ": " + m_run.command.front() + " " + failure +
                 (said.isEmpty() ? "" : "; it said: " + said));
    m_faults.insert(m_run.key,
                    {m_run.command, subject + failure +
                                        (said.isEmpty() ? "" : "; logs/kiosk.log in the state folder has its output")});
}

QStringList HoursPrograms::faults() const {
    QStringList messages;
    for (const auto& [command, message] : m_faults) {
        messages.append(message);
    }
    return messages;
}

} // namespace gravwall
