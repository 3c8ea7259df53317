#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/Knock.h"

namespace gravwall {

/// Listens for the knock in the corner that the settings name.
class KnockWatch {
public:
    void configure(const Settings& settings);
    /// Call whenever the contacts change, and regularly in between. All is in short sides.
    void update(double now, const std::vector<Contact>& contacts, glm::vec2 worldSize);
    /// True once for each completed knock.
    bool takeKnock() { return std::exchange(m_knocked, false); }
    [[nodiscard]] bool isInCorner(glm::vec2 position, glm::vec2 worldSize) const {
        return Knock::isInCorner(position, m_corner * worldSize);
    }

private:
    glm::vec2 m_corner{}; ///< In fractions of the world.
    Knock m_knock;
    bool m_knocked = false;
};

} // namespace gravwall
