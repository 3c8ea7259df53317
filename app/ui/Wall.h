#pragma once

#include "app/control/Operation.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "app/wall/show/Director.h"
#include "engine/quick/CpuParticleItem.h"
#include "engine/quick/ParticleItem.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The field as QML sees it: contacts go in, and what to show around the picture comes out.
class Wall : public QObject, public FrameSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.wall.")
    Q_PROPERTY(bool onGpu READ onGpu CONSTANT)
    Q_PROPERTY(int rotation READ rotation NOTIFY settingsChanged)
    Q_PROPERTY(QString invitation READ invitation NOTIFY settingsChanged)
    Q_PROPERTY(bool knocksOnRight READ knocksOnRight NOTIFY settingsChanged)
    Q_PROPERTY(qreal handRadius READ handRadius NOTIFY settingsChanged)
    Q_PROPERTY(bool resting MEMBER m_resting NOTIFY idleChanged)
    /// Whether a frame has been drawn. A wall that starts closed draws one too, to be ready at the first touch.
    Q_PROPERTY(bool warm MEMBER m_warm NOTIFY idleChanged)
    /// Whether it is time for the invitation.
    Q_PROPERTY(bool inviting MEMBER m_inviting NOTIFY idleChanged)
    Q_PROPERTY(qreal brightness MEMBER m_brightness NOTIFY idleChanged)
    /// How far the picture is shifted against burn-in, in short sides.
    Q_PROPERTY(QPointF drift MEMBER m_drift NOTIFY idleChanged)
    /// The raw contacts, for the touch test. Each has `x` and `y` in fractions of the wall, and `why` it is ignored.
    Q_PROPERTY(QVariantList contacts READ contacts NOTIFY frameStarted)
    /// In short sides.
    Q_PROPERTY(QList<QPointF> hands READ hands NOTIFY frameStarted)

public:
    Wall(Director& director, const Operation& operation);

    Q_INVOKABLE void showOnGpu(gravwall::ParticleItem* item) { item->setSource(this); }
    Q_INVOKABLE void showOnCpu(gravwall::CpuParticleItem* item) { item->setSource(this); }
    /// `points` is a flat list of id, x, y for each contact, on a surface of that width and height.
    Q_INVOKABLE void setContacts(const QVariantList& points, qreal width, qreal height);

    /// While the glass is cleaned, or the touch panel is calibrated, contacts do not count.
    void setIgnoringTouches(bool ignoring);
    void tick();

    FrameInput nextFrame(glm::ivec2 pixels, double secondsAgo) override;
    void frameDrawn(const FrameReport& report) override { m_director.frameDrawn(report); }
    void drawingFailed(const QString& cause) override { emit failed(cause); }
    [[nodiscard]] std::uint64_t particleMemory() const override { return m_director.pacing().machine().particleMemory; }
    [[nodiscard]] double frameSeconds() const override { return m_director.pacing().governor().frameSeconds(); }

    [[nodiscard]] bool onGpu() const { return !m_director.pacing().machine().cpuEngine; }
    [[nodiscard]] int rotation() const { return m_director.shownSettings()[keys::kRotation]; }
    [[nodiscard]] QString invitation() const { return m_director.shownSettings()[keys::kInvitation]; }
    [[nodiscard]] bool knocksOnRight() const { return isOnRight(m_director.shownSettings()[keys::kKnockCorner]); }
    [[nodiscard]] qreal handRadius() const { return m_director.shownSettings()[keys::kHandRadius]; }
    [[nodiscard]] QVariantList contacts() const;
    [[nodiscard]] QList<QPointF> hands() const;

signals:
    /// The settings that the wall shows have changed. Under the flash guard they may trail those in force.
    void settingsChanged();
    void idleChanged();
    void frameStarted();
    /// These two are for direct connections. The frame is as the engine gets it.
    void frameMade(const gravwall::FrameInput& frame);
    void contactsPassed();
    void knocked();
    /// A finger has landed anywhere, in fractions of the window.
    void pressed(QPointF position);
    void failed(const QString& cause);

private:
    void passContacts();
    void followIdle();

    Director& m_director;
    std::uint64_t m_changesShown = 0;
    std::vector<Contact> m_contacts;
    glm::vec2 m_worldSize{1, 1};
    bool m_ignoring = false;
    bool m_resting = false;
    bool m_warm = false;
    bool m_inviting = false;
    qreal m_brightness = 1;
    QPointF m_drift;
};

} // namespace gravwall
