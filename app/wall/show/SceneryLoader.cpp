#include "app/wall/show/SceneryLoader.h"

#include "app/core/base/Futures.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/wall/scenery/PictureFile.h"

namespace gravwall {
namespace {

/// The scenery's files are checked for changes this often.
constexpr double kSecondsBetweenLooks = 1;

} // namespace

SceneryLoader::SceneryLoader(Director& director, SettingsSources sources, Clock clock)
    : m_director(director), m_sources(std::move(sources)), m_clock(std::move(clock)) {}

void SceneryLoader::configure(const Settings& settings) {
    const std::pair filesBefore(m_order.picture.file, m_order.obstacle.file);
    // A file may be what brought the wall down.
    m_order = m_director.pacing().machine().safeMode ? SceneryOrder() : SceneryOrder::from(settings, m_sources);
    if (filesBefore != std::pair(m_order.picture.file, m_order.obstacle.file)) {
        m_outdated = true;
    }
    m_order.quarterTurns = settings[keys::kRotation] / 90;
    if (std::exchange(m_pictureFile, m_order.picture.file) != m_order.picture.file) {
        m_director.staging().restartTurns();
    }
    m_director.staging().setTurnSeconds(settings[keys::kPictureTurnSeconds]);
    if (m_order.picture.isSet()) {
        m_director.staging().expectPicture();
    }
    tick();
    emit changed();
}

void SceneryLoader::tick() {
    const std::optional<glm::vec2> world = m_director.worldSize();
    m_order.worldSize = world.value_or(m_order.worldSize);
    m_order.pictureNumber = m_director.staging().turns();
    m_order.sky = m_director.staging().skies();
    const bool hasFiles = !m_order.picture.file.isEmpty() || !m_order.obstacle.file.isEmpty();
    if (!world || m_making || !(behind() || (hasFiles && m_clock.seconds() >= m_nextLook))) {
        return;
    }
    m_making = true;
    m_outdated = false;
    const auto make = [this, order = m_order]() noexcept {
        const CancellableDecoding decoding(m_outdated);
        return m_maker.make(order);
    };
    m_pool.run(make).then(this, [this, order = m_order](const MadeScenery& made) noexcept { takeUp(order, made); });
}

void SceneryLoader::takeUp(const SceneryOrder& order, const MadeScenery& made) {
    m_making = false;
    if (m_outdated) {
        tick();
        return;
    }
    const bool isNews = order != m_madeFor || made.moves != m_made.moves || made.picture != m_made.picture ||
                        made.obstacle != m_made.obstacle;
    m_director.setScenery(made.scenery, made.moves);
    m_madeFor = order;
    m_made = made;
    m_nextLook = m_clock.seconds() + kSecondsBetweenLooks;
    tick();
    if (isNews) {
        emit changed();
    }
}

} // namespace gravwall
