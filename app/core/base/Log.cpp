#include "app/core/base/Log.h"

#include "app/core/base/NamedPool.h"
#include "app/core/base/Wording.h"

#include <QDir>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <optional>
#include <utility>

namespace gravwall {
namespace {

constexpr qsizetype kLongestMessage = 4000;
constexpr int kMostWaitingLines = 1000;
constexpr int kFinishMs = 3000;

struct Sink {
    std::recursive_mutex mutex;
    std::optional<RotatingLog> file;
    NamedPool pool{"log"}; ///< Writes the file, so that whoever logs does not wait.
    std::atomic<int> waitingLines = 0;
    bool writing = false;
    bool quiet = false;
    int fatalCode = 0;
    QString fatalAdvice;
};

Sink& sink() {
    static auto* const instance = new Sink; // Never destroyed: threads may log while the process exits.
    return *instance;
}

thread_local QStringList* heldMessages = nullptr;

void handleMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (heldMessages != nullptr && type != QtFatalMsg) {
        heldMessages->append(message);
        return;
    }
    Sink& state = sink();
    const std::lock_guard lock(state.mutex);
    if (state.quiet && type != QtFatalMsg) {
        return;
    }
    const bool ends = type == QtFatalMsg && state.fatalCode != 0;
    const QString line = ends ? state.fatalAdvice : message;
    std::fprintf(stderr, "gravwall: %s\n", printable(line, kLongestMessage).toLocal8Bit().constData());
    std::fflush(stderr);
    logPrivately(line);
    if (type == QtFatalMsg) {
        finishLog();
    }
    if (ends) {
        std::_Exit(state.fatalCode);
    }
}

} // namespace

RotatingLog::RotatingLog(QString folder, QString name, qint64 bytesPerFile)
    : m_folder(std::move(folder)), m_name(std::move(name)), m_bytesPerFile(bytesPerFile) {}

QString RotatingLog::path(int age) const {
    return m_folder + "/" + m_name + (age == 0 ? "" : "." + QString::number(age)) + ".log";
}

void RotatingLog::write(const QString& message, const QDateTime& time) const {
    const QByteArray line =
        (time.toString(Qt::ISODateWithMs) + " " + printable(message, kLongestMessage) + "\n").toUtf8();
    if (QFileInfo(path(0)).size() + line.size() > m_bytesPerFile) {
        QFile::remove(path(kOlderFiles));
        for (int age = kOlderFiles; age > 0; --age) {
            QFile::rename(path(age - 1), path(age));
        }
    }
    QFile file(path(0));
    if (QDir().mkpath(m_folder) && file.open(QIODevice::Append) && file.size() < m_bytesPerFile) {
        if (file.size() == 0) {
            makePrivate();
        }
        file.write(line);
    }
}

void RotatingLog::makePrivate() const {
    const QFile::Permissions owner = QFile::ReadOwner | QFile::WriteOwner;
    // A link may lead to a folder that other programs log to.
    const bool isShared = QFileInfo(m_folder).isSymLink();
    if (!isShared) {
        QFile::setPermissions(m_folder, owner | QFile::ExeOwner);
    }
    for (const QFileInfo& log :
         QDir(m_folder).entryInfoList({isShared ? m_name + ".*log" : "*.log"}, QDir::Files | QDir::NoSymLinks)) {
        QFile::setPermissions(log.filePath(), owner);
    }
}

HeldMessages::HeldMessages() : m_outer(std::exchange(heldMessages, &messages)) {}

HeldMessages::~HeldMessages() {
    heldMessages = m_outer;
}

QuietQt::QuietQt() {
    const std::lock_guard lock(sink().mutex);
    sink().quiet = !qEnvironmentVariableIsSet("QT_LOGGING_RULES");
}

QuietQt::~QuietQt() {
    const std::lock_guard lock(sink().mutex);
    sink().quiet = false;
}

void logToTerminal() {
    qInstallMessageHandler(handleMessage);
}

void logToFile(const QString& stateFolder, const QString& name) {
    const std::lock_guard lock(sink().mutex);
    const RotatingLog file(stateFolder + "/logs", name);
    sink().pool.start([file] { file.makePrivate(); });
    sink().file = file;
}

void logPrivately(const QString& message) {
    Sink& state = sink();
    const std::lock_guard lock(state.mutex);
    if (state.file && !state.writing && state.waitingLines < kMostWaitingLines) {
        state.writing = true; // Starting a thread may bring a message of its own.
        ++state.waitingLines;
        state.pool.start([file = *state.file, message, time = QDateTime::currentDateTime()] {
            file.write(message, time);
            --sink().waitingLines;
        });
        state.writing = false;
    }
}

void finishLog() {
    sink().pool.waitForDone(kFinishMs);
}

void exitOnFatalMessage(int code, const QString& advice) {
    const std::lock_guard lock(sink().mutex);
    sink().fatalCode = code;
    sink().fatalAdvice = advice;
}

} // namespace gravwall
