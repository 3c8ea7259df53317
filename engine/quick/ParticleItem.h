#pragma once

#include "engine/quick/FrameSource.h"

#include <QQuickFramebufferObject>

namespace gravwall {

/// Shows the GPU engine's picture in a Qt Quick scene, and draws frame after frame for as long as it is visible.
class ParticleItem : public QQuickFramebufferObject {
    Q_OBJECT

public:
    explicit ParticleItem(QQuickItem* parent = nullptr);

    /// The source must outlive the item.
    void setSource(FrameSource* source);
    [[nodiscard]] Renderer* createRenderer() const override;

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    friend class ParticleRenderer;

    void followWindow(QQuickWindow* window);
    void prepareFrame();

    FrameSource* m_source = nullptr;
    // These cross threads, in ParticleRenderer::synchronize only.
    std::optional<FrameInput> m_input;
    std::optional<FrameReport> m_report;
    std::uint64_t m_particleMemory = 0;
    QString m_failure;
};

} // namespace gravwall
