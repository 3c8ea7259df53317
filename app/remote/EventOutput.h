#pragma once

#include "app/core/settings/SettingsStore.h"
#include "app/remote/OscSender.h"
#include "app/wall/show/Director.h"
#include "app/wall/show/Events.h"

#include <QTimer>

namespace gravwall {

/// Sends the events of the play, for sound and light. While `osc.send_to` is empty it does no work.
class EventOutput : public QObject {
public:
    EventOutput(const SettingsStore& store, const Director& director);
    Q_DISABLE_COPY_MOVE(EventOutput)
    ~EventOutput() override;

    /// Call whenever the director has been given contacts.
    void noteContacts();
    /// Call with each frame that the director has made.
    void follow(const FrameInput& played);

    [[nodiscard]] QString fault() const { return m_sender ? m_sender->fault() : QString(); }
    [[nodiscard]] EventCounts counts() const { return m_sender ? m_sender->counts() : EventCounts(); }

private:
    void configure();
    void beat();
    void stop();

    const SettingsStore& m_store;
    const Director& m_director;
    Events m_events;
    std::unique_ptr<OscSender> m_sender;
    QTimer m_beat;
    double m_lastBeatAt = 0;
};

} // namespace gravwall
