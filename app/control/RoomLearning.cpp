#include "app/control/RoomLearning.h"

#include "app/control/Rights.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <cmath>

namespace gravwall {

void RoomLearning::start(Role role) {
    require(role, Verb::ChangeSettings);
    m_editor.requireUnlocked(role, keys::kIgnoredZones);
    m_role = role;
    m_survey.emplace(m_clock.seconds());
}

void RoomLearning::tick(const std::vector<FilteredContact>& contacts, glm::vec2 worldSize) {
    if (!m_survey) {
        return;
    }
    m_survey->watch(m_clock.seconds(), contacts);
    if (m_survey->secondsLeft(m_clock.seconds()) > 0) {
        return;
    }
    try {
        m_outcome = add(m_survey->zones(worldSize));
    } catch (const Failure& failure) {
        m_outcome = tr("No zone was added. %1").arg(screenMessageOf(failure));
    }
    m_survey.reset();
}

QString RoomLearning::add(const NumberRows& found) {
    if (found.isEmpty()) {
        return tr("No zone was added, since nothing more in the empty room acts like a finger.");
    }
    const NumberRows all = m_editor.settings()[keys::kIgnoredZones] + found;
    if (all.size() > keys::kMostIgnoredZones) {
        throw BadInput(tr("It would take %1 zones, and %2 is the most. Draw a few large ones, and try again.")
                           .arg(all.size())
                           .arg(keys::kMostIgnoredZones));
    }
    m_editor.set(m_role, {{keys::kIgnoredZones.key, Domain<NumberRows>::written(all)}});
    return found.size() == 1 ? tr("One zone was added.") : tr("%1 zones were added.").arg(found.size());
}

int RoomLearning::secondsLeft() const {
    return m_survey ? std::max(static_cast<int>(std::ceil(m_survey->secondsLeft(m_clock.seconds()))), 1) : 0;
}

QString RoomLearning::news() const {
    if (!m_survey) {
        return m_outcome;
    }
    return secondsLeft() > RoomSurvey::kWatchSeconds
               ? tr("Step away from the wall.")
               : tr("Keep away: watching the empty room for %1 s more.").arg(secondsLeft());
}

} // namespace gravwall
