#pragma once

#include "app/wall/display/SliceRecipes.h"
#include "app/wall/display/SlicedCanvas.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QScreen>
#include <QTimer>
#include <QWindow>

namespace gravwall {

/// Keeps the window where it belongs as screens come, go and change, and keeps visitors from closing it.
class WindowKeeper : public QObject {
    Q_OBJECT

public:
    /// Fullscreen unless given a size.
    WindowKeeper(QWindow& window, std::optional<QSize> windowedSize);

    void configure(const Settings& settings);
    /// Why the wall is not where it was asked to be; each may be empty.
    [[nodiscard]] QStringList faults() const { return {m_screenFault, m_canvas.fault()}; }
    [[nodiscard]] WallOutputs outputs() const;
    /// The part of the wall on each screen, in fractions of the window.
    [[nodiscard]] QList<QRectF> screenAreas() const;

    /// A line for each screen: its name and its mode.
    static QStringList screens();

signals:
    // None of these three comes while the wall is locked.
    void quitRequested();
    void escapePressed();
    void settingsKeyPressed();

    void refreshRateChanged(double hertz);
    void canvasChanged(const gravwall::SlicedCanvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(QScreen* screen);
    void place();
    void fill(QScreen* screen, bool span);
    void acceptPlacement();
    [[nodiscard]] QRect inPixels(const QRect& part) const;
    /// The part of the window that the wall may use, in pixels.
    [[nodiscard]] QRect output() const;
    void fitCanvas();
    void takeKey(const QKeyEvent& key);

    QWindow& m_window;
    std::optional<QSize> m_windowedSize;
    std::optional<QString> m_screenName;
    bool m_locked = false;
    Settings m_settings;
    QPointer<QScreen> m_onlyScreen; ///< If the settings ask for one.
    SlicedCanvas m_canvas;
    QString m_screenFault;
    QTimer m_settle;
    QTimer m_askPlacement;
    QDeadlineTimer m_placementDue;
};

} // namespace gravwall
