#include "app/ui/Wall.h"

namespace gravwall {

Wall::Wall(Director& director, const Operation& operation) : m_director(director) {
    connect(&operation, &Operation::directed, this, &Wall::tick);
}

void Wall::setContacts(const QVariantList& points, qreal width, qreal height) {
    const auto shortSide = static_cast<float>(std::max(std::min(width, height), 1.0));
    m_contacts.clear();
    for (qsizetype i = 0; i + 2 < points.size(); i += 3) {
        m_contacts.push_back(
            {points[i].toInt(), glm::vec2(points[i + 1].toFloat(), points[i + 2].toFloat()) / shortSide});
    }
    m_worldSize = worldSizeOf({width, height});
    passContacts();
    tick();
}

void Wall::setIgnoringTouches(bool ignoring) {
    m_ignoring = ignoring;
    passContacts();
}

void Wall::passContacts() {
    m_director.setContacts(m_ignoring ? std::vector<Contact>() : m_contacts, m_worldSize);
    emit contactsPassed();
}

void Wall::tick() {
    if (std::exchange(m_changesShown, m_director.changesShown()) != m_director.changesShown()) {
        emit settingsChanged();
    }
    followIdle();
    if (m_director.visitors().takeKnock()) {
        emit knocked();
    }
}

void Wall::followIdle() {
    const Idle idle = m_director.idle();
    const bool resting = m_director.dark();
    const bool warm = m_director.pacing().stats().frames() > 0;
    const double inviteAfter = m_director.shownSettings()[keys::kInvitationSeconds];
    const bool inviting = idle.attracting || (inviteAfter > 0 && m_director.idleSeconds() >= inviteAfter);
    if (resting != m_resting) {
        qInfo(resting ? "closed: the screen is black until opening time, or a touch" : "awake");
    }
    // Nothing may change in a resting scene, or Qt Quick would draw it again.
    const auto wanted =
        resting ? std::tuple(true, warm, false, 0.0, QPointF())
                : std::tuple(false, warm, inviting, m_director.light(), QPointF(idle.drift.x, idle.drift.y));
    if (auto shown = std::tie(m_resting, m_warm, m_inviting, m_brightness, m_drift); shown != wanted) {
        shown = wanted;
        emit idleChanged();
    }
}

FrameInput Wall::nextFrame(glm::ivec2 pixels, double secondsAgo) {
    FrameInput input = m_director.nextFrame(pixels, secondsAgo);
    if (m_brightness != m_director.light()) {
        followIdle(); // A fade needs more steps than there are ticks.
    }
    emit frameMade(input);
    emit frameStarted();
    return input;
}

QVariantList Wall::contacts() const {
    QVariantList marks;
    for (const FilteredContact& contact : m_director.visitors().filtered()) {
        // Noise would be gone before anybody has seen it.
        if (!contact.lifted || contact.ignored == Ignored::Noise) {
            marks.append(markOf(contact, m_director.lastFrame().worldSize));
        }
    }
    return marks;
}

QList<QPointF> Wall::hands() const {
    const FrameInput& frame = m_director.lastFrame();
    QList<QPointF> points;
    for (const Hand& hand : frame.hands) {
        points.append(QPointF(hand.position.x * frame.worldSize.x, hand.position.y * frame.worldSize.y));
    }
    return points;
}

} // namespace gravwall
