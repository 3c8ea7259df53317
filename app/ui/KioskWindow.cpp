#include "app/ui/KioskWindow.h"

#include "app/core/base/Errors.h"

#include <QPainter>
#include <QQuickItemGrabResult>

namespace gravwall {
namespace {

/// A window on a screen that is off or unplugged draws no frame.
constexpr std::chrono::seconds kLongestGrab{2};

/// Puts the canvas together again from a picture of the window.
QImage unsliced(const QImage& window, const SlicedCanvas& canvas) {
    if (window.isNull()) {
        return {};
    }
    QImage whole(canvas.size(), QImage::Format_RGB32);
    whole.fill(Qt::black);
    QPainter painter(&whole);
    for (const Slice& slice : canvas.slices()) {
        painter.drawImage(slice.from, window, slice.target());
    }
    return whole;
}

} // namespace

void KioskWindow::load() {
    m_app.offerTo(*m_view.engine());
    m_view.setTitle("Gravwall");
    m_view.setColor(Qt::black);
    m_view.setResizeMode(QQuickView::SizeRootObjectToView);
    m_view.engine()->addImportPath(":/");
    m_view.setSource(QUrl("qrc:/Gravwall/qml/Main.qml"));
    if (m_view.status() != QQuickView::Ready) {
        throw Failure("the interface could not be loaded; the messages above name the QML module that is missing");
    }
}

void KioskWindow::grab(int longestSide, const std::function<void(const QImage&)>& use) {
    const QSize pixels = m_app.canvas()->canvas().size();
    const int side = std::min(longestSide, m_app.canvas()->longestTexture());
    const QSize size = pixels.boundedTo(pixels.scaled(side, side, Qt::KeepAspectRatio)).expandedTo({1, 1});
    const QSharedPointer<QQuickItemGrabResult> result =
        m_view.isExposed() ? m_view.canvas()->grabToImage(size) : nullptr;
    auto* timeout = new QTimer(&m_view);
    timeout->setSingleShot(true);
    QObject::connect(timeout, &QTimer::timeout, timeout, [this, timeout, result, size, use] {
        timeout->deleteLater();
        const bool hasCome = result && !result->image().isNull();
        use(hasCome ? result->image() : unsliced(m_view.grabWindow(), m_app.canvas()->canvas()).scaled(size));
    });
    if (result) {
        QObject::connect(result.get(), &QQuickItemGrabResult::ready, timeout, [timeout] { timeout->start(0); });
    }
    timeout->start(result ? kLongestGrab : std::chrono::seconds(0));
}

} // namespace gravwall
