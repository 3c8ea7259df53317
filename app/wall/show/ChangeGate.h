#pragma once

#include "app/core/settings/Settings.h"
#include "engine/model/Scenery.h"

namespace gravwall {

/// All that a door can change about what the wall shows.
struct ShowState {
    Settings settings;
    std::optional<Scenery> scenery; ///< None until the first has been made.
    int sceneryMoves = 0;           ///< See MadeScenery::moves.
    std::uint32_t scatters = 0;
    bool resting = false;
};

/// The flash guard's rule for changes: what is shown catches up with what is wanted in turns, of which there are two a
/// second, and never more than three. A fader that moves alone needs no further turn while it keeps its direction.
/// See docs/flashes.md.
class ChangeGate {
public:
    /// Returns what is wanted, for the caller to change.
    ShowState& edit();
    /// Call after an edit, and several times a second. Returns whether shown() has caught up just now. Nothing has to
    /// wait until the wall `hasDrawn` a frame.
    bool update(double now, bool hasDrawn);

    [[nodiscard]] const ShowState& wanted() const { return m_wanted; }
    [[nodiscard]] const ShowState& shown() const { return m_shown; }
    /// The guard stays on until its setting has been off for a second, so that its own switch cannot flash the wall.
    [[nodiscard]] bool isGuarding() const { return m_guarding; }
    /// Until the turns that have been taken are over. It is longer the more changes there have been.
    [[nodiscard]] double secondsBusy(double now) const { return std::max(m_busyUntil - now, 0.0); }

private:
    /// A number that show control may play, and whether it rises.
    using Fade = std::pair<const Setting*, bool>;
    struct Difference {
        int count = 0;
        std::optional<Fade> fade; ///< If that is all that differs.
    };

    [[nodiscard]] Difference difference() const;
    bool admits(const Difference& change, double now);

    ShowState m_wanted;
    ShowState m_shown;
    std::optional<Fade> m_fade; ///< If the last turn went to one.
    double m_busyUntil = 0;
    double m_guardedUntil = 0;
    bool m_edited = false;
    bool m_guarding = false;
};

} // namespace gravwall
