#pragma once

#include <QStringList>

#include <optional>

namespace gravwall {

/// The candidate that is the fewest edits away from `word`. There must be at least one.
QString nearest(const QString& word, const QStringList& candidates);

/// Returns a hint like `did you mean "wrap"? (sticky, wrap)`.
QString didYouMean(const QString& word, const QStringList& choices);

/// What was meant by a word that is one slip away from "true" or "false".
std::optional<bool> misspeltSwitch(const QString& word);

/// Whether the character is invisible. Such a one may break a line or reverse the text after it.
bool isUnseen(QChar letter);

/// Makes anyone's text fit one line of a terminal or a log: unseen characters are spelt out, and the rest is cut.
QString printable(const QString& text, qsizetype longest = 100);

/// The shortest text that reads back as the same number, with no exponent for whole numbers.
QString numberText(double number);

} // namespace gravwall
