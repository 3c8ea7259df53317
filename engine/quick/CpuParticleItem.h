#pragma once

#include "engine/quick/FrameSource.h"

#include <QImage>
#include <QPointer>
#include <QQuickItem>
#include <QSGTextureProvider>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <memory>

namespace gravwall {

class CpuEngine;

/// Shows the CPU engine's picture in any scene graph, the software one too, for as long as it can be seen.
/// The engine runs on a thread of its own, so a touch never waits for a frame.
class CpuParticleItem : public QQuickItem {
    Q_OBJECT

public:
    explicit CpuParticleItem(QQuickItem* parent = nullptr);
    Q_DISABLE_COPY_MOVE(CpuParticleItem)
    ~CpuParticleItem() override;

    /// The source must outlive the item.
    void setSource(FrameSource* source);
    [[nodiscard]] bool isTextureProvider() const override { return true; }
    [[nodiscard]] QSGTextureProvider* textureProvider() const override { return &m_provider; }

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Provider : QSGTextureProvider {
        QPointer<QSGTexture> shown;

        [[nodiscard]] QSGTexture* texture() const override { return shown; }
    };

    void followWindow(QQuickWindow* window);
    void startWhenDue();
    void draw(const FrameInput& input);
    void finish(FrameReport report, const QImage& picture);

    FrameSource* m_source = nullptr;
    QImage m_picture;
    mutable Provider m_provider;
    bool m_drawing = false;
    bool m_unseen = false; ///< The window has yet to come for the picture. One that is hidden never does.
    Clock::time_point m_due;
    Clock::time_point m_showingSince;
    double m_showing = 0;
    QTimer m_timer;
    std::unique_ptr<CpuEngine> m_engine;
    QThreadPool m_thread; ///< Last, so that it ends first.
};

} // namespace gravwall
