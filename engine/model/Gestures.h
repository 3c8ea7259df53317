#pragma once

#include "engine/model/Flare.h"
#include "engine/model/HandHues.h"

#include <map>

namespace gravwall {

/// Sees holds, slaps and flicks in the hands of one frame after another, and answers them.
class Gestures {
public:
    /// Each is off at 0.
    struct Rules {
        float flareSeconds = 0;
        float flareStrength = 0;
        float slapStrength = 0;
        float flickStrength = 0;
    };

    void configure(const Rules& rules) { m_rules = rules; }
    /// Gives the frame's hands their hues and charges, and sets its bursts.
    void play(FrameInput& frame);

private:
    /// In short sides and seconds.
    struct Followed {
        glm::vec2 position{};
        glm::vec2 velocity{};
        glm::vec2 wake{}; ///< Where it has lately been, and so where its catch is.
        float age = 0;
        float steady = 0;
        float travelled = 0;
        float gathering = 0; ///< Since it landed, or last threw.
        float lifted = 0;    ///< How long ago.
        float hue = 0;
        int fingers = 0;
        bool slapped = false;
        std::optional<Flare> flare;

        [[nodiscard]] bool throws() const { return flare && !flare->hasThrown(); }
        [[nodiscard]] bool isForgotten() const;
    };
    struct Wave {
        glm::vec2 centre{};
        float hue = 0;
        float force = 0;
        float borrowed = 0;
        std::uint32_t key = 1;
        float radius = 0;
        float age = 0;
    };
    struct Flick {
        glm::vec2 centre{};
        glm::vec2 velocity{};
        float reach = 0;
        float age = 0;
    };

    Followed& followedFor(const Hand& hand, glm::vec2 worldSize);
    void linger(Followed& followed, FrameInput& frame);
    void follow(Followed& followed, Hand& hand, FrameInput& frame);
    void flare(Followed& followed, Hand& hand, FrameInput& frame);
    [[nodiscard]] float roomAround(const Followed& followed) const;
    void lift(Followed& followed);
    void slap(const Followed& hand, float force);
    void playWaves(FrameInput& frame);
    void playFlicks(FrameInput& frame);

    Rules m_rules;
    HandHues m_hues;
    std::map<int, Followed> m_hands;
    std::vector<Wave> m_waves;
    std::size_t m_mostWaves = 0;
    std::vector<Flick> m_flicks;
    std::uint32_t m_figures = 0;
    std::uint32_t m_slaps = 0;
};

} // namespace gravwall
