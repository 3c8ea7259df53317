#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/Osc.h"
#include "app/wall/show/KnockHush.h"
#include "engine/model/Frame.h"

#include <map>

namespace gravwall {

/// Tells the play as the messages of docs/sound.md. It reads the frames, so it tells what the wall shows.
class Events {
public:
    void configure(const Settings& settings) { m_hush.configure(settings); }
    /// Call whenever the contacts change. While the wall is `attended`, touches are the operator's.
    void noteContacts(const std::vector<Contact>& contacts, bool attended);
    /// Call for each frame. `upright` is the visitor's view of it, and `played` what the engine gets, with the same
    /// hands in the same order.
    void follow(const FrameInput& upright, const FrameInput& played, bool attended);
    /// Call 30 times a second, also while no frames are drawn.
    void beat(double elapsed, bool open);
    /// Lifts every hand, and ends the visit.
    void finish();

    /// The messages since the last call, oldest first.
    QList<OscMessage> take() { return std::exchange(m_messages, {}); }

private:
    struct Followed {
        int toldAs = 0;       ///< Its id in the messages, which skips none for a hand that is kept back; or 0.
        Hand hand;            ///< As the visitor sees it.
        glm::vec2 onScreen{}; ///< In the short sides of the played frame, as its bursts are.
        glm::vec2 velocity{};
        float liftedSeconds = 0;
        int mostFingers = 0;
        bool down = false; ///< Its landing was told, and its lifting not yet.
        bool hushed = false;
        bool operators = false;
    };

    void followHand(const Hand& hand, glm::vec2 onScreen, const FrameInput& upright, bool attended);
    void followBursts(const Bursts& bursts);
    /// A burst does not name its hand.
    [[nodiscard]] Followed nearestTo(glm::vec2 onScreen, bool (*mayBeIt)(const Followed&)) const;
    void land(Followed& followed, const Palette& palette);
    void lift(Followed& followed);
    void tellBurst(const char* name, const Followed& followed, const QVariantList& more, float stir);
    void tellOf(const char* name, const Followed& followed, const QVariantList& more = {});
    void tell(const char* name, const QVariantList& arguments);
    void setVisiting(bool visiting);

    KnockHush m_hush;
    std::map<int, Followed> m_hands;
    std::vector<glm::vec2> m_flicks;
    QList<OscMessage> m_messages;
    std::optional<bool> m_open;
    double m_secondsWithoutFrame = 0;
    double m_secondsWithoutVisitor = 0;
    float m_liveliness = 0;
    int m_lastId = 0;
    bool m_visiting = false;
    bool m_attendedSinceFrame = false;
};

} // namespace gravwall
