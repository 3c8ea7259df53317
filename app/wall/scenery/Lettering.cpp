#include "app/wall/scenery/Lettering.h"

#include "app/core/base/Errors.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace gravwall {
namespace {

constexpr double kLetteringPixels = 3e6;
constexpr double kLongestLettering = 4096;
constexpr int kTypeSize = 200;
constexpr qsizetype kMostNamedLetters = 5;

QFont letteringFont() {
    QFont font({"Inter", "Segoe UI"});
    font.setPixelSize(kTypeSize);
    font.setWeight(QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QString missingGlyphs(const QString& text) {
    const QFontMetricsF metrics(letteringFont());
    QStringList missing;
    for (const char32_t letter : text.toUcs4()) {
        const bool shapesOthers =
            QChar::category(letter) == QChar::Other_Format || (letter >= 0xfe00 && letter <= 0xfe0f);
        if (!QChar::isSpace(letter) && !shapesOthers && !metrics.inFontUcs4(letter)) {
            const QString code = "U+" + QString::number(letter, 16).toUpper().rightJustified(4, '0');
            missing.append(QChar::isPrint(letter) ? QString::fromUcs4(&letter, 1) + " (" + code + ")" : code);
        }
    }
    missing.removeDuplicates();
    return missing.isEmpty()
               ? QString()
               : QString("no font on this machine has a glyph for %1; install one that has, such as Noto Sans")
                     .arg(missing.mid(0, kMostNamedLetters).join(", "));
}

QImage lettering(const QString& text) {
    if (const QString fault = missingGlyphs(text); !fault.isEmpty()) {
        throw BadInput(fault + ", or use a PNG");
    }
    const QFont font = letteringFont();
    const QFontMetricsF metrics(font);

    constexpr int kFlags = Qt::AlignCenter | Qt::TextDontClip | Qt::TextExpandTabs;
    // Accents and flourishes reach beyond the lines.
    const QSizeF size = metrics.size(kFlags, text) + QSizeF(kTypeSize, kTypeSize);
    const double scale = std::min(std::sqrt(kLetteringPixels / (size.width() * size.height())),
                                  kLongestLettering / std::max(size.width(), size.height()));
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const QStringList lines = text.split('\n'); // Each has its own direction.
    const double pitch = (size.height() - kTypeSize) / static_cast<double>(lines.size());
    QRectF row(0, kTypeSize / 2.0, size.width(), pitch);
    for (const QString& line : lines) {
        painter.setLayoutDirection(line.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        painter.drawText(row, kFlags, line);
        row.translate(0, pitch);
    }
    return image;
}

} // namespace gravwall
