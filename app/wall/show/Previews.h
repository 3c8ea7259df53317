#pragma once

#include "app/core/settings/OperatorFile.h"

#include <QCache>
#include <QImage>
#include <glm/vec2.hpp>

#include <atomic>
#include <mutex>

namespace gravwall {

/// Small pictures of how settings look while two hands play. The panel and the phone's page share the latest ones. Any
/// thread may use it.
class Previews {
public:
    explicit Previews(SettingsSources sources) : m_sources(std::move(sources)) {}

    /// For safe mode, which reads no pictures, since one of them may have caused the crashes. Call it first.
    void leaveOutScenery() { m_hasScenery = false; }

    /// Previews take the wall's shape, as far as a card has room for that.
    void setWorldSize(glm::vec2 worldSize);

    /// Changes with that shape, with every setting that a preview shows, and with the files in pictures/ that those
    /// name.
    [[nodiscard]] QString idOf(const Settings& settings) const;
    /// Returns idOf(), and lets imageOf() draw the preview with that id.
    QString offer(const Settings& settings);
    /// The CPU engine draws it on the calling thread, unless it is cached. Null if the id was not offered lately.
    QImage imageOf(const QString& id);

private:
    struct Preview {
        Settings settings;
        float aspect;
        QImage image{}; ///< Null until it is first asked for.
    };
    static constexpr int kKept = 200;

    SettingsSources m_sources;
    bool m_hasScenery = true;
    std::atomic<float> m_aspect = 16.0F / 9;
    std::mutex m_mutex;
    QCache<QString, Preview> m_previews{kKept};
};

} // namespace gravwall
