#include "app/control/Faults.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

const char* plainWordsFor(Trouble trouble) {
    switch (trouble) {
    case Trouble::Settings:
        return QT_TRANSLATE_NOOP("Faults",
                                 "A file of settings has a mistake, which the wall skips. Tell the technician.");
    case Trouble::Disk:
        return QT_TRANSLATE_NOOP("Faults", "Changes cannot be saved, and are lost at a restart. Tell the technician.");
    case Trouble::Schedule:
        return QT_TRANSLATE_NOOP("Faults", "A preset in the schedule is missing, and is skipped. Tell the curator.");
    case Trouble::Picture: return QT_TRANSLATE_NOOP("Faults", "A picture cannot be shown. Tell the curator.");
    case Trouble::SafeMode:
        return QT_TRANSLATE_NOOP("Faults", "The wall kept failing, so it shows a simple picture. Tap Restart. If this "
                                           "comes back, tell the technician.");
    case Trouble::Slow:
        return QT_TRANSLATE_NOOP("Faults", "The wall is slower or thinner than it should be. Tell the technician.");
    case Trouble::Touch:
        return QT_TRANSLATE_NOOP("Faults",
                                 "Touch may not work everywhere. Check the screen's cables, or tell the technician.");
    case Trouble::StuckTouch:
        return QT_TRANSLATE_NOOP("Faults", "Something on the glass acts like a finger. Clean the glass and its frame.");
    case Trouble::Screen:
        return QT_TRANSLATE_NOOP(
            "Faults", "The picture is not where it should be. Check that every screen is on, or tell the technician.");
    case Trouble::Power:
        return QT_TRANSLATE_NOOP(
            "Faults", "The display may not turn off or on by itself. Use its own switch, and tell the technician.");
    case Trouble::Network:
        return QT_TRANSLATE_NOOP(
            "Faults",
            "Remote control or the count of visits is not working. Visitors do not notice. Tell the technician.");
    }
    return "";
}

} // namespace

void Faults::add(Trouble trouble, const QStringList& messages) {
    for (const QString& message : messages) {
        if (!message.isEmpty()) {
            m_messages[trouble].append(message);
        }
    }
}

QStringList Faults::messages() const {
    QStringList all;
    for (const auto& [trouble, messages] : m_messages) {
        all += messages;
    }
    return all;
}

QStringList Faults::inPlainWords() const {
    QStringList all;
    for (const auto& [trouble, messages] : m_messages) {
        all.append(QCoreApplication::translate("Faults", plainWordsFor(trouble)));
    }
    return all;
}

} // namespace gravwall
