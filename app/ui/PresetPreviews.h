#pragma once

#include "app/wall/scenery/SceneryOrder.h"

#include <QCache>
#include <QQuickImageProvider>

#include <mutex>

namespace gravwall {

/// Draws what presets would look like on this wall, when QML asks and on Qt's thread for images. It keeps the latest.
class PresetPreviews {
public:
    /// Of these settings, whose picture and obstacle are as in the order.
    QUrl urlOf(const Settings& settings, const SceneryOrder& scenery);
    /// This must outlive the engine.
    void offerTo(QQmlEngine& engine);
    QImage imageOf(const QString& id);

private:
    struct Preview {
        Settings settings;
        SceneryOrder scenery;
        QImage image{}; ///< Null until it has been asked for.
    };
    static constexpr int kKept = 200;

    std::mutex m_mutex;
    QCache<QString, Preview> m_previews{kKept};
};

} // namespace gravwall
