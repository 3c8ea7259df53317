#pragma once

#include "app/wall/scenery/SceneryOrder.h"

#include <QCache>
#include <QQuickImageProvider>

#include <mutex>

namespace gravwall {

/// Draws what presets would look like on this wall, on Qt's thread for images, and caches the latest pictures.
class PresetPreviews {
public:
    /// Returns the address of a preview of these settings, with the picture and the obstacle of `scenery`.
    QUrl urlOf(const Settings& settings, const SceneryOrder& scenery);
    /// This object must outlive the engine.
    void offerTo(QQmlEngine& engine);
    QImage imageOf(const QString& id);

private:
    struct Preview {
        Settings settings;
        SceneryOrder scenery;
        QImage image{}; ///< Null until QML first loads the preview.
    };
    static constexpr int kKept = 200;

    std::mutex m_mutex;
    QCache<QString, Preview> m_previews{kKept};
};

} // namespace gravwall
