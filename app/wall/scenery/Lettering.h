#pragma once

#include <QImage>

namespace gravwall {

/// Bold white lines of text, centred, on nothing. Throws BadInput with the letters for which there is no font.
/// Drawing text needs a QGuiApplication.
QImage lettering(const QString& text);

/// Names the letters for which there is no font, and what to do; or is empty. It needs a QGuiApplication too.
QString missingGlyphs(const QString& text);

} // namespace gravwall
