#pragma once

#include <QQuickItem>

namespace gravwall {

/// Shows an engine's picture once more, straight from its texture, in either scene graph.
class FieldCopy : public QQuickItem {
    Q_OBJECT
    /// A ParticleItem or a CpuParticleItem. It is set once, and must outlive the copy.
    Q_PROPERTY(QQuickItem* source MEMBER m_source REQUIRED)

public:
    explicit FieldCopy(QQuickItem* parent = nullptr);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    QQuickItem* m_source = nullptr;
};

} // namespace gravwall
