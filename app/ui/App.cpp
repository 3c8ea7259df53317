#include "app/ui/App.h"

#include "app/ui/Thumbnails.h"

namespace gravwall {

App::App(Parts parts)
    : m_parts(std::move(parts)), m_wall(m_parts.director, m_parts.control), m_actions(m_parts.control),
      m_tuning(m_parts.control), m_presets(m_parts.control), m_picture(m_parts.control, PictureUse::Picture),
      m_obstacle(m_parts.control, PictureUse::Obstacle), m_drawing(m_parts.control, m_parts.director.staging()),
      m_pictures(m_parts.control.sources()), m_stick(m_parts.control) {}

void App::offerTo(QQmlEngine& engine) {
    engine.setProperty("app", QVariant::fromValue(this));
    engine.addImageProvider(Thumbnails::kName, new Thumbnails);
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
}

App* App::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return engine->property("app").value<App*>();
}

QVariantList App::frameLoads(int count) const {
    const std::deque<double>& intervals = m_parts.director.pacing().stats().intervals();
    QVariantList loads;
    for (auto interval = intervals.end() - std::min<std::ptrdiff_t>(count, std::ssize(intervals));
         interval != intervals.end(); ++interval) {
        loads.append(*interval / m_parts.director.pacing().governor().frameSeconds());
    }
    return loads;
}

} // namespace gravwall
