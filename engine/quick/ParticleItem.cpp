#include "engine/quick/ParticleItem.h"

#include "engine/gpu/GpuEngine.h"

#include <QQuickOpenGLUtils>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>

#include <cstring>

namespace gravwall {
namespace {

/// Copies a node's texture to the window, and reads nothing of what lies there. With no depth buffer, Qt Quick blends
/// even its own opaque materials.
class UnblendedMaterial : public QSGMaterial {
public:
    explicit UnblendedMaterial(const QSGSimpleTextureNode& node) : m_node(node) {}

    [[nodiscard]] QSGMaterialType* type() const override {
        static QSGMaterialType type;
        return &type;
    }

    [[nodiscard]] QSGMaterialShader* createShader(QSGRendererInterface::RenderMode /*mode*/) const override {
        return new Shader;
    }

private:
    struct Shader : QSGMaterialShader {
        Shader() {
            // Those of QSGOpaqueTextureMaterial. Their one uniform is the matrix.
            setShaderFileName(VertexStage, ":/qt-project.org/scenegraph/shaders_ng/opaquetexture.vert.qsb");
            setShaderFileName(FragmentStage, ":/qt-project.org/scenegraph/shaders_ng/opaquetexture.frag.qsb");
            setFlag(UpdatesGraphicsPipelineState);
        }

        bool updateUniformData(RenderState& state, QSGMaterial* /*material*/, QSGMaterial* /*old*/) override {
            std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), 16 * sizeof(float));
            return true;
        }

        void updateSampledImage(RenderState& state, int /*binding*/, QSGTexture** texture, QSGMaterial* material,
                                QSGMaterial* /*old*/) override {
            const QSGSimpleTextureNode& node = static_cast<UnblendedMaterial*>(material)->m_node;
            *texture = node.texture();
            node.texture()->setFiltering(node.filtering());
            node.texture()->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
        }

        bool updateGraphicsPipelineState(RenderState& /*state*/, GraphicsPipelineState* pipeline,
                                         QSGMaterial* /*material*/, QSGMaterial* /*old*/) override {
            pipeline->blendEnable = false;
            return true;
        }
    };

    const QSGSimpleTextureNode& m_node;
};

} // namespace

/// Runs the engine, and shows the engine's own texture, stretched over the item. It lives on the render thread, and
/// dies with the scene graph. Its successor starts with a fresh field.
class ParticleNode : public QObject, public QSGSimpleTextureNode {
public:
    explicit ParticleNode(QQuickWindow& window) : m_window(window) {
        setOpaqueMaterial(&m_unblended); // Qt Quick takes the other material while the item is dimmed.
        setOwnsTexture(true);
        setFiltering(QSGTexture::Linear);
        showBlack();
        connect(&window, &QQuickWindow::beforeRendering, this, &ParticleNode::render, Qt::DirectConnection);
    }

    void synchronize(ParticleItem& item) {
        setRect(item.boundingRect());
        m_input = std::exchange(item.m_input, std::nullopt);
        m_particleMemory = item.m_particleMemory;
        item.m_report = std::exchange(m_report, std::nullopt);
        item.m_failure = m_failure;
    }

private:
    void render() {
        if (!m_input || !m_failure.isEmpty()) {
            return;
        }
        m_window.beginExternalCommands();
        try {
            draw(*std::exchange(m_input, std::nullopt));
        } catch (const std::exception& error) {
            m_failure = QString::fromUtf8(error.what());
            showBlack();
        }
        QQuickOpenGLUtils::resetOpenGLState();
        m_window.endExternalCommands();
    }

    void draw(const FrameInput& input) {
        if (!m_engine) {
            m_engine.emplace(Device::current(), m_particleMemory);
        }
        m_report = m_engine->frame(input);
        m_engine->warmUp(input);
        show(m_engine->texture());
    }

    void showBlack() {
        QImage black(1, 1, QImage::Format_RGB32);
        black.fill(Qt::black);
        setTexture(m_window.createTextureFromImage(black));
    }

    void show(const Texture& picture) {
        const std::pair wanted(picture.name(), QSize(picture.size().x, picture.size().y));
        if (std::exchange(m_shown, wanted) != wanted) {
            setTexture(QNativeInterface::QSGOpenGLTexture::fromNative(wanted.first, &m_window, wanted.second));
        }
        markDirty(DirtyMaterial);
    }

    QQuickWindow& m_window;
    UnblendedMaterial m_unblended{*this};
    std::pair<GLuint, QSize> m_shown;
    std::optional<GpuEngine> m_engine;
    std::optional<FrameInput> m_input;
    std::optional<FrameReport> m_report;
    std::uint64_t m_particleMemory = 0;
    QString m_failure;
};

ParticleItem::ParticleItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &QQuickItem::windowChanged, this, &ParticleItem::followWindow);
    followWindow(window());
}

void ParticleItem::setSource(FrameSource* source) {
    m_source = source;
    update();
}

QSGNode* ParticleItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = old != nullptr ? static_cast<ParticleNode*>(old) : new ParticleNode(*window());
    node->synchronize(*this);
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
