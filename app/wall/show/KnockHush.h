#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/Knock.h"

namespace gravwall {

/// Says which hands may be knocking. A knock is known only at its end, and events cannot wait for that. So any finger
/// that lands in the knock's square is taken for the start of one, which also keeps a failed knock secret.
class KnockHush {
public:
    void configure(const Settings& settings);
    /// Call whenever the contacts change. They are in short sides.
    void noteContacts(const std::vector<Contact>& contacts);
    /// Call for each frame.
    void pass(double elapsed, glm::vec2 worldSize);

    /// Whether a hand there, in fractions of the wall, must be kept back. One that `wasHushed` stays so until it has
    /// left the corner.
    [[nodiscard]] bool hushes(glm::vec2 place, bool wasHushed) const;

private:
    glm::vec2 m_corner{}; ///< In fractions of the wall.
    glm::vec2 m_worldSize{1, 1};
    float m_reach = 0;
    std::vector<Contact> m_contacts;
    /// In the frames' time, which a stall does not use up. At the start a knock may be under way already.
    double m_secondsLeft = Knock::kLongestSeconds;
};

} // namespace gravwall
