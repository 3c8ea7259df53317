#pragma once

#include <QStringList>

namespace gravwall {

/// The candidate that is the fewest edits away from `word`. There must be at least one.
QString nearest(const QString& word, const QStringList& candidates);

/// Makes anyone's text fit one line of a terminal or a log: control characters are spelt out, and the rest is cut.
QString printable(const QString& text, qsizetype longest = 100);

/// The shortest text that reads back as the same number, with no exponent for whole numbers.
QString numberText(double number);

} // namespace gravwall
