#include "app/wall/usage/Usage.h"

#include "app/core/base/Wording.h"

#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

namespace gravwall {
namespace {

const char* const kHeading = "date,hour,visits,touches,seconds_played,most_hands";

} // namespace

UsageCounts& UsageCounts::operator+=(const UsageCounts& more) {
    visits += more.visits;
    touches += more.touches;
    secondsPlayed += more.secondsPlayed;
    mostHands = std::max(mostHands, more.mostHands);
    return *this;
}

QByteArray csvOf(const Usage& usage) {
    QByteArray csv = kHeading + QByteArray("\n");
    QTextStream rows(&csv, QTextStream::Append);
    for (const auto& [hour, counts] : usage) {
        if (counts != UsageCounts()) {
            rows << hour.first.toString(Qt::ISODate) << ',' << hour.second << ',' << counts.visits << ','
                 << counts.touches << ',' << std::llround(counts.secondsPlayed) << ',' << counts.mostHands << '\n';
        }
    }
    rows.flush();
    return csv;
}

Usage parseUsage(const QByteArray& csv, const QString& path, QStringList& faults) {
    static const QRegularExpression row(
        R"(\A([0-9]{4}-[0-9]{2}-[0-9]{2}),([01]?[0-9]|2[0-3]),([0-9]{1,9}),([0-9]{1,9}),([0-9]{1,9}),([0-9]{1,4})\z)");
    Usage usage;
    QTextStream lines(csv);
    QString fault;
    for (int number = 1; !lines.atEnd(); ++number) {
        const QString line = lines.readLine().trimmed();
        const QRegularExpressionMatch fields = row.match(line);
        const UsageHour hour(QDate::fromString(fields.captured(1), Qt::ISODate), fields.captured(2).toInt());
        if (hour.first.isValid() && !usage.contains(hour)) {
            usage[hour] = {fields.captured(3).toLongLong(), fields.captured(4).toLongLong(),
                           fields.captured(5).toDouble(), fields.captured(6).toInt()};
        } else if (!line.isEmpty() && line != kHeading && fault.isEmpty()) {
            fault = QString(R"(%1:%2: "%3" is left out, with all lines like it: it is no new row of the form %4)")
                        .arg(path, QString::number(number), printable(line, 60), kHeading);
        }
    }
    if (!fault.isEmpty()) {
        faults.append(fault);
    }
    return usage;
}

} // namespace gravwall
