#include "app/wall/scenery/DecoderProcess.h"

#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/platform/Worker.h"
#include "app/decoder/DecoderProtocol.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QScopeGuard>

namespace gravwall {
namespace {

/// The decoder can take only some 30 MB more between two looks.
constexpr int kMsBetweenLooks = 10;
/// Its libraries and any small picture fit into this.
constexpr std::uint64_t kLeastMebibytes = 128;

std::atomic<bool> isQuitting = false;
thread_local const std::atomic<bool>* threadsCancellation = nullptr;

/// Pools wait for their jobs when they are destroyed, so no decoder may hold one then.
void cancelDecodingAtQuit() {
    isQuitting = false;
    QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, [] { isQuitting = true; });
}
Q_COREAPP_STARTUP_FUNCTION(cancelDecodingAtQuit)

void requireNotCancelled() {
    if (isQuitting || (threadsCancellation != nullptr && *threadsCancellation)) {
        throw NotDecoded("its decoding was cancelled");
    }
}

/// It is beside this program, unless both were installed under a prefix.
QString decoderPath() {
    const QDir programs(QCoreApplication::applicationDirPath());
    const QString beside = programs.filePath(GRAVWALL_DECODER);
    return QFileInfo::exists(beside) ? beside : QDir::cleanPath(programs.filePath(GRAVWALL_INSTALLED_DECODER));
}

[[noreturn]] void refuseAsTooMuch(const QString& cause) {
    throw BadInput(cause + "; save it as a PNG or JPEG of a few megapixels");
}

void waitWithin(QProcess& decoder, const DecoderLimits& limits) {
    const QDeadlineTimer deadline(static_cast<qint64>(1000 * limits.waitedSeconds));
    while (decoder.state() != QProcess::NotRunning && !decoder.waitForFinished(kMsBetweenLooks)) {
        requireNotCancelled();
        const platform::WorkerUsage used = platform::usageOf(decoder);
        if (used.bytes > limits.mebibytes << 20U) {
            refuseAsTooMuch(QString("decoding it takes more than %1 MiB of memory").arg(limits.mebibytes));
        }
        if (used.seconds > limits.processorSeconds) {
            refuseAsTooMuch(QString("decoding it takes more than %1 s").arg(limits.processorSeconds));
        }
        if (deadline.hasExpired()) {
            refuseAsTooMuch(QString("its decoder had not finished after %1 s").arg(limits.waitedSeconds));
        }
    }
    requireNotCancelled(); // A stop signal may have reached the decoder too.
}

PictureFile decodedBy(QProcess& decoder, int side) {
    const QByteArrayList numbers = decoder.readLine().trimmed().split(' ');
    const QString remark = QString::fromUtf8(decoder.readLine()).trimmed();
    const QSize size(numbers.value(0).toInt(), numbers.value(1).toInt());
    const qint64 bytes = qint64{4} * size.width() * size.height();
    if (size.isEmpty() || std::max(size.width(), size.height()) > side || decoder.bytesAvailable() != bytes) {
        throw NotDecoded(decoder.program() + " gave no picture; install Gravwall again");
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        refuseAsTooMuch("the machine has too little memory for it");
    }
    decoder.read(reinterpret_cast<char*>(image.bits()), bytes);
    return {image, remark};
}

PictureFile answerOf(QProcess& decoder, int side) {
    if (platform::wasKilled(decoder)) {
        refuseAsTooMuch("its decoder was killed, which the system does when it runs out of memory");
    }
    if (platform::hasCrashed(decoder)) {
        throw BadInput("its decoder crashed; open it in another program, and save it as a PNG");
    }
    switch (static_cast<DecoderExit>(decoder.exitCode())) {
    case DecoderExit::Decoded: return decodedBy(decoder, side);
    case DecoderExit::Refused: throw BadInput(QString::fromUtf8(decoder.readAll()));
    case DecoderExit::OutOfMemory: refuseAsTooMuch("the machine has too little memory for it");
    }
    throw NotDecoded(QString("%1 ended with %2: %3")
                         .arg(decoder.program(), QString::number(decoder.exitCode()),
                              printable(QString::fromUtf8(decoder.readAllStandardError()).simplified(), 200)));
}

} // namespace

CancellableDecoding::CancellableDecoding(const std::atomic<bool>& cancelled)
    : m_outer(std::exchange(threadsCancellation, &cancelled)) {}

CancellableDecoding::~CancellableDecoding() {
    threadsCancellation = m_outer;
}

PictureFile runDecoder(const QByteArray& bytes, int side, DecoderLimits limits) {
    requireNotCancelled();
    limits.mebibytes = std::min(limits.mebibytes, std::max(platform::availableMemory() >> 20U, kLeastMebibytes));
    QProcess decoder;
    const QScopeGuard end([&] {
        decoder.kill();
        decoder.waitForFinished();
    });
    decoder.setProgram(decoderPath());
    decoder.setArguments({QString::number(side)});
    platform::startWorker(decoder);
    if (!decoder.waitForStarted()) {
        throw NotDecoded(QString("the decoder %1 cannot be started: %2").arg(decoder.program(), decoder.errorString()));
    }
    decoder.write(bytes);
    decoder.closeWriteChannel();
    waitWithin(decoder, limits);
    return answerOf(decoder, side);
}

} // namespace gravwall
