#pragma once

#include <QMap>
#include <QStringList>

namespace gravwall {

/// What a fault is about. The kind decides the advice that staff get, and which page of the panel shows the fault.
enum class FaultKind {
    Settings,
    Disk,
    Schedule,
    Picture,
    SafeMode,
    Slow,
    Touch,
    StuckTouch,
    StuckTracker,
    Screen,
    Power,
    Events,     ///< Those for sound and light cannot be sent.
    Network,    ///< The web remote, its tokens, or OSC.
    Monitoring, ///< The local socket, or the count of visits.
};

/// The messages for all that needs attention, by kind.
class Faults {
public:
    /// Empty messages are left out.
    void add(FaultKind kind, const QStringList& messages);
    void add(FaultKind kind, const QString& message) { add(kind, QStringList{message}); }

    [[nodiscard]] QStringList messages() const;
    [[nodiscard]] QStringList messages(FaultKind kind) const { return m_messages.value(kind); }
    /// A sentence or two for each kind: what visitors notice, and what staff can do.
    [[nodiscard]] QStringList advice() const;

private:
    QMap<FaultKind, QStringList> m_messages;
};

} // namespace gravwall
