#pragma once

#include "app/ui/App.h"
#include "app/ui/ScreenLayout.h"

namespace gravwall {

/// The window, with the QML in it and the objects that the QML talks to.
class KioskWindow {
public:
    explicit KioskWindow(App::Parts parts) : m_app(std::move(parts)) {}

    /// Loads the QML, or throws Failure.
    void load();

    /// Calls `use` with the canvas's next frame, at most `longestSide` pixels wide and high.
    void grab(int longestSide, const std::function<void(const QImage&)>& use);

    [[nodiscard]] App& app() { return m_app; }
    [[nodiscard]] LiftCountingView& view() { return m_view; }

private:
    App m_app;
    LiftCountingView m_view; ///< Last, so that the scene and its engine end before the App.
};

} // namespace gravwall
