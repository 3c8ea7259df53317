#pragma once

#include <QQuickItem>

namespace gravwall {

/// Shows another item's texture once more, in either scene graph.
class TextureCopy : public QQuickItem {
    Q_OBJECT
    /// An engine's item, or a ShaderEffectSource with no mirroring. It is set once, and must outlive the copy.
    Q_PROPERTY(QQuickItem* source MEMBER m_source REQUIRED)

public:
    explicit TextureCopy(QQuickItem* parent = nullptr);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    QQuickItem* m_source = nullptr;
};

} // namespace gravwall
