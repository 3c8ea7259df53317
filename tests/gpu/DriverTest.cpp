// How the GPU engine treats its driver.
#include "app/core/settings/Parameters.h"
#include "engine/gpu/GpuEngine.h"
#include "tests/engine/EngineTest.h"

#include <QScopedValueRollback>

namespace gravwall::testing {
namespace {

constexpr std::uint64_t kMemory = 1U << 30U;

FrameInput smallFrame() {
    FrameInput input = frameInputFrom(settingsWith());
    input.elapsed = 1.0 / 60;
    input.resolution = {64, 36};
    input.particleCount = 1000;
    return input;
}

TEST(GpuEngine, leavesNoBindingThatAnotherPassCouldLeanOn) {
    GpuEngine engine(Device::current(), kMemory);
    engine.frame(smallFrame());
    for (GLuint slot = 0; slot < 4; ++slot) {
        for (const GLenum kind : {GL_UNIFORM_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_BINDING, GL_IMAGE_BINDING_NAME}) {
            GLint name = -1;
            gl().glGetIntegeri_v(kind, slot, &name);
            EXPECT_EQ(name, 0) << std::hex << kind << " " << slot;
        }
    }
    for (GLuint unit = 0; unit < 8; ++unit) {
        GLint name = -1;
        gl().glActiveTexture(GL_TEXTURE0 + unit);
        gl().glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
        EXPECT_EQ(name, 0) << "sampler " << unit;
    }
}

TEST(GpuEngine, compilesNothingAfterItsWarmUpForACrowdOrARefill) {
    GpuEngine engine(Device::current(), kMemory);
    FrameInput input = smallFrame();
    engine.frame(input);
    engine.warmUp(input);
    // As when a preset is chosen later.
    input.physics.swirl = 0.1;
    input.physics.edges[Top].mode = EdgeMode::Respawn;
    engine.frame(input);
    engine.warmUp(input);
    int linked = 0;
    const QScopedValueRollback<std::function<void()>> counting(ProgramCache::current().onLinked, [&] { ++linked; });
    for (const auto& [hands, refill] : {std::pair{3, true}, {20, false}, {64, false}}) {
        input.hands.resize(hands);
        input.refill = refill;
        for (const int ripples : {0, 1}) {
            input.bursts.ripples.resize(ripples);
            engine.frame(input);
            EXPECT_EQ(linked, 0) << hands;
        }
    }
}

TEST(GpuEngine, keepsEveryChunkWithinTheDriversLargestStorageBlock) {
    Device device = Device::current();
    device.maxStorageBytes = 100'000;
    GpuEngine engine(device, kMemory);
    FrameInput input = smallFrame();
    input.particleCount = 20'000;
    input.hands = {{{2, 0.5}}};
    engine.frame(input);
    std::ptrdiff_t moved = 0;
    engine.read([&](std::span<const Particle> chunk) {
        EXPECT_LE(chunk.size_bytes(), device.maxStorageBytes);
        moved += std::count_if(chunk.begin(), chunk.end(),
                               [](const Particle& p) { return p.velocity.x > 0 || p.position.x == 1; });
    });
    EXPECT_EQ(moved, input.particleCount);
}

/// While one exists, Qt's call of glGetIntegerv reports that the GPU's clock was disturbed, as after a change of power
/// state. No driver does so on demand.
class DisjointClock : QOpenGLFunctions {
public:
    DisjointClock() {
        realCall = std::exchange(call(), [](GLenum name, GLint* value) {
            constexpr GLenum kGpuDisjoint = 0x8FBB;
            name == kGpuDisjoint ? void(*value = 1) : realCall(name, value);
        });
    }
    Q_DISABLE_COPY_MOVE(DisjointClock)
    ~DisjointClock() { call() = realCall; }

private:
    using Call = decltype(QOpenGLFunctionsPrivate::Functions::GetIntegerv);

    static Call& call() { return (gl().*&DisjointClock::d_ptr)->f.GetIntegerv; }
    static inline Call realCall = nullptr;
};

Device withTimers() {
    Device device = Device::current();
    device.timerQueries = true;
    device.software = false;
    return device;
}

TEST(GpuEngine, dropsTimesTakenWhileTheClockWasDisturbed) {
    GpuEngine engine(withTimers(), kMemory);
    const auto timedFrames = [&] {
        int timed = 0;
        for (int frame = 0; frame < 10; ++frame) {
            timed += static_cast<int>(engine.frame(smallFrame()).timing.has_value());
            gl().glFinish();
        }
        return timed;
    };
    {
        const DisjointClock disjoint;
        // Desktop OpenGL has no such flag, and asking for it is an error.
        EXPECT_EQ(timedFrames() == 0, QOpenGLContext::currentContext()->isOpenGLES());
    }
    EXPECT_GT(timedFrames(), 0); // How soon a result arrives is up to the driver.
}

TEST(GpuEngine, aTimingThatArrivesLateNamesTheWorkOfItsOwnFrame) {
    const Device device = withTimers();
    PassTimer timer(device);
    const Workload first{1000, {64, 36}, 2};
    for (const Workload& work : {first, Workload{9000, {32, 18}, 1}}) {
        timer.beginFrame(work, false);
        for (int pass = 0; pass < 3; ++pass) {
            timer.endPass();
        }
    }
    gl().glFinish();
    EXPECT_EQ(timer.take().value().work, first);
}

TEST(GpuEngine, aSlowFrameIsAlwaysTimedAndNotByTheDriversClock) {
    GpuEngine engine(withTimers(), kMemory);
    const DisjointClock disjoint;
    FrameInput input = smallFrame();
    input.elapsed = kMaxLiveFrameSeconds;
    for (int frame = 0; frame < 3; ++frame) {
        input.particleCount += 100;
        EXPECT_EQ(engine.frame(input).timing.value().work, (Workload{input.particleCount, input.resolution, 4}));
    }
}

TEST(GpuEngine, reportsTimesByGpuTimersAndWithoutThem) {
    for (const bool queries : {false, true}) {
        Device device = Device::current();
        device.timerQueries = queries;
        device.software = false;
        GpuEngine engine(device, kMemory);
        int timed = 0;
        for (int frame = 0; frame < 30; ++frame) {
            timed += static_cast<int>(engine.frame(smallFrame()).timing.has_value());
            gl().glFinish();
        }
        EXPECT_GE(timed, 4);
    }
}

TEST(GpuEngine, leavesNoObjectsBehindThroughResizesAndAtItsEnd) {
    Rig(settingsWith(), {64, 36}, 1000).run(); // The programs stay, with the context.
    const int before = GlObject::liveCount();
    {
        Rig wall(settingsWith(), {64, 36}, 1000);
        wall.run();
        const int running = GlObject::liveCount();
        for (int size = 1; size < 200; size += 33) {
            wall.resize({size, 200 - size});
            wall.input.particleCount += 999;
            wall.run();
        }
        EXPECT_EQ(GlObject::liveCount(), running);
    }
    EXPECT_EQ(GlObject::liveCount(), before);
}

} // namespace
} // namespace gravwall::testing
