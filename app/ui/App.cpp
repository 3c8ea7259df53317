#include "app/ui/App.h"

#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/ui/Thumbnails.h"
#include "app/wall/display/ScreenNumbers.h"

namespace gravwall {

constexpr std::chrono::milliseconds kRefreshInterval{300};

App::App(Parts parts)
    : m_parts(std::move(parts)), m_wall(m_parts.director, m_parts.operation), m_actions(m_parts.operation),
      m_status(m_parts.status, m_parts.director.pacing()), m_remote(m_parts.operation, m_status),
      m_today(m_parts.operation, m_parts.director.calendar()), m_tuning(m_parts.operation),
      m_planner(m_parts.operation), m_presets(m_parts.operation), m_picture(m_parts.operation, PictureUse::Picture),
      m_obstacle(m_parts.operation, PictureUse::Obstacle), m_drawing(m_parts.operation, m_parts.director.staging()),
      m_suns(m_parts.operation, keys::kSuns), m_pictures(m_parts.operation.control().sources()),
      m_usbDrive(m_parts.operation) {
    connect(&m_refreshTimer, &QTimer::timeout, &m_status, &StatusModel::refresh);
    connect(&m_refreshTimer, &QTimer::timeout, &m_today, &TodayModel::refresh);
    // Deleting a picture changes what Undo would take back, and no signal tells of that.
    connect(&m_refreshTimer, &QTimer::timeout, &m_actions, &Actions::changed);
    m_refreshTimer.start(kRefreshInterval);
}

void App::offerTo(QQmlEngine& engine) {
    engine.setProperty("app", QVariant::fromValue(this));
    engine.addImageProvider(Thumbnails::kName, new Thumbnails);
    m_presets.previews().offerTo(engine);
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
}

App* App::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return engine->property("app").value<App*>();
}

void App::numberScreens() {
    showScreenNumbers();
}

} // namespace gravwall
