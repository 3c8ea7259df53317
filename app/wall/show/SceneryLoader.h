#pragma once

#include "app/core/base/NamedPool.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/Director.h"

#include <atomic>

namespace gravwall {

/// Keeps the director's scenery as the settings and the files say. It is made on another thread, so no frame waits.
class SceneryLoader : public QObject {
    Q_OBJECT

public:
    SceneryLoader(Director& director, SettingsSources sources, Clock clock);

    void configure(const Settings& settings);
    /// Call several times a second.
    void tick();

    [[nodiscard]] const SceneryOrder& order() const { return m_order; }
    [[nodiscard]] const MadeScenery& made() const { return m_made; }
    /// Whether the scenery on the wall is not yet what the settings say.
    [[nodiscard]] bool behind() const { return m_order != m_madeFor; }

signals:
    /// Emitted when made() or behind() may have changed.
    void changed();

private:
    void takeUp(const SceneryOrder& order, const MadeScenery& made);

    Director& m_director;
    SettingsSources m_sources;
    Clock m_clock;
    SceneryOrder m_order;
    SceneryOrder m_madeFor;
    MadeScenery m_made;
    QString m_pictureFile;
    double m_nextLook = 0;
    bool m_making = false;
    std::atomic<bool> m_outdated = false; ///< Other files have been chosen than those that are being read.
    SceneryMaker m_maker;                 ///< Only the pool's thread uses it.
    NamedPool m_pool{"scenery"};
};

} // namespace gravwall
