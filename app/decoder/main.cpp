// The program that decodes one picture for the wall, which watches its time and its memory.
#include "app/core/base/Errors.h"
#include "app/decoder/Bitmap.h"
#include "app/decoder/DecoderProtocol.h"
#include "app/decoder/Svg.h"

#include <QCoreApplication>
#include <QFile>
#include <QMimeDatabase>
#include <QThreadPool>

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace gravwall;

/// Libraries that are denied memory report a bad file, or abort. Only errno gives the true cause.
void exitIfOutOfMemory() {
    if (errno == ENOMEM) {
        std::_Exit(static_cast<int>(DecoderExit::OutOfMemory));
    }
}

void onCrash(int number) {
    exitIfOutOfMemory();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void prepareDecoder() {
    std::signal(SIGABRT, onCrash);
    std::signal(SIGSEGV, onCrash);
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGTRAP, onCrash); // GLib aborts with it.
#endif
    // The other cores are for the wall's frames.
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    qputenv("RAYON_NUM_THREADS", "1");
}

void answer(QByteArrayView bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void answer(const QImage& image, const QString& remark) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    answer(QString("%1 %2\n").arg(image.width()).arg(image.height()).toUtf8() + remark.toUtf8() + '\n');
    answer(QByteArrayView(image.constBits(), image.sizeInBytes()));
}

void decode(const QByteArray& bytes, int side) {
    if (const std::optional<QImage> image = decodeBitmap(bytes, side)) {
        answer(*image, {});
    } else if (const std::optional<SvgSource> svg = SvgSource::from(bytes, std::min(side, kLongestDrawnSide))) {
        answer(drawSvg(*svg, std::min(side, kLongestDrawnSide)), svg->remark);
    } else {
        const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
        const bool isOurs = QStringList{"image/png", "image/jpeg", "image/webp"}.contains(type.name());
        throw BadInput(type.isDefault() || type.inherits("text/plain") || isOurs
                           ? "it is damaged, or is no PNG, JPEG, WebP or SVG"
                           : QString("it is %1, which cannot be read; save it as a PNG or JPEG").arg(type.name()));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv); // It finds Qt's plugins for JPEG and WebP.
    prepareDecoder();
    const int side = QCoreApplication::arguments().value(1).toInt();
    QFile input;
    if (side < 1 || !input.open(stdin, QIODevice::ReadOnly)) {
        std::fputs("gravwall-decode is part of Gravwall, which starts it for each picture.\n", stderr);
        return 2;
    }
    decode(input.readAll(), side);
    return static_cast<int>(DecoderExit::Decoded);
} catch (const BadInput& cause) {
    exitIfOutOfMemory();
    answer(cause.what());
    return static_cast<int>(DecoderExit::Refused);
} catch (const std::bad_alloc&) {
    return static_cast<int>(DecoderExit::OutOfMemory);
}
