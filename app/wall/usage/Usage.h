#pragma once

#include <QDate>
#include <QStringList>

#include <map>

namespace gravwall {

/// A day and an hour by the wall's own clock. The hour that comes twice when summer time ends counts as one.
using UsageHour = std::pair<QDate, int>;

struct UsageCounts {
    qint64 visits = 0;
    qint64 touches = 0;
    double secondsPlayed = 0;
    int mostHands = 0;

    UsageCounts& operator+=(const UsageCounts& more);
    bool operator==(const UsageCounts&) const = default;
};

using Usage = std::map<UsageHour, UsageCounts>;

/// Returns the table with its heading. An hour in which nobody played has no row.
QByteArray csvOf(const Usage& usage);

/// Reads what csvOf() writes, also as a spreadsheet saves it. Adds a message to `faults` if it leaves anything out.
Usage parseUsage(const QByteArray& csv, const QString& path, QStringList& faults);

} // namespace gravwall
