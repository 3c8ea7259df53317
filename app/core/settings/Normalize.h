#pragma once

#include <QString>

namespace gravwall {

// Each returns the text in its one spelling, or throws BadInput with the form that is wanted.
QString normalizeColour(const QString& text);
QString normalizeAddress(const QString& text);
/// Words for the wall. A typed \n starts a new line too.
QString normalizeLines(const QString& text);

} // namespace gravwall
