#pragma once

#include "app/ui/App.h"

#include <QQuickView>

namespace gravwall {

/// The window, with the QML in it and the objects that the QML talks to.
class KioskWindow {
public:
    explicit KioskWindow(App::Parts parts) : m_app(std::move(parts)) {}

    /// Throws Failure.
    void load();

    /// Calls back with what is on show, no larger than that on its longer side. It is drawn beside the next frame.
    void grab(int longestSide, const std::function<void(const QImage&)>& use);

    [[nodiscard]] App& app() { return m_app; }
    [[nodiscard]] QQuickView& view() { return m_view; }

private:
    App m_app;
    QQuickView m_view; ///< Last, so that the scene and its engine end before all that they refer to.
};

} // namespace gravwall
