#include "app/core/settings/Normalize.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <QColor>
#include <QHostAddress>
#include <QRegularExpression>

#include <cmath>

namespace gravwall {

namespace {

/// rgb(255, 136, 0), rgba(255, 136, 0, 1) or rgb(100% 50% 0% / 100%), as in CSS.
QColor fromRgbFunction(const QString& arguments) {
    QList<float> channels;
    for (QString word : arguments.split(QRegularExpression("[ ,/]+"), Qt::SkipEmptyParts)) {
        const float full = word.endsWith('%') ? 100.0F : channels.size() < 3 ? 255.0F : 1.0F;
        bool numeric = false;
        channels.append(word.remove(QRegularExpression("%$")).toFloat(&numeric) / full);
        if (!numeric || std::isnan(channels.back()) || channels.back() < 0 || channels.back() > 1) {
            return {};
        }
    }
    return channels.size() == 3 || channels.size() == 4
               ? QColor::fromRgbF(channels[0], channels[1], channels[2], channels.value(3, 1))
               : QColor();
}

QColor typedColour(const QString& text) {
    QRegularExpressionMatch match;
    if (text.contains(QRegularExpression(R"(\Argba? ?\((.*)\)\z)"), &match)) {
        return fromRgbFunction(match.captured(1));
    }
    if (text.contains(QRegularExpression(R"(\A(?|#([\da-f]{3})([\da-f])?|#?([\da-f]{6})([\da-f]{2})?)\z)"), &match)) {
        QColor colour("#" + match.captured(1));
        // CSS has the alpha last, where Qt would look for it first.
        colour.setAlpha(match.hasCaptured(2) ? match.captured(2).repeated(2).left(2).toInt(nullptr, 16) : 255);
        return colour;
    }
    return text.startsWith('#') ? QColor() : QColor(text);
}

} // namespace

QString normalizeColour(const QString& text) {
    const QColor colour = typedColour(text.simplified().toLower());
    if (!colour.isValid()) {
        throw BadInput(QString(R"-("%1" is no colour; write it like "#ff8800", "orange" or "rgb(255, 136, 0)")-")
                           .arg(printable(text)));
    }
    if (colour.alpha() != 255) {
        throw BadInput(
            QString(R"("%1" is not opaque, and particles have no transparency; write "%2", or a darker colour)")
                .arg(printable(text), colour.name()));
    }
    return colour.name();
}

QString normalizeLines(const QString& text) {
    static const QRegularExpression lineBreak(R"(\R|\\n)");
    QStringList lines = text.split(lineBreak);
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    return lines.join('\n').trimmed();
}

QString normalizeAddress(const QString& text) {
    const QHostAddress address(text.toLower() == "localhost" ? "127.0.0.1" : text);
    if (address.isNull()) {
        throw BadInput(R"(it must be an address of this machine, like "127.0.0.1", or "0.0.0.0" for all)");
    }
    return address.toString();
}

} // namespace gravwall
