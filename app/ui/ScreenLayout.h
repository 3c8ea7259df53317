#pragma once

#include <QJsonObject>

class QQuickWindow;

namespace gravwall {

/// The named items, texts and touch targets that are on show, with their places in fractions of the window. The
/// end-to-end tests use it to know where to put a finger, and to find text that is cut off.
QJsonObject layoutOf(const QQuickWindow& window);

} // namespace gravwall
