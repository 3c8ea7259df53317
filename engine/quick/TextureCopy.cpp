#include "engine/quick/TextureCopy.h"

#include "engine/quick/UnblendedMaterial.h"

#include <QQuickWindow>
#include <QSGDynamicTexture>
#include <QSGImageNode>
#include <QSGTextureProvider>

namespace gravwall {
namespace {

/// Follows the provider at once, because the source may replace its texture after the copy's turn in a frame.
/// The software scene graph forgets the place and the clip of a plain QSGNode's children, so this is a transform.
class CopyNode : public QObject, public QSGTransformNode {
public:
    CopyNode(QQuickWindow& window, QSGTextureProvider& provider) : m_window(window), m_provider(provider) {
        connect(&provider, &QSGTextureProvider::textureChanged, this, &CopyNode::follow, Qt::DirectConnection);
        setFlag(UsePreprocess);
    }

    /// A ShaderEffectSource is drawn only when one of its users asks for that.
    void preprocess() override {
        if (auto* layer = qobject_cast<QSGDynamicTexture*>(m_provider.texture())) {
            layer->updateTexture();
            follow();
        }
    }

    void show(const QRectF& rect, bool smooth) {
        m_rect = rect;
        m_smooth = smooth;
        follow();
    }

private:
    void follow() {
        QSGTexture* texture = m_provider.texture();
        if (texture == nullptr || texture->textureSize().isEmpty()) {
            return;
        }
        const bool isNew = m_image == nullptr;
        if (isNew) {
            m_image = m_window.createImageNode();
        }
        m_image->setTexture(texture);
        m_image->setSourceRect(QRect({}, texture->textureSize()));
        m_image->setRect(m_rect);
        m_image->setFiltering(m_smooth ? QSGTexture::Linear : QSGTexture::Nearest);
        if (isNew) {
            const bool isField = qobject_cast<QSGDynamicTexture*>(texture) == nullptr;
            if (isField && m_window.rendererInterface()->graphicsApi() != QSGRendererInterface::Software) {
                UnblendedMaterial::giveTo(*m_image);
            }
            appendChildNode(m_image);
        }
    }

    QQuickWindow& m_window;
    QSGTextureProvider& m_provider;
    QSGImageNode* m_image = nullptr; ///< None until there is a texture.
    QRectF m_rect;
    bool m_smooth = false;
};

} // namespace

TextureCopy::TextureCopy(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &QQuickItem::smoothChanged, this, &QQuickItem::update);
}

void TextureCopy::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    update();
}

QSGNode* TextureCopy::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = old != nullptr ? dynamic_cast<CopyNode*>(old) : new CopyNode(*window(), *m_source->textureProvider());
    node->show(boundingRect(), smooth());
    return node;
}

} // namespace gravwall
