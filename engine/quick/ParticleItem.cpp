#include "engine/quick/ParticleItem.h"

#include "engine/gpu/GpuEngine.h"
#include "engine/quick/UnblendedMaterial.h"

#include <QOpenGLFramebufferObject>
#include <QQuickOpenGLUtils>
#include <QQuickWindow>

namespace gravwall {

/// Lives on the render thread, and dies with the scene graph. Its successor starts with a fresh field.
class ParticleRenderer : public QQuickFramebufferObject::Renderer {
public:
    QOpenGLFramebufferObject* createFramebufferObject(const QSize& /*itemSize*/) override {
        // The framebuffer has the size that is drawn, and the scene graph stretches it: one pass less.
        auto* framebuffer = new QOpenGLFramebufferObject(m_size.x, m_size.y);
        if (m_device.software && !QOpenGLContext::currentContext()->isOpenGLES()) {
            // llvmpipe stretches a texture twice as fast when its bytes are in the window's order.
            constexpr GLenum kBgra = 0x80E1;
            gl().glBindTexture(GL_TEXTURE_2D, framebuffer->texture());
            gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, m_size.x, m_size.y, 0, kBgra, GL_UNSIGNED_BYTE, nullptr);
        }
        return framebuffer;
    }

    void synchronize(QQuickFramebufferObject* base) override {
        auto* item = qobject_cast<ParticleItem*>(base);
        m_input = std::exchange(item->m_input, std::nullopt);
        m_particleMemory = item->m_particleMemory;
        item->m_report = std::exchange(m_report, std::nullopt);
        item->m_failure = m_failure;
        if (m_input) {
            const glm::ivec2 size = GridShape::fit(m_input->resolution, m_device.gridLimits()).size;
            if (size != m_size) {
                m_size = size;
                invalidateFramebufferObject();
            }
        }
    }

    void render() override {
        if (!m_input || !m_failure.isEmpty()) {
            return;
        }
        try {
            draw(*std::exchange(m_input, std::nullopt));
        } catch (const std::exception& error) {
            m_failure = QString::fromUtf8(error.what());
        }
        QQuickOpenGLUtils::resetOpenGLState();
    }

private:
    void draw(const FrameInput& input) {
        if (!m_engine) {
            m_engine.emplace(m_device, m_particleMemory);
        }
        const QOpenGLFramebufferObject& target = *framebufferObject();
        m_engine->setTarget({target.handle(), {target.width(), target.height()}});
        m_report = m_engine->frame(input);
        m_engine->warmUp(input);
    }

    Device m_device = Device::current();
    std::optional<GpuEngine> m_engine;
    std::optional<FrameInput> m_input;
    std::optional<FrameReport> m_report;
    std::uint64_t m_particleMemory = 0;
    glm::ivec2 m_size{1, 1};
    QString m_failure;
};

ParticleItem::ParticleItem(QQuickItem* parent) : QQuickFramebufferObject(parent) {
    setTextureFollowsItemSize(false);
    connect(this, &QQuickItem::windowChanged, this, &ParticleItem::followWindow);
    followWindow(window());
}

void ParticleItem::setSource(FrameSource* source) {
    m_source = source;
    update();
}

QQuickFramebufferObject::Renderer* ParticleItem::createRenderer() const {
    return new ParticleRenderer;
}

QSGNode* ParticleItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) {
    QSGNode* node = QQuickFramebufferObject::updatePaintNode(old, data);
    if (auto* textured = dynamic_cast<QSGGeometryNode*>(node); textured != nullptr && old == nullptr) {
        UnblendedMaterial::giveTo(*textured);
    }
    return node;
}

void ParticleItem::followWindow(QQuickWindow* window) {
    if (window == nullptr) {
        return;
    }
    // The last moment on the GUI thread before a frame, and after its touches have been delivered.
    connect(window, &QQuickWindow::afterAnimating, this, &ParticleItem::prepareFrame);
    const auto keepDrawing = [this] {
        if (isVisible()) {
            update();
            this->window()->update();
        }
    };
    connect(window, &QQuickWindow::frameSwapped, this, keepDrawing, Qt::QueuedConnection);
}

void ParticleItem::prepareFrame() {
    if (m_source == nullptr || !isVisible() || size().isEmpty()) {
        return;
    }
    if (!m_failure.isEmpty()) {
        m_source->drawingFailed(m_failure);
    }
    if (m_report) {
        m_source->frameDrawn(*m_report);
        m_report.reset();
    }
    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    m_input = m_source->nextFrame({pixels.width(), pixels.height()}, 0);
    m_particleMemory = m_source->particleMemory();
    update();
}

} // namespace gravwall
