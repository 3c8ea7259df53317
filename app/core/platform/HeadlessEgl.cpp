// A plugin for Qt's eglfs platform, which the Linux bundle uses where there is no display.
//
// Without it, eglfs takes EGL's default display, which belongs to whichever driver is listed first, and asks it for a
// configuration that can draw into a window. With no display there is none, and Qt then makes only OpenGL ES contexts.
#include <private/qeglfsdeviceintegration_p.h>

#include <algorithm>
#include <vector>

namespace gravwall::platform {
namespace {

template <typename Function> Function eglExtension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// The devices of all drivers, with software renderers last.
std::vector<EGLDeviceEXT> eglDevices() {
    constexpr int kMostDevices = 64;
    const auto list = eglExtension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto describe = eglExtension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::vector<EGLDeviceEXT> devices(kMostDevices);
    EGLint count = 0;
    if (list == nullptr || describe == nullptr || list(kMostDevices, devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    devices.resize(count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        return !QByteArray(describe(device, EGL_EXTENSIONS)).contains("EGL_MESA_device_software");
    });
    return devices;
}

class HeadlessEgl : public QEglFSDeviceIntegration {
public:
    /// Takes the first device that opens. A container may list devices that it is not allowed to use.
    EGLDisplay createDisplay(EGLNativeDisplayType nativeDisplay) override {
        const auto displayOf = eglExtension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
        for (EGLDeviceEXT device : eglDevices()) {
            EGLDisplay display = displayOf(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
            if (display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE) {
                return display;
            }
        }
        return QEglFSDeviceIntegration::createDisplay(nativeDisplay);
    }

    [[nodiscard]] EGLint surfaceType() const override { return EGL_PBUFFER_BIT; }
};

} // namespace

class HeadlessEglPlugin : public QEglFSDeviceIntegrationPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QEglFSDeviceIntegrationFactoryInterface_iid FILE "HeadlessEgl.json")

public:
    QEglFSDeviceIntegration* create() override { return new HeadlessEgl; }
};

} // namespace gravwall::platform

#include "HeadlessEgl.moc"
