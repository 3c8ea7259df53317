#include "app/ui/QrCode.h"

#include <QPainter>

#include <qrencode.h>

namespace gravwall {

constexpr int kQuietModules = 4;

void QrCode::setContents(const QString& contents) {
    m_contents = contents;
    m_modules = {};
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(contents.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (code) {
        const int side = code->width + 2 * kQuietModules;
        m_modules = QImage(side, side, QImage::Format_RGB32);
        m_modules.fill(Qt::white);
        for (int index = 0; index < code->width * code->width; ++index) {
            if ((code->data[index] & 1U) != 0) {
                m_modules.setPixelColor(kQuietModules + index % code->width, kQuietModules + index / code->width,
                                        Qt::black);
            }
        }
    }
    update();
    emit contentsChanged();
}

void QrCode::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter->drawImage(boundingRect(), m_modules);
}

} // namespace gravwall
