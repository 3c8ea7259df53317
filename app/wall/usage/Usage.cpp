#include "app/wall/usage/Usage.h"

#include "app/core/base/Wording.h"
#include "app/wall/usage/SheetCells.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <array>
#include <cmath>

namespace gravwall {
namespace {

const char* const kHeading = "date,hour,visits,touches,seconds_played,most_hands";
enum UsageColumn { DateColumn, HourColumn, VisitsColumn, TouchesColumn, SecondsColumn, HandsColumn, ColumnCount };
constexpr std::array<int, ColumnCount> kLargestInColumn{0, 23, 999'999'999, 999'999'999, 999'999'999, 9999};

QString nameOfColumn(int column) {
    return QString(kHeading).section(',', column, column);
}

bool holdsDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

/// A usage file as a table, with a row for each of its lines.
class UsageSheet {
public:
    UsageSheet(const QByteArray& csv, QDate month) : m_month(month) {
        static const QRegularExpression lineEnd(R"(\r\n?|\n)");
        for (const QString& line :
             QTextStream(csv).readAll().normalized(QString::NormalizationForm_KC).split(lineEnd)) {
            m_rows.append(cellsOfLine(line, ColumnCount));
        }
        findHeading();
        m_dates = datesInColumn(cellsOf(DateColumn), month);
        for (int column = HourColumn; column < ColumnCount; ++column) {
            m_numbers[column] = numbersInColumn(cellsOf(column));
        }
    }

    [[nodiscard]] qsizetype size() const { return m_rows.size(); }
    [[nodiscard]] bool hasHeading() const { return m_heading >= 0; }

    /// Adds what that row counts. Returns what is wrong with it, or nothing.
    QString addRow(qsizetype row, Usage& usage) const {
        if (row == m_heading) {
            const auto missing = static_cast<int>(std::ranges::find(m_places, -1) - m_places.begin());
            return missing == ColumnCount ? QString() : "there is no column " + nameOfColumn(missing);
        }
        if (isAnnotation(row)) {
            return {};
        }
        const QStringList& cells = m_rows[row];
        const qsizetype width = hasHeading() ? m_rows[m_heading].size() : qsizetype{ColumnCount};
        if (cells.size() <= std::ranges::max(m_places) || holdsDigit(cells.mid(width).join(QString()))) {
            return QString(R"("%1" is no row of the form %2)").arg(printable(cells.join(','), 60), kHeading);
        }
        if (!m_dates[row].isValid()) {
            return QString(R"(the date "%1" is not surely one of this month; write it like %2)")
                .arg(printable(cell(row, DateColumn), 60), m_month.toString(Qt::ISODate));
        }
        std::array<int, ColumnCount> values{};
        for (int column = HourColumn; column < ColumnCount; ++column) {
            const std::optional<int> value = valueAt(row, column);
            if (!value) {
                return QString(R"(%1 is "%2"; it must be a whole number from 0 to %3, in digits alone)")
                    .arg(nameOfColumn(column), printable(cell(row, column), 60),
                         QString::number(kLargestInColumn[column]));
            }
            values[column] = *value;
        }
        const UsageCounts counts{values[VisitsColumn], values[TouchesColumn], 1.0 * values[SecondsColumn],
                                 values[HandsColumn]};
        return usage.try_emplace({m_dates[row], values[HourColumn]}, counts).second
                   ? QString()
                   : "an earlier row has the same date and hour";
    }

private:
    /// The heading may stand anywhere, since it may have been sorted with the rows.
    void findHeading() {
        const auto tidied = [](const QString& name) { return name.toLower().remove('_').remove(' ').remove('-'); };
        for (qsizetype row = 0; row < size() && !hasHeading(); ++row) {
            QStringList names = m_rows[row];
            std::ranges::transform(names, names.begin(), tidied);
            if (names.contains("date") && names.contains("hour")) {
                m_heading = row;
                for (int column = 0; column < ColumnCount; ++column) {
                    m_places[column] = names.indexOf(tidied(nameOfColumn(column)));
                }
            }
        }
    }

    [[nodiscard]] QString cell(qsizetype row, int column) const { return m_rows[row].value(m_places[column]); }

    [[nodiscard]] QStringList cellsOf(int column) const {
        QStringList cells;
        for (qsizetype row = 0; row < size(); ++row) {
            cells.append(cell(row, column));
        }
        return cells;
    }

    /// A column that is missing counts as zeros, so that the others are still read.
    [[nodiscard]] std::optional<int> valueAt(qsizetype row, int column) const {
        const double number = m_places[column] < 0 ? 0 : m_numbers[column][row].value_or(-1);
        const double whole = std::round(number);
        const bool fits =
            whole >= 0 && whole <= kLargestInColumn[column] && (whole == number || column == SecondsColumn);
        return fits ? std::optional(static_cast<int>(whole)) : std::nullopt;
    }

    /// Whether the row is empty, or is such as a title or a total. A spreadsheet marks a cell that it has lost with #.
    [[nodiscard]] bool isAnnotation(qsizetype row) const {
        const QStringList& cells = m_rows[row];
        if (!hasHeading()) {
            return cells.join(QString()).isEmpty();
        }
        const QString date = cell(row, DateColumn);
        const bool isTitle =
            row < m_heading && !holdsDigit(date.left(1)) && std::ranges::count_if(cells, holdsDigit) < 3;
        const bool isShort = cells.size() <= std::ranges::max(m_places);
        const bool isTotal = !isShort && !holdsDigit(date) && !date.contains('#') && !valueAt(row, HourColumn);
        return isTitle || isTotal || (isShort && std::ranges::none_of(cells, holdsDigit));
    }

    QDate m_month;
    QList<QStringList> m_rows;
    qsizetype m_heading = -1;
    std::array<qsizetype, ColumnCount> m_places{0, 1, 2, 3, 4, 5}; ///< Each column's place in a row, or −1.
    QList<QDate> m_dates;
    std::array<QList<std::optional<double>>, ColumnCount> m_numbers;
};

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
    const UsageSheet sheet(csv, QDate::fromString(QFileInfo(path).baseName() + "-01", Qt::ISODate));
    Usage usage;
    QString first;
    int faulty = 0;
    for (qsizetype row = 0; row < sheet.size(); ++row) {
        if (const QString cause = sheet.addRow(row, usage); !cause.isEmpty() && ++faulty == 1) {
            first = QString("%1:%2: %3").arg(path, QString::number(row + 1), cause);
        }
    }
    if (faulty > 0) {
        faults.append(
            first + (faulty == 1
                         ? QString(". That is left out of the usage until it is mended")
                         : QString(". In all, %1 lines are left out of the usage until they are mended").arg(faulty)));
    } else if (usage.empty() && !sheet.hasHeading()) {
        faults.append(path + ": the file is empty, so that month's usage is missing; put back a copy, or delete it");
    }
    return usage;
}

} // namespace gravwall
