#pragma once

#include "engine/gpu/gl/Device.h"

#include <QJsonObject>

#include <functional>

namespace gravwall {

/// What came of trying the graphics driver.
struct Probe {
    enum class Verdict {
        Unchecked, ///< The driver is old or missing, or was spared the check.
        Broken,    ///< The driver crashed, hung or could not draw.
        Wrong,     ///< The GPU's pictures are not the CPU engine's.
        Slow,      ///< The pictures are right, but the CPU engine is clearly faster.
        Passed,
    };

    /// Called whenever the probe has got a little further.
    using Progress = std::function<void()>;

    struct Order {
        bool wantsSoftware = false; ///< Otherwise a software renderer is only named, and not tried.
        QString trusted{};          ///< A driver with this pass only has to draw one frame.
        Progress progress = [] {};
    };

    /// Given as Order::trusted, this spares every driver the check.
    static constexpr const char* kAnyPass = "*";
    /// The environment variable in which a child finds Order::trusted.
    static constexpr const char* kTrustedVariable = "GRAVWALL_TRUSTED_DRIVER";

    std::optional<Device> device; ///< Set if it can run the GPU engine.
    QString finding;              ///< Why it cannot, or what the check found.
    Verdict verdict = Verdict::Unchecked;

    /// Tries the driver in this process, which needs a QGuiApplication.
    static Probe here(const Order& order);
    /// Probes in a child process, so that a driver which crashes or hangs takes nothing with it. The child finds its
    /// display as this process would, and prints an empty line as its progress. Needs a QCoreApplication.
    static Probe inChild(const Order& order);

    /// One line that names all that a pass holds for: this release, the GPU and the driver's version.
    static QString passFor(const Device& device);

    /// The result as the child prints it.
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace gravwall
