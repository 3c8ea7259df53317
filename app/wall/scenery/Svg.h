#pragma once

#include <QImage>
#include <QStringList>

#include <optional>

class QXmlStreamReader;

namespace gravwall {

/// An SVG that refers to nothing outside itself. Qt would read any file that one names.
class Svg {
public:
    /// Nothing if it is no SVG. Throws BadInput with the cause if it is damaged or refers to another file.
    static std::optional<Svg> inspect(const QByteArray& bytes);

    /// What is drawn on its page, without the empty margins. What Qt complains of joins the remark. Throws BadInput.
    QImage draw(int side);
    /// What it uses that Qt leaves out, with advice; or empty.
    [[nodiscard]] QString remark() const;

private:
    void inspectElement(const QXmlStreamReader& xml);
    void inspectStyle(const QString& style);

    QByteArray m_bytes;
    QStringList m_leftOut;
    int m_depth = 0;
};

} // namespace gravwall
