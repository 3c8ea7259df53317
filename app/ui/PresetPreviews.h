#pragma once

#include "app/wall/show/Previews.h"

#include <QQuickImageProvider>

namespace gravwall {

/// Gives QML the previews of presets, which are then drawn on Qt's thread for images.
class PresetPreviews {
public:
    explicit PresetPreviews(Previews& previews) : m_previews(previews) {}

    /// Returns the address of a preview of these settings.
    QUrl urlOf(const Settings& settings);
    /// The previews must outlive the engine.
    void offerTo(QQmlEngine& engine);

private:
    Previews& m_previews;
};

} // namespace gravwall
