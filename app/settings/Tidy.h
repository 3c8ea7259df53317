#pragma once

#include <QString>

namespace gravwall {

// Each returns the text in its one spelling, or throws BadInput with the form that is wanted.
QString tidyColour(const QString& text);
QString tidyAddress(const QString& text);
/// Words for the wall. A typed \n starts a new line too.
QString tidyLines(const QString& text);

} // namespace gravwall
