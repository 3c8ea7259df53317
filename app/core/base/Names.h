#pragma once

#include <QStringList>

// A Mac stores an accent apart from its letter, and a keyboard types the two as one. Both are one name. The wall gives
// a new file or preset the composed form, and spelledAsOnDisk() finds a file whichever form its name has there.
namespace gravwall {

/// The name in Unicode's form C.
QString composed(const QString& name);

/// What a reader sees of a name: it is without control characters, zero-width characters and fillers.
QString visiblePartOf(const QString& name);

/// Joins names as a sentence does, like "a, b and c".
QString listInWords(const QStringList& names);

} // namespace gravwall
