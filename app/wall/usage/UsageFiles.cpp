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
    const QByteArray stored = FileContents::of(path, kLargestMonth).require();
    QStringList faults;
    Usage month = parseUsage(stored, path, faults);
    const auto isInMonth = [&](const UsageHour& hour) { return pathOf(hour.first) == path; };
    Usage finals = m_final;
    for (const UsageHour& hour : m_unsaved) {
        if (isInMonth(hour)) {
            finals.try_emplace(hour, countsIn(month, hour)).first->second += countsIn(m_added, hour);
            (month[hour] = finals[hour]) += countsIn(m_provisional, hour);
        }
    }
    if (!faults.isEmpty()) {
        const QString aside = freeDamagedName(path);
        writeDurably(aside, stored);
        qWarning().noquote() << faults.front() + "; the file as it was is kept as " + aside;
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
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"????"
                                                               "-??.csv"},
                                                              QDir::Files, QDir::Name)) {
        const QDate start = QDate::fromString(file.baseName() + "-01", Qt::ISODate);
        if (!Days{.last = days.last}.contains(start) || !Days{.first = days.first}.contains(start.addMonths(1))) {
            continue;
        }
        try {
            reading.usage.merge(parseUsage(readFile(file.filePath(), kLargestMonth), file.filePath(), reading.faults));
        } catch (const BadInput& fault) {
            reading.faults.append(fault.message());
        }
    }
    for (const UsageHour& hour : m_unsaved) {
        UsageCounts& counts = reading.usage[hour];
        counts = m_final.contains(hour) ? m_final.at(hour) : counts;
        (counts += countsIn(m_added, hour)) += countsIn(m_provisional, hour);
    }
    std::erase_if(reading.usage, [&](const auto& row) { return !days.contains(row.first.first); });
    return reading;
}

} // namespace gravwall
