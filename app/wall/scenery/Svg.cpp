#include "app/wall/scenery/Svg.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/base/Wording.h"
#include "app/wall/scenery/Bitmap.h"
#include "app/wall/scenery/Cutout.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace gravwall {
namespace {

/// Qt draws nested elements by recursion.
constexpr int kDeepestElement = 200;
constexpr int kLongestDrawnSide = 2048;

/// Newer releases of Qt draw some of these, in part.
const QMap<QString, const char*>& elementsLeftOut() {
    static const QMap<QString, const char*> words{{"clipPath", "clipping"},
                                                  {"mask", "masks"},
                                                  {"filter", "filters, such as shadows"},
                                                  {"pattern", "patterns"},
                                                  {"marker", "markers"},
                                                  {"symbol", "symbols"},
                                                  {"svg", "an SVG within the SVG"},
                                                  {"foreignObject", "HTML"},
                                                  {"text", "text that was not turned into outlines"},
                                                  {"textPath", "text on a path"},
                                                  {"flowRoot", "flowed text"},
                                                  {"meshgradient", "mesh gradients"}};
    return words;
}

[[noreturn]] void refuseReference(const QString& target) {
    throw BadInput(
        QString(R"(it refers to "%1", and an SVG may read nothing outside itself; embed that, or save it as a PNG)")
            .arg(printable(target)));
}

/// An embedded SVG could name a file in its turn.
void requireEmbeddedBitmap(const QString& target) {
    if (!target.startsWith("data:")) {
        refuseReference(target);
    }
    const QString mark = "base64,";
    const qsizetype start = target.lastIndexOf(mark);
    if (start < 0 || !decodeBitmap(QByteArray::fromBase64(target.mid(start + mark.size()).toLatin1()), 1)) {
        throw BadInput("a picture that is embedded in it is no PNG, JPEG or WebP; save the whole as a PNG");
    }
}

QImage drawn(QSvgRenderer& renderer, QSizeF page, const QRectF& part, int side) {
    const QSize size = part.size().scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(size.width() / part.width(), size.height() / part.height());
    renderer.render(&painter, QRectF(-part.topLeft(), page));
    return image;
}

} // namespace

std::optional<Svg> Svg::inspect(const QByteArray& bytes) {
    Svg svg;
    svg.m_bytes = bytes;
    QXmlStreamReader xml(bytes);
    QString styleSheet;
    bool begun = false;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && !begun && xml.name() != u"svg") {
            return std::nullopt;
        }
        if (xml.isStartElement()) {
            begun = true;
            svg.inspectElement(xml);
        } else if (xml.isEndElement()) {
            --svg.m_depth;
        } else if (xml.isCharacters()) {
            svg.inspectStyle(xml.text().toString());
        } else if (xml.isProcessingInstruction() && xml.processingInstructionTarget() == u"xml-stylesheet") {
            styleSheet = xml.processingInstructionData().toString() + " ";
        }
    }
    if (begun && xml.hasError()) {
        throw BadInput(
            QString("the file is damaged at line %1: %2").arg(xml.lineNumber()).arg(printable(xml.errorString())));
    }
    if (begun && !styleSheet.isEmpty()) {
        refuseReference(styleSheet.trimmed());
    }
    svg.m_leftOut.removeDuplicates();
    return begun ? std::optional(svg) : std::nullopt;
}

void Svg::inspectElement(const QXmlStreamReader& xml) {
    const QString name = xml.name().toString();
    if (++m_depth > kDeepestElement) {
        throw BadInput(QString("its elements are nested more than %1 deep; save it as a PNG").arg(kDeepestElement));
    }
    if (m_depth > 1 && elementsLeftOut().contains(name)) {
        m_leftOut.append(elementsLeftOut()[name]);
    }
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QString value = attribute.value().trimmed().toString();
        if (attribute.name() != u"href" || name == "a") {
            inspectStyle(attribute.name().toString() + ":" + value);
        } else if (name == "image" || name == "feImage") {
            requireEmbeddedBitmap(value);
        } else if (!value.startsWith('#')) {
            refuseReference(value);
        }
        if (attribute.qualifiedName() == u"href" && name != "a") {
            m_leftOut.append("links written href and not xlink:href");
        }
    }
}

void Svg::inspectStyle(const QString& style) {
    static const QRegularExpression newer(
        R"(mix-blend-mode ?: ?(?!normal| )|\b(?:var|hsla?|rgba)\(|@import|@font-face|paint-order ?: ?stroke|transform-origin)");
    if (const QRegularExpressionMatch match = newer.match(style); match.hasMatch()) {
        m_leftOut.append("the style " + match.captured().section(QRegularExpression("[:(]"), 0, 0).trimmed());
    }
}

QString Svg::remark() const {
    return m_leftOut.isEmpty()
               ? QString()
               : QString("it uses parts of SVG that may be left out (%1); if it looks wrong, save it as a PNG")
                     .arg(m_leftOut.join("; "));
}

QImage Svg::draw(int side) {
    side = std::min(side, kLongestDrawnSide);
    const HeldMessages held;
    QSvgRenderer renderer(m_bytes);
    if (const QStringList complaints = held.messages.filter("Could not");
        m_leftOut.isEmpty() && !complaints.isEmpty()) {
        m_leftOut.append(printable(complaints[0]).replace("<input>:", "at "));
    }
    const QSizeF page = renderer.viewBoxF().size();
    if (!renderer.isValid() || page.isEmpty() || !std::isfinite(page.width() + page.height())) {
        throw BadInput("nothing in it can be drawn; save it as a PNG");
    }
    const QImage whole = drawn(renderer, page, {{}, page}, side);
    const QRect used = boundsOfOpaque(whole);
    if (used.isEmpty()) {
        throw BadInput("nothing in it can be drawn; " + (m_leftOut.isEmpty() ? "save it as a PNG" : remark()));
    }
    // Once more, since a small logo on a large page would be blurred.
    const double scale = std::max(page.width(), page.height()) / side;
    const QRectF part(used.marginsAdded({1, 1, 1, 1}) & whole.rect());
    return 2 * std::max(used.width(), used.height()) > side
               ? whole
               : drawn(renderer, page, {part.topLeft() * scale, part.size() * scale}, side);
}

} // namespace gravwall
