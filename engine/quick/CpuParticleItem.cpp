#include "engine/quick/CpuParticleItem.h"

#include "engine/cpu/CpuEngine.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace gravwall {
namespace {

using Seconds = std::chrono::duration<double>;

/// A timer counts whole milliseconds, and wakes a little late. That much is not passed on as an uneven frame.
constexpr std::chrono::microseconds kTimerSlack(2500);
/// A picture of so many lines is stretched without smoothing. Its pixels are too fine to show as blocks, and the
/// software scene graph takes nearly three times as long to smooth them.
constexpr int kFineLines = 1080;

} // namespace

CpuParticleItem::CpuParticleItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &CpuParticleItem::startWhenDue);
    connect(this, &QQuickItem::windowChanged, this, &CpuParticleItem::followWindow);
    followWindow(window());
}

CpuParticleItem::~CpuParticleItem() {
    disconnect(this, &QQuickItem::windowChanged, this, nullptr); // QQuickItem's destructor still sends it.
}

void CpuParticleItem::setSource(FrameSource* source) {
    m_source = source;
    m_engine = std::make_unique<CpuEngine>(source->particleMemory());
    update();
}

void CpuParticleItem::followWindow(QQuickWindow* window) {
    if (window != nullptr) {
        connect(window, &QQuickWindow::afterAnimating, this, [this] {
            m_unseen = false;
            startWhenDue();
            m_showingSince = Clock::now();
        });
        connect(window, &QQuickWindow::frameSwapped, this,
                [this] { m_showing = Seconds(Clock::now() - m_showingSince).count(); });
    }
}

void CpuParticleItem::startWhenDue() {
    if (m_source == nullptr || window() == nullptr || m_drawing || m_unseen || !isVisible() || size().isEmpty()) {
        return;
    }
    const Clock::time_point now = Clock::now();
    if (now < m_due) {
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(m_due - now));
        return;
    }
    const Clock::time_point begun = now - m_due < kTimerSlack ? m_due : now;
    m_due = begun + std::chrono::round<Clock::duration>(Seconds(m_source->frameSeconds()));

    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    const FrameInput input = m_source->nextFrame({pixels.width(), pixels.height()}, Seconds(now - begun).count());
    m_drawing = true;
    m_thread.start([this, input] { draw(input); });
}

/// On the engine's thread.
void CpuParticleItem::draw(const FrameInput& input) try {
    const FrameReport report = m_engine->frame(input);
    QMetaObject::invokeMethod(this, [this, report, picture = m_engine->picture()] { finish(report, picture); });
} catch (const std::exception& error) {
    QMetaObject::invokeMethod(this,
                              [this, cause = QString::fromUtf8(error.what())] { m_source->drawingFailed(cause); });
}

void CpuParticleItem::finish(FrameReport report, const QImage& picture) {
    m_drawing = false;
    m_unseen = true;
    m_picture = picture;
    setSmooth(std::min(picture.width(), picture.height()) < kFineLines);
    if (report.timing) {
        report.timing->showing = m_showing;
    }
    m_source->frameDrawn(report);
    update();
}

QSGNode* CpuParticleItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (m_picture.isNull()) {
        return nullptr;
    }
    auto* node = old != nullptr ? dynamic_cast<QSGImageNode*>(old) : window()->createImageNode();
    node->setOwnsTexture(true);
    m_provider.shown = window()->createTextureFromImage(m_picture);
    emit m_provider.textureChanged(); // Before the node deletes the old one.
    node->setTexture(m_provider.shown);
    node->setSourceRect(m_picture.rect());
    node->setRect(boundingRect());
    node->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    return node;
}

} // namespace gravwall
