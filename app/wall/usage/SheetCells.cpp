#include "app/wall/usage/SheetCells.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace gravwall {
namespace {

QStringList partedAt(QChar separator, const QString& line) {
    QStringList cells{QString()};
    bool inQuotes = false;
    for (const QChar letter : line) {
        if (letter == '"') {
            inQuotes = !inQuotes;
        } else if (letter == separator && !inQuotes) {
            cells.append(QString());
        } else {
            cells.back() += letter;
        }
    }
    std::ranges::transform(cells, cells.begin(), [](const QString& cell) { return cell.trimmed(); });
    return cells;
}

std::optional<double> numberInCell(QString cell) {
    static const QRegularExpression grouped(R"(\A[1-9]\d{0,2}([,. '\x{2019}])\d{3}(?:\1\d{3})*+(?:(?!\1)[.,]\d+)?\z)");
    static const QRegularExpression plain(R"(\A\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?\z)");
    bool numeric = false;
    if (const uint whole = cell.toUInt(&numeric); numeric) {
        return whole;
    }
    if (const QRegularExpressionMatch match = grouped.match(cell); match.hasMatch()) {
        cell.remove(match.captured(1));
    }
    const double number = cell.replace(',', '.').toDouble(&numeric);
    return numeric && cell.contains(plain) ? std::optional(number) : std::nullopt;
}

/// Where the year, the month and the day stand among a date's numbers.
using DateOrder = std::array<qsizetype, 3>;
constexpr std::array<DateOrder, 3> kDateOrders{{{2, 1, 0}, {2, 0, 1}, {0, 1, 2}}};

class DateReader {
public:
    explicit DateReader(QDate month) : m_month(month) {}

    QDate read(QString cell, const DateOrder& order) {
        static const QRegularExpression midnight(R"([ T](?:0?0:00(?::00)?|12:00(?::00)? AM)\z)");
        static const QRegularExpression noDigits(R"(\D+)");
        QList<int> numbers;
        for (const QString& digits : cell.remove(midnight).split(noDigits, Qt::SkipEmptyParts)) {
            numbers.append(digits.toInt());
        }
        if (numbers.size() == 3 && numbers[0] >= 1000 && numbers[0] <= 9999) {
            return {numbers[0], numbers[1], numbers[2]};
        }
        if (numbers.size() == 3) {
            return isYear(numbers[order[0]]) && numbers[order[1]] == m_month.month() ? day(numbers[order[2]]) : QDate();
        }
        if (numbers.size() == 1 && cell == QString::number(numbers[0])) {
            // A cell that has lost its format shows the count of days that a spreadsheet keeps.
            return day(m_month.daysTo(QDate(1899, 12, 30).addDays(numbers[0])) + 1);
        }
        const bool mayLackDay = numbers.size() == 1 && isYear(numbers[0]) && !cell.front().isDigit(); // Like Mar-27.
        if (numbers.size() == 2 && (numbers[0] == m_month.year() || isYear(numbers[1]))) {
            numbers.removeAt(numbers[0] == m_month.year() ? 0 : 1);
        }
        return numbers.size() == 1 && !mayLackDay && namesMonth(cell) ? day(numbers[0]) : QDate();
    }

private:
    [[nodiscard]] bool isYear(int number) const { return number == m_month.year() || number == m_month.year() % 100; }

    [[nodiscard]] QDate day(qint64 number) const {
        return number >= 1 && number <= m_month.daysInMonth() ? m_month.addDays(number - 1) : QDate();
    }

    bool namesMonth(const QString& cell) {
        static const QRegularExpression noLetters(R"([^\p{L}\p{M}]+)");
        if (m_names.isEmpty()) {
            for (const QLocale& locale :
                 QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
                for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    m_names.insert(locale.monthName(m_month.month(), length).toLower().remove('.'));
                }
            }
        }
        return std::ranges::any_of(cell.toLower().split(noLetters, Qt::SkipEmptyParts),
                                   [this](const QString& word) { return m_names.contains(word); });
    }

    QDate m_month;
    QSet<QString> m_names; ///< Of the month, in every language. They are gathered when the first is needed.
};

} // namespace

QStringList cellsOfLine(const QString& line, qsizetype fewest) {
    // A spreadsheet that expected another separator has put the whole line into its first cell.
    static const QRegularExpression oneCell(R"-(\A(?|"([^"]*)"[,;\t]*|([^";\t]*)[;\t]+)\z)-");
    const QRegularExpressionMatch match = oneCell.match(line);
    const QString text = match.hasMatch() ? match.captured(1) : line;
    for (const QChar separator : {u'\t', u';'}) {
        if (QStringList cells = partedAt(separator, text); cells.size() >= fewest) {
            return cells;
        }
    }
    return partedAt(',', text);
}

QList<std::optional<double>> numbersInColumn(const QStringList& cells) {
    static const QRegularExpression threeZeros(R"(\A\d+[.,]000\z)");
    const bool marksThousands = std::ranges::any_of(
        cells, [](const QString& cell) { return numberInCell(cell) && !cell.contains(threeZeros); });
    QList<std::optional<double>> numbers;
    for (const QString& cell : cells) {
        const std::optional<double> number = numberInCell(cell);
        // Such as 0.000 and 1234.000 cannot be thousands.
        const bool isInDoubt = !marksThousands && number && *number != cell.chopped(4).toDouble();
        numbers.append(isInDoubt ? std::nullopt : number);
    }
    return numbers;
}

QList<QDate> datesInColumn(const QStringList& cells, QDate month) {
    DateReader reader(month);
    QList<QDate> best;
    for (const DateOrder& order : kDateOrders) {
        QList<QDate> dates;
        for (qsizetype row = 0; row < cells.size(); ++row) {
            dates.append(row > 0 && cells[row] == cells[row - 1] ? dates.back() : reader.read(cells[row], order));
        }
        if (best.isEmpty() || dates.count(QDate()) < best.count(QDate())) {
            best = dates;
        }
    }
    return best;
}

} // namespace gravwall
