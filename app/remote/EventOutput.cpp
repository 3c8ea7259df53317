#include "app/remote/EventOutput.h"

#include "app/core/settings/keys/RemoteKeys.h"

namespace gravwall {

constexpr std::chrono::milliseconds kEventBeat{33};

EventOutput::EventOutput(const SettingsStore& store, const Director& director) : m_store(store), m_director(director) {
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &EventOutput::beat);
    connect(&store, &SettingsStore::changed, this, &EventOutput::configure);
    configure();
}

EventOutput::~EventOutput() {
    stop();
}

void EventOutput::configure() {
    const Settings& settings = m_store.settings();
    if (m_sender && !m_sender->fits(settings)) {
        stop();
    }
    if (!m_sender && !settings[keys::kOscSendTo].isEmpty()) {
        m_events = {};
        m_sender = std::make_unique<OscSender>(settings, Clock());
        m_lastBeatAt = steadySeconds();
        m_beat.start(kEventBeat);
    }
    m_events.configure(settings);
}

void EventOutput::stop() {
    if (m_sender) {
        m_events.finish();
        m_sender->send(m_events.take());
    }
    m_sender.reset();
    m_beat.stop();
}

void EventOutput::noteContacts() {
    if (m_sender) {
        m_events.noteContacts(m_director.visitors().live(), m_director.attended());
    }
}

void EventOutput::follow(const FrameInput& played) {
    if (m_sender) {
        m_events.follow(m_director.lastFrame(), played, m_director.attended());
        m_sender->send(m_events.take());
    }
}

void EventOutput::beat() {
    const double before = std::exchange(m_lastBeatAt, steadySeconds());
    // By the calendar, and not by whether the wall rests: a knock wakes it too.
    m_events.beat(m_lastBeatAt - before, m_director.calendar().isOpen(QDateTime::currentDateTime()));
    m_sender->tick();
    m_sender->send(m_events.take());
}

} // namespace gravwall
