#pragma once

#include <QStringList>

#include <map>

namespace gravwall {

/// What a fault is about, as far as somebody at the front desk needs to know.
enum class FaultKind { Settings, Disk, Schedule, Picture, SafeMode, Slow, Touch, StuckTouch, Screen, Power, Network };

/// The messages for all that needs attention.
class Faults {
public:
    /// Empty messages are left out.
    void add(FaultKind kind, const QStringList& messages);
    void add(FaultKind kind, const QString& message) { add(kind, QStringList{message}); }

    [[nodiscard]] QStringList messages() const;
    /// A sentence or two for each kind: what visitors notice, and what staff can do.
    [[nodiscard]] QStringList inPlainWords() const;

private:
    std::map<FaultKind, QStringList> m_messages;
};

} // namespace gravwall
