#pragma once

#include <QDate>

namespace gravwall {

QDate dayOfBuild();

/// Whether a clock that shows this day may be right: it lies neither before the build, nor decades after it.
bool isBelievable(QDate day);

} // namespace gravwall
