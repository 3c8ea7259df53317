#include "app/decoder/SvgSource.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/decoder/Bitmap.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gravwall {
namespace {

/// librsvg draws nested elements by recursion.
constexpr int kDeepestElement = 200;
/// For a PNG, Qt takes this for the quickest compression.
constexpr int kQuickPngQuality = 85;

QString wordsOnReference(const QString& target) {
    return QString(R"(it refers to "%1", and an SVG may read nothing outside itself; embed that, or save it as a PNG)")
        .arg(printable(target));
}

/// librsvg silently leaves out a bitmap that is damaged, is a WebP, or is labelled wrongly, as Photoshop's are.
QString asEmbeddedPng(const QString& address, int side) {
    const qsizetype comma = address.indexOf(',');
    const QByteArray data = QByteArray::fromPercentEncoding(QStringView(address).mid(comma + 1).toLatin1());
    std::optional<QImage> image;
    try {
        image = decodeBitmap(address.left(comma).endsWith("base64") ? QByteArray::fromBase64(data) : data, side);
    } catch (const BadInput& cause) {
        throw BadInput("a picture that is embedded in it cannot be read: " + cause.message());
    }
    if (!image) {
        throw BadInput("a picture that is embedded in it is no PNG, JPEG or WebP; save the whole as a PNG");
    }
    QBuffer png;
    if (!image->save(&png, "png", kQuickPngQuality)) {
        throw std::bad_alloc();
    }
    return QString::fromLatin1("data:image/png;base64," + png.data().toBase64());
}

/// Puts each CSS variable's value in its place. Of several values the first is taken, since the later ones are for
/// dark themes and the like.
QByteArray withVariablesResolved(const QByteArray& xml) {
    constexpr int kLongestChain = 8;
    static const QRegularExpression definition(R"((--[\w-]+)\s*:\s*((?:&\w+;|[^;}"<&])++))");
    static const QRegularExpression use(R"re(var\(\s*(--[\w-]+)\s*(?:,((?:[^()"<]|\((?2)\))*+))?\))re");
    QString text = QString::fromUtf8(xml);
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
        values.insert(match.captured(1), values.value(match.captured(1), match.captured(2)));
    }
    for (int link = 0; link < kLongestChain && text.contains(use); ++link) {
        QString resolved;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : use.globalMatch(text)) {
            resolved += QStringView(text).mid(copied, match.capturedStart() - copied);
            resolved += values.value(match.captured(1), match.captured(2)).trimmed();
            copied = match.capturedEnd();
        }
        text = resolved + text.mid(copied);
    }
    return text.toUtf8();
}

class SvgRewriter {
public:
    SvgRewriter(const QByteArray& bytes, int side) : m_in(bytes), m_side(side) {}

    std::optional<SvgSource> run() {
        QString styleSheet;
        while (!m_in.atEnd() && m_in.readNext() != QXmlStreamReader::StartElement) {
            if (m_in.processingInstructionTarget() == u"xml-stylesheet") {
                styleSheet = m_in.processingInstructionData().trimmed().toString();
            }
        }
        if (!m_in.isStartElement() || m_in.name() != u"svg") {
            return std::nullopt;
        }
        if (!styleSheet.isEmpty()) {
            throw BadInput(wordsOnReference(styleSheet));
        }
        for (; !m_in.atEnd(); m_in.readNext()) {
            copyToken();
        }
        if (m_in.hasError()) {
            throw BadInput(QString("the file is damaged at line %1: %2")
                               .arg(m_in.lineNumber())
                               .arg(printable(m_in.errorString())));
        }
        return SvgSource{m_xml.contains("var(") ? withVariablesResolved(m_xml) : m_xml,
                         m_remark.isEmpty() && m_hasText ? m_remarkOnFont : m_remark};
    }

private:
    void copyToken() {
        if (m_in.isStartElement()) {
            startElement();
        } else if (m_in.isEndElement()) {
            m_open.removeLast();
            m_out.writeEndElement();
        } else if (m_in.isCharacters() && !m_open.isEmpty()) {
            if (m_open.last() == "style") {
                inspectStyle(m_in.text().toString());
            }
            m_out.writeCharacters(m_in.text().toString());
        }
    }

    void startElement() {
        m_open.append(m_in.name().toString());
        if (m_open.size() > kDeepestElement) {
            throw BadInput(QString("its elements are nested more than %1 deep; save it as a PNG").arg(kDeepestElement));
        }
        if (m_in.name() == u"feDropShadow") {
            startDropShadow();
            return;
        }
        m_hasText = m_hasText || m_in.name() == u"text";
        if (m_in.name() == u"textPath") {
            m_remark = "its text on a path is left out; turn that text into outlines";
        }
        m_out.writeStartElement(m_in.qualifiedName().toString());
        for (const QXmlStreamNamespaceDeclaration& space : m_in.namespaceDeclarations()) {
            m_out.writeAttribute(space.prefix().isEmpty() ? "xmlns" : "xmlns:" + space.prefix().toString(),
                                 space.namespaceUri().toString());
        }
        for (const QXmlStreamAttribute& attribute : m_in.attributes()) {
            copyAttribute(attribute);
        }
    }

    void copyAttribute(const QXmlStreamAttribute& attribute) {
        const QStringView name = attribute.qualifiedName();
        QString value = attribute.value().toString();
        // These place an SVG on a web page, and would move it on ours.
        const bool isShare = (name == u"width" || name == u"height") && value.endsWith('%');
        if (m_open.size() == 1 && (name == u"x" || name == u"y" || isShare)) {
            return;
        }
        if (attribute.name() == u"href") {
            value = checkedLink(value.trimmed());
        } else if (attribute.prefix().isEmpty()) {
            inspectStyle(value);
        }
        m_out.writeAttribute(name.toString(), value);
    }

    [[nodiscard]] QString checkedLink(const QString& target) const {
        if (target.isEmpty() || target.startsWith('#') || m_in.name() == u"a") {
            return target;
        }
        if (!target.startsWith("data:")) {
            throw BadInput(wordsOnReference(target));
        }
        const bool isImage = m_in.name() == u"image";
        if (!isImage && m_in.name() != u"feImage") {
            return {}; // Browsers ignore other embedded things too, such as a colour profile.
        }
        // An image with no size is as large as its bitmap, which must then keep its pixels.
        const auto has = [&](const char* name) {
            const QString length = m_in.attributes().value(name).toString();
            return !length.isEmpty() && length != "auto";
        };
        return asEmbeddedPng(target, !isImage || (has("width") && has("height")) ? m_side : INT_MAX);
    }

    /// A font or a style sheet from outside is often not needed, so it draws only a remark.
    void inspectStyle(const QString& style) {
        static const QRegularExpression outside(R"re((?:url\(\s*+["']?+|@import\s*["'])\s*+(?!#|data:)([^"')]+))re",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression font(R"(font|\.(woff|[ot]tf|eot))", QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : outside.globalMatch(style)) {
            (match.captured(1).contains(font) ? m_remarkOnFont : m_remark) =
                "it may look wrong: " + wordsOnReference(match.captured(1));
        }
    }

    /// Before 2.56, librsvg draws nothing of an element with a drop shadow. These are the steps that it stands for.
    void startDropShadow() {
        const auto step = [&](const char* name, const QMap<QString, QString>& attributes) {
            m_out.writeStartElement(name);
            for (auto each = attributes.begin(); each != attributes.end(); ++each) {
                if (!each->isEmpty()) {
                    m_out.writeAttribute(each.key(), *each);
                }
            }
        };
        const auto wholeStep = [&](const char* name, const QMap<QString, QString>& attributes) {
            step(name, attributes);
            m_out.writeEndElement();
        };
        const auto given = [&](const char* name, const char* otherwise = "") {
            return m_in.attributes().hasAttribute(name) ? m_in.attributes().value(name).toString() : QString(otherwise);
        };
        wholeStep("feOffset", {{"in", given("in")}, {"result", "shadow-caster"}});
        wholeStep("feGaussianBlur", {{"stdDeviation", given("stdDeviation", "2")}});
        wholeStep("feOffset", {{"dx", given("dx", "2")}, {"dy", given("dy", "2")}, {"result", "shadow-shape"}});
        wholeStep("feFlood", {{"flood-color", given("flood-color")},
                              {"flood-opacity", given("flood-opacity")},
                              {"style", given("style")},
                              {"class", given("class")}});
        wholeStep("feComposite", {{"in2", "shadow-shape"}, {"operator", "in"}});
        step("feComposite", {{"in", "shadow-caster"}, {"result", given("result")}});
    }

    QXmlStreamReader m_in;
    int m_side;
    QByteArray m_xml;
    QXmlStreamWriter m_out{&m_xml};
    QStringList m_open; ///< The names of the elements round the reader's place.
    QString m_remark;
    QString m_remarkOnFont; ///< Many logos still name a font after their text has become outlines.
    bool m_hasText = false;
};

} // namespace

std::optional<SvgSource> SvgSource::from(const QByteArray& bytes, int side) {
    return SvgRewriter(bytes, side).run();
}

} // namespace gravwall
