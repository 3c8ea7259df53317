#include "app/wall/input/PanelNames.h"

#include <QRegularExpression>

namespace gravwall {

QString trackerName(const QString& address, const QString& source, int furtherPort) {
    return "TUIO " + address + (source.isEmpty() ? "" : " " + source) +
           (furtherPort == 0 ? "" : " to port " + QString::number(furtherPort));
}

bool isTrackerName(const QString& panel) {
    return panel.startsWith("TUIO ");
}

QString lastingName(const QString& panel) {
    static const QRegularExpression addresses(R"((?<=\ATUIO) \S+|@\S*(?=( to port \d+)?\z))");
    static const QRegularExpression seat(R"((?<=\Axwayland-touch):\d+)");
    return QString(panel).remove(isTrackerName(panel) ? addresses : seat);
}

} // namespace gravwall
