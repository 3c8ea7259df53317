#include "app/wall/display/ScreenNumbers.h"

#include <QGuiApplication>
#include <QPainter>
#include <QRasterWindow>
#include <QScreen>
#include <QTimer>

namespace gravwall {
namespace {

constexpr std::chrono::seconds kNumbersShown{4};

class NumberSign : public QRasterWindow {
public:
    NumberSign(QScreen* screen, qsizetype number) : m_number(number), m_name(screen->name()) {
        setTitle(QString("Screen %1").arg(number));
        setFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::BypassWindowManagerHint |
                 Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        setScreen(screen);
        const int side = std::min(screen->size().width(), screen->size().height()) / 3;
        QRect place(0, 0, side, side);
        place.moveTopRight(screen->geometry().topRight()); // Where the panel seldom is.
        setGeometry(place);
        // Wayland lets a window choose its screen only by filling it.
        QGuiApplication::platformName().startsWith("wayland") ? showFullScreen() : showNormal();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(QRect(QPoint(), size()), QColor(0x6c, 0xc4, 0xff));
        QFont font({"Inter", "Segoe UI"}, -1, QFont::DemiBold);
        font.setPixelSize(std::max(height() * 2 / 3, 1));
        painter.setFont(font);
        painter.drawText(QRect(0, 0, width(), height() * 4 / 5), Qt::AlignCenter, QString::number(m_number));
        font.setPixelSize(std::max(height() / 10, 1));
        painter.setFont(font);
        painter.drawText(QRect(0, height() * 3 / 4, width(), height() / 5), Qt::AlignCenter, m_name);
    }

private:
    qsizetype m_number;
    QString m_name;
};

} // namespace

void showScreenNumbers() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    for (qsizetype index = 0; index < screens.size(); ++index) {
        const auto sign = std::make_shared<NumberSign>(screens[index], index + 1);
        QTimer::singleShot(kNumbersShown, qGuiApp, [sign] { sign->hide(); });
    }
}

} // namespace gravwall
