#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace gravwall {

/// A QR code, black on white, with the margin that scanners need.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString contents READ contents WRITE setContents NOTIFY contentsChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] QString contents() const { return m_contents; }
    void setContents(const QString& contents);
    void paint(QPainter* painter) override;

signals:
    void contentsChanged();

private:
    QString m_contents;
    QImage m_modules;
};

} // namespace gravwall
