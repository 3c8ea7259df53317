#pragma once

#include <QImage>

namespace gravwall {

/// Bold white lines of text, centred, on nothing. Throws BadInput with the letters for which there is no font.
/// Drawing text needs a QGuiApplication.
QImage lettering(const QString& text);

} // namespace gravwall
