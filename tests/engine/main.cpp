// Runs the engine's tests on "cpu", "opengl" or "es".
// With no OpenGL of the kind asked for they fail. They never skip.
#include "app/core/platform/Platform.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/gpu/GpuEngine.h"
#include "engine/gpu/gl/OffscreenContext.h"
#include "tests/engine/EngineTest.h"
#include "tests/gpu/GlErrors.h"

#include <QGuiApplication>

#include <iostream>

namespace gravwall::testing {

std::vector<EngineKind>& engineKinds() {
    static std::vector<EngineKind> kinds;
    return kinds;
}

namespace {

/// Suites whose names start with `otherEngine` are left out.
int runTests(int argc, char** argv, const std::string& otherEngine) {
    Rig::useEngine(engineKinds().front().make);
    ::testing::InitGoogleTest(&argc, argv);
    const std::string filter = GTEST_FLAG_GET(filter);
    GTEST_FLAG_SET(filter, filter + (filter.find('-') == std::string::npos ? "-" : ":") + otherEngine + "*");
    return RUN_ALL_TESTS();
}

int runOnCpu(int argc, char** argv) {
    platform::allowFontsAlone();
    const QGuiApplication application(argc, argv);
    for (const cpu::Kernels& kernels : cpu::Kernels::all()) {
        engineKinds().push_back({kernels.target, [kernels](std::uint64_t memory) {
                                     return std::make_unique<CpuEngine>(memory, CpuEngine::usualThreads(), kernels);
                                 }});
    }
    return runTests(argc, argv, "Gpu");
}

int runOnGpu(int argc, char** argv, GraphicsApi api) {
    const bool es = api == GraphicsApi::OpenGLES;
    platform::allowNoDisplay(true);
    QSurfaceFormat::setDefaultFormat(QSurfaceFormat(QSurfaceFormat::DebugContext));
    const QGuiApplication application(argc, argv);
    const OffscreenContext context({api});
    const Device& device = context.device();
    // The bundle's check-gpu reads this line.
    std::cout << (device.software ? "Software renderer: " : "GPU: ") << device.renderer.toStdString() << ", "
              << device.version.toStdString() << std::endl;
    if (QOpenGLContext::currentContext()->isOpenGLES() != es) {
        throw GraphicsError("the driver gave the other kind of OpenGL");
    }
    // Mesa takes another driver without a word if it cannot load the one asked for.
    if (!device.renderer.contains(qEnvironmentVariable("GALLIUM_DRIVER"))) {
        throw GraphicsError("this is not the driver that GALLIUM_DRIVER names");
    }
    failTestsOnGlErrors();

    // Both forms of the loop over the hands run on every driver.
    Device other = device;
    other.software = !device.software;
    for (const Device& each : {device, other}) {
        engineKinds().push_back({each.software ? "unrolled" : "plain",
                                 [each](std::uint64_t memory) { return std::make_unique<GpuEngine>(each, memory); }});
    }
    return runTests(argc, argv, "Cpu");
}

} // namespace
} // namespace gravwall::testing

int main(int argc, char** argv) try {
    using namespace gravwall;
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    if (wanted == "cpu") {
        return gravwall::testing::runOnCpu(argc, argv);
    }
    if (wanted == "opengl" || wanted == "es") {
        return gravwall::testing::runOnGpu(argc, argv, wanted == "es" ? GraphicsApi::OpenGLES : GraphicsApi::OpenGL);
    }
    std::cerr << "Usage: gravwall_engines cpu|opengl|es [GoogleTest's options]\n";
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
}
