// The cells of a CSV file, as spreadsheets of any country save them. Numbers and dates are read by the column, since a
// spreadsheet formats a column alike, and one cell may settle how another is meant.
#pragma once

#include <QDate>
#include <QStringList>

#include <optional>

namespace gravwall {

/// Parts a line at tabs, at semicolons or at commas: the first of these that gives `fewest` cells, or else at commas.
QStringList cellsOfLine(const QString& line, qsizetype fewest);

/// Reads a column that held whole numbers, none below zero, before it was formatted. So 1.234 has a thousands point. A
/// cell that is no number gives nothing, and so does 1.000 if no other cell shows what the point is for.
QList<std::optional<double>> numbersInColumn(const QStringList& cells);

/// Reads a column of dates. One that does not start with its year in full must lie in the month that starts on `month`,
/// with its parts in the order that most of the column has. Any other cell gives an invalid date.
QList<QDate> datesInColumn(const QStringList& cells, QDate month);

} // namespace gravwall
