#pragma once

#include "app/wall/usage/Usage.h"

#include <QMap>

#include <set>

namespace gravwall {

/// A range of days. An invalid date leaves that end open.
struct Days {
    QDate first{};
    QDate last{};

    /// Takes dates as people type them, or nothing. Throws BadInput.
    static Days parse(const QString& from, const QString& to);

    [[nodiscard]] bool contains(QDate day) const {
        return (!first.isValid() || day >= first) && (!last.isValid() || day <= last);
    }
};

struct UsageReading {
    Usage usage;
    QStringList faults; ///< A message for each file that could not be read whole.
};

/// usage/YYYY-MM.csv in the state folder. All of this waits for the disk.
class UsageFiles {
public:
    explicit UsageFiles(const QString& stateFolder) : m_folder(stateFolder + "/usage") {}

    /// `settled` is added, and `provisional` replaces that of the call before. Returns why it cannot be saved, or
    /// nothing. What is not saved is tried again at the next call.
    QString record(const Usage& settled, const Usage& provisional);
    /// The result includes the counts that could not be saved.
    [[nodiscard]] UsageReading read(const Days& days) const;
    /// The faults that a reading of all days would have. It reads only the files that have changed since the last call.
    QStringList faults();

private:
    struct CheckedFile {
        QString stamp;
        QStringList faults;
    };

    [[nodiscard]] QString pathOf(QDate day) const;
    void saveMonthOf(QDate day);

    QString m_folder;
    Usage m_added;       ///< Settled counts that are not yet in m_final.
    Usage m_final;       ///< The latest hours, without their provisional counts.
    Usage m_provisional; ///< The provisional counts that the files should hold.
    std::set<UsageHour> m_unsaved;
    QMap<QString, CheckedFile> m_checked;
};

} // namespace gravwall
