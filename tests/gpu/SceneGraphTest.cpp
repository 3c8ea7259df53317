#include "app/core/settings/Parameters.h"
#include "engine/gpu/gl/Objects.h"
#include "engine/quick/ParticleItem.h"
#include "tests/gpu/GlErrors.h"
#include "tests/support/Rig.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <gtest/gtest.h>

namespace gravwall::testing {
namespace {

/// A real window, so it runs only where there is a display.
class GpuWindow : public ::testing::Test, public FrameSource {
protected:
    void SetUp() override {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
        window = std::make_unique<QQuickWindow>();
        window->setFormat(m_context->format());
        QObject::connect(window.get(), &QQuickWindow::sceneGraphInitialized, [es = m_context->isOpenGLES()] {
            EXPECT_EQ(QOpenGLContext::currentContext()->isOpenGLES(), es);
            failTestsOnGlErrors();
        });
        // Qt 6.4 itself makes a call that OpenGL ES lacks as it draws, so only the engine's part is watched.
        QObject::connect(window.get(), &QQuickWindow::beforeSynchronizing, [] { gl().glEnable(GL_DEBUG_OUTPUT); });
        QObject::connect(window.get(), &QQuickWindow::beforeRenderPassRecording,
                         [] { gl().glDisable(GL_DEBUG_OUTPUT); });
        QQuickGraphicsConfiguration flat;
        flat.setDepthBufferFor2D(false); // As in the kiosk.
        window->setGraphicsConfiguration(flat);
        window->resize(160, 90);
        item = new ParticleItem(window->contentItem());
        item->setSize({160, 90});
        item->setSource(this);
        window->show();
    }

    void TearDown() override {
        window.reset();
        m_context->makeCurrent(m_surface);
    }

    FrameInput nextFrame(glm::ivec2 pixels, double /*secondsAgo*/) override {
        FrameInput input = frameInputFrom(settingsWith());
        input.resolution = pixels;
        input.particleCount = 50000;
        return input;
    }

    void frameDrawn(const FrameReport& /*report*/) override { ++frames; }
    void drawingFailed(const QString& cause) override { failure = cause; }
    [[nodiscard]] std::uint64_t particleMemory() const override { return 1U << 30U; }
    [[nodiscard]] double frameSeconds() const override { return 0; }

    static bool eventually(const std::function<bool()>& condition) {
        for (const QDeadlineTimer deadline(30000); !condition() && !deadline.hasExpired();) {
            QCoreApplication::processEvents();
        }
        return condition();
    }

    std::unique_ptr<QQuickWindow> window;
    int objectsOutside = GlObject::liveCount(); ///< Those of the context that the other tests use.
    ParticleItem* item = nullptr;
    int frames = 0;
    QString failure;

private:
    QOpenGLContext* m_context = QOpenGLContext::currentContext();
    QSurface* m_surface = m_context->surface();
};

TEST_F(GpuWindow, aLostSceneGraphAndContextAreRebuilt) {
    ASSERT_TRUE(eventually([&] { return frames > 3; }));
    const int objects = GlObject::liveCount();
    window->setPersistentSceneGraph(false);
    window->setPersistentGraphics(false);
    window->destroy();
    ASSERT_TRUE(eventually([&] { return GlObject::liveCount() == objectsOutside; }));

    frames = 0;
    window->show();
    ASSERT_TRUE(eventually([&] { return frames > 3; }));
    EXPECT_EQ(GlObject::liveCount(), objects);
    EXPECT_GT(brightness(window->grabWindow().convertToFormat(QImage::Format_RGBA8888)), 20);
    EXPECT_TRUE(failure.isEmpty());
}

TEST_F(GpuWindow, thePictureIsDrawnWithNoBlendingUnlessItIsDimmed) {
    std::atomic<bool> blended = true;
    // Qt hands its commands to the driver only at the frame's end, and leaves the last one's state.
    QObject::connect(window.get(), &QQuickWindow::afterRenderPassRecording, [&] {
        window->beginExternalCommands();
        blended = gl().glIsEnabled(GL_BLEND) == GL_TRUE;
        window->endExternalCommands();
    });
    window->setColor(Qt::black);
    const auto shown = [&] {
        frames = 0;
        EXPECT_TRUE(eventually([&] { return frames > 3; }));
        return brightness(window->grabWindow().convertToFormat(QImage::Format_RGBA8888));
    };
    const double full = shown();
    EXPECT_GT(full, 20);
    EXPECT_FALSE(blended);
    item->setOpacity(0.5);
    EXPECT_NEAR(shown(), full / 2, full / 20);
    EXPECT_TRUE(blended);
    window.reset();
}

} // namespace
} // namespace gravwall::testing
