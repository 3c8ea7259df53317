#include "app/control/Faults.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

const char* adviceFor(FaultKind kind) {
    switch (kind) {
    case FaultKind::Settings:
        return QT_TRANSLATE_NOOP("Faults",
                                 "A file of settings has a mistake, which the wall skips. Tell the technician.");
    case FaultKind::Disk:
        return QT_TRANSLATE_NOOP("Faults", "Changes cannot be saved, and are lost at a restart. Tell the technician.");
    case FaultKind::Schedule:
        return QT_TRANSLATE_NOOP("Faults", "A preset in the schedule is missing, and is skipped. Tell the curator.");
    case FaultKind::Picture: return QT_TRANSLATE_NOOP("Faults", "A picture cannot be shown. Tell the curator.");
    case FaultKind::SafeMode:
        return QT_TRANSLATE_NOOP("Faults", "The wall kept failing, so it shows a simple picture. Tap Restart. If this "
                                           "comes back, tell the technician.");
    case FaultKind::Slow:
        return QT_TRANSLATE_NOOP("Faults", "The wall is slower or thinner than it should be. Tell the technician.");
    case FaultKind::Touch:
        return QT_TRANSLATE_NOOP("Faults",
                                 "Touch may not work everywhere. Check the screen's cables, or tell the technician.");
    case FaultKind::StuckTouch:
        return QT_TRANSLATE_NOOP("Faults", "Something on the glass acts like a finger. Clean the glass and its frame.");
    case FaultKind::StuckTracker:
        return QT_TRANSLATE_NOOP("Faults", "Something stands in the tracker's view, and acts like a hand. Move it away "
                                           "from the wall. If it has to stay, tell the technician.");
    case FaultKind::Screen:
        return QT_TRANSLATE_NOOP(
            "Faults", "The picture is not where it should be. Check that every screen is on, or tell the technician.");
    case FaultKind::Power:
        return QT_TRANSLATE_NOOP(
            "Faults", "The display may not turn off or on by itself. Use its own switch, and tell the technician.");
    case FaultKind::Events:
        return QT_TRANSLATE_NOOP("Faults", "Sound or light cannot follow the wall. Tell the technician.");
    case FaultKind::Network:
    case FaultKind::Monitoring:
        return QT_TRANSLATE_NOOP(
            "Faults",
            "Remote control or the count of visits is not working. Visitors do not notice. Tell the technician.");
    }
    return "";
}

} // namespace

void Faults::add(FaultKind kind, const QStringList& messages) {
    for (const QString& message : messages) {
        if (!message.isEmpty()) {
            m_messages[kind].append(message);
        }
    }
}

QStringList Faults::messages() const {
    QStringList all;
    for (const QStringList& ofOneKind : m_messages) {
        all += ofOneKind;
    }
    return all;
}

QStringList Faults::advice() const {
    QStringList all;
    for (const FaultKind kind : m_messages.keys()) {
        all.append(QCoreApplication::translate("Faults", adviceFor(kind)));
    }
    all.removeDuplicates();
    return all;
}

} // namespace gravwall
