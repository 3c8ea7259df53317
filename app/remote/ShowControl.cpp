#include "app/remote/ShowControl.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/keys/RemoteKeys.h"

namespace gravwall {
namespace {

constexpr std::chrono::milliseconds kBeat{12};
/// Each hold is written to the disk, and may run the programs that switch a projector.
constexpr double kSecondsBetweenHolds = 1;
constexpr double kSecondsBetweenLogs = 60;
/// A datagram may hold thousands, and finding the nearest name for each would hold up a frame.
constexpr qsizetype kMostInBundle = 64;

} // namespace

ShowControl::ShowControl(Operation& operation) : m_operation(operation) {
    m_beat.setSingleShot(true);
    connect(&m_beat, &QTimer::timeout, this, &ShowControl::play);
    connect(&m_retry, &QTimer::timeout, this, [this] { m_listener->listen(); });
    connect(&m_control.store, &SettingsStore::changed, this, &ShowControl::follow);
    follow();
}

void ShowControl::follow() {
    const Settings& settings = m_control.settings();
    const auto place =
        settings[keys::kOscEnabled]
            ? std::optional(std::pair(QHostAddress(settings[keys::kOscAddress]), settings[keys::kOscPort]))
            : std::nullopt;
    if (place == m_place) {
        return;
    }
    m_place = place;
    m_retry.stop();
    m_listener.reset();
    if (place) {
        m_listener = std::make_unique<UdpListener>(place->first, QList<int>{place->second});
        connect(m_listener.get(), &UdpListener::received, this, &ShowControl::receive);
        m_retry.start(std::chrono::seconds(1));
    }
}

void ShowControl::receive(const QNetworkDatagram& datagram) {
    const QString from = "From " + datagram.senderAddress().toString() + ": ";
    const OscPacket packet = OscPacket::parse(datagram.data());
    if (packet.messages.size() > kMostInBundle) {
        refuse(from + QString("a bundle may hold %1 messages").arg(kMostInBundle));
        return;
    }
    if (packet.damaged) {
        refuse(from + "it is damaged, or is no OSC");
    }
    for (const OscMessage& message : packet.messages) {
        try {
            take(Cue::parse(message, &m_control.presets));
            ++m_used;
        } catch (const BadInput& cause) {
            refuse(from + printable(QString::fromUtf8(message.address)) + ": " + cause.message());
        }
    }
    if (!m_beat.isActive()) {
        m_beat.start(kBeat);
    }
}

void ShowControl::take(const Cue& cue) {
    if (cue.verb == Cue::Verb::Set) {
        const Setting& setting = SettingsTable::require(cue.name);
        m_values.insert(setting.key, m_control.editor.checkedLive(Role::ShowControl, setting, cue.valueFor(setting)));
    } else if (cue.verb == Cue::Verb::Preset) {
        m_preset = presetMeantBy(cue.name, m_control.presets).name;
        m_values.clear();
    } else if (cue.verb == Cue::Verb::Do) {
        const Action& action = Action::named(cue.name);
        // What OSC may not do must be refused now, before it takes the place of a hold that waits.
        if (action.isHold && action.name != "calendar") {
            m_hold = &action;
        } else {
            action.perform(m_operation, Role::ShowControl);
        }
    }
}

void ShowControl::play() try {
    if (m_hold != nullptr && steadySeconds() >= m_nextHoldAt) {
        m_nextHoldAt = steadySeconds() + kSecondsBetweenHolds;
        std::exchange(m_hold, nullptr)->perform(m_operation, Role::ShowControl);
    } else if (m_hold != nullptr) {
        m_beat.start(kBeat);
    }
    const Values values = std::exchange(m_values, {});
    if (!m_preset.isEmpty()) {
        m_control.library.choose(Role::ShowControl, m_control.presets.require(std::exchange(m_preset, {})));
    }
    m_control.editor.setLive(Role::ShowControl, values);
} catch (const BadInput& cause) {
    refuse(cause.message());
}

void ShowControl::refuse(const QString& cause) {
    ++m_refused;
    m_lastRefusal = printable(cause, 1000);
    if (steadySeconds() >= m_nextLogAt) {
        m_nextLogAt = steadySeconds() + kSecondsBetweenLogs;
        qWarning().noquote() << "an OSC message was refused. " + m_lastRefusal;
    }
}

QString ShowControl::fault() const {
    return m_listener && !m_listener->failure().isEmpty() ? "cannot listen for OSC at " + m_listener->failure()
                                                          : QString();
}

OscCounts ShowControl::counts() const {
    return {m_used, m_refused, m_lastRefusal};
}

} // namespace gravwall
