#pragma once

#include "engine/model/Frame.h"

#include <QQuickFramebufferObject>

namespace gravwall {

/// Tells a ParticleItem what to draw, and hears what came of it. Every call is made on the GUI thread.
class FrameSource {
public:
    FrameSource() = default;
    Q_DISABLE_COPY_MOVE(FrameSource)
    virtual ~FrameSource() = default;

    /// `pixels` is the item's size in device pixels.
    virtual FrameInput nextFrame(glm::ivec2 pixels) = 0;
    virtual void frameDrawn(const FrameReport& report) = 0;
    virtual void drawingFailed(const QString& cause) = 0;
    [[nodiscard]] virtual std::uint64_t particleMemory() const = 0;
};

/// Shows the engine's picture in a Qt Quick scene, and draws frame after frame for as long as it is visible.
class ParticleItem : public QQuickFramebufferObject {
    Q_OBJECT

public:
    explicit ParticleItem(QQuickItem* parent = nullptr);

    /// The source must outlive the item.
    void setSource(FrameSource* source);
    [[nodiscard]] Renderer* createRenderer() const override;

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
