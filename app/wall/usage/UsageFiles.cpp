#include "app/wall/usage/UsageFiles.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/calendar/DateRange.h"

#include <QDir>

namespace gravwall {
namespace {

/// The limit is fifty times the size of a full month.
constexpr qint64 kLargestMonth = qint64{1} << 20;
constexpr std::size_t kKeptHours = 48;

UsageCounts countsIn(const Usage& usage, const UsageHour& hour) {
    const auto found = usage.find(hour);
    return found == usage.end() ? UsageCounts() : found->second;
}

/// The files of the months that have any of those days, and the damaged ones that were set aside.
QStringList usageFilesIn(const QString& folder, const Days& days) {
    const QString month = "[0-9][0-9][0-9][0-9]-[0-9][0-9].csv";
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({month, month + ".damaged-*"}, QDir::Files, QDir::Name)) {
        const QDate start = QDate::fromString(file.baseName() + "-01", Qt::ISODate);
        if (Days{.last = days.last}.contains(start) &&
            Days{.first = days.first}.contains(start.addMonths(1).addDays(-1))) {
            paths.append(file.filePath());
        }
    }
    return paths;
}

UsageReading readUsageFile(const QString& path) try {
    UsageReading reading;
    if (const QFileInfo file(path); file.suffix().startsWith("damaged")) {
        reading.faults.append(
            QString("%1: the usage lacks rows of this file that could not be read; copy them, mended, "
                    "into %2, and delete this file")
                .arg(path, file.completeBaseName()));
    } else {
        reading.usage = parseUsage(readFile(path, kLargestMonth), path, reading.faults);
    }
    return reading;
} catch (const BadInput& fault) {
    return {.usage = {}, .faults = {fault.message()}};
}

/// Whether the file holds a wall's own heading, and beneath that nothing but digits and their separators.
bool isAsWritten(const QByteArray& bytes) {
    const QByteArray heading = csvOf({});
    return bytes.startsWith(heading) && std::ranges::all_of(bytes.mid(heading.size()), [](char letter) {
               return std::string_view("0123456789-,\n").find(letter) != std::string_view::npos;
           });
}

/// Keeps the bytes under the first free name that is `prefix` and a number. A save that is tried again adds no copy.
QString keepCopy(const QString& prefix, const QByteArray& bytes) {
    for (int number = 1;; ++number) {
        QString path = prefix + QString::number(number);
        if (const FileContents there = FileContents::of(path, kLargestMonth);
            !there.exists || there == FileContents{.exists = true, .bytes = bytes}) {
            writeDurably(path, bytes);
            return path;
        }
    }
}

} // namespace

Days Days::parse(const QString& from, const QString& to) {
    const Days days{from.isEmpty() ? QDate() : DateRange::parseDay(from, "from"),
                    to.isEmpty() ? QDate() : DateRange::parseDay(to, "to")};
    if (days.first.isValid() && !days.contains(days.first)) {
        throw BadInput(QString("from is %1, which is after to, %2")
                           .arg(days.first.toString(Qt::ISODate), days.last.toString(Qt::ISODate)));
    }
    return days;
}

QString UsageFiles::pathOf(QDate day) const {
    return m_folder + day.toString("/yyyy-MM'.csv'");
}

QString UsageFiles::record(const Usage& settled, const Usage& provisional) {
    for (const auto& [hour, counts] : settled) {
        m_added[hour] += counts;
    }
    if (!settled.empty() || provisional != m_provisional) {
        for (const Usage* changed : {&settled, &provisional, &std::as_const(m_provisional)}) {
            std::ranges::transform(*changed, std::inserter(m_unsaved, m_unsaved.end()), &Usage::value_type::first);
        }
    }
    m_provisional = provisional;
    try {
        while (!m_unsaved.empty()) {
            saveMonthOf(m_unsaved.rbegin()->first);
        }
    } catch (const Failure& failure) {
        return failure.message();
    }
    if (m_final.size() > kKeptHours) {
        std::erase_if(m_final, [this](const auto& row) { return !m_provisional.contains(row.first); });
    }
    return {};
}

void UsageFiles::saveMonthOf(QDate day) {
    const QString path = pathOf(day);
    const FileContents stored = FileContents::of(path, kLargestMonth);
    QStringList faults;
    Usage month = stored.exists ? parseUsage(stored.require(), path, faults) : Usage();
    if (!faults.isEmpty()) {
        qWarning().noquote() << faults.front() + "; the file as it was is kept as " +
                                    keepCopy(path + ".damaged-", stored.bytes);
    } else if (stored.exists && !isAsWritten(stored.bytes)) {
        keepCopy(path + ".edited-", stored.bytes); // It may hold notes, which the wall would not write again.
    }
    const auto isInMonth = [&](const UsageHour& hour) { return pathOf(hour.first) == path; };
    Usage finals = m_final;
    for (const UsageHour& hour : m_unsaved) {
        if (isInMonth(hour)) {
            finals.try_emplace(hour, countsIn(month, hour)).first->second += countsIn(m_added, hour);
            (month[hour] = finals[hour]) += countsIn(m_provisional, hour);
        }
    }
    const QByteArray bytes = csvOf(month);
    const auto noteWritten = [&] {
        m_final = finals;
        std::erase_if(m_added, [&](const auto& row) { return isInMonth(row.first); });
    };
    try {
        writeDurably(path, bytes);
    } catch (const Failure&) {
        // A write can replace the file and still fail to sync. The next try must not add the counts again.
        if (FileContents::of(path, kLargestMonth).bytes == bytes) {
            noteWritten();
        }
        throw;
    }
    noteWritten();
    std::erase_if(m_unsaved, isInMonth);
}

UsageReading UsageFiles::read(const Days& days) const {
    UsageReading reading;
    for (const QString& path : usageFilesIn(m_folder, days)) {
        UsageReading month = readUsageFile(path);
        reading.usage.merge(month.usage);
        reading.faults += month.faults;
    }
    for (const UsageHour& hour : m_unsaved) {
        UsageCounts& counts = reading.usage[hour];
        counts = m_final.contains(hour) ? m_final.at(hour) : counts;
        (counts += countsIn(m_added, hour)) += countsIn(m_provisional, hour);
    }
    std::erase_if(reading.usage, [&](const auto& row) { return !days.contains(row.first.first); });
    return reading;
}

QStringList UsageFiles::faults() {
    const QMap<QString, CheckedFile> before = std::exchange(m_checked, {});
    QStringList all;
    for (const QString& path : usageFilesIn(m_folder, {})) {
        const QString stamp = stampOf(path);
        m_checked[path] = before[path].stamp == stamp ? before[path] : CheckedFile{stamp, readUsageFile(path).faults};
        all += m_checked[path].faults;
    }
    return all;
}

} // namespace gravwall
