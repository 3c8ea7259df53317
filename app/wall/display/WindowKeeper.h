#pragma once

#include "app/core/settings/Settings.h"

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
    [[nodiscard]] QStringList faults() const { return {m_screenFault, m_areaFault}; }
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
    /// The part of the window that the wall takes, in the window's coordinates.
    void areaChanged(const QRectF& area);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(QScreen* screen);
    void place();
    void fill(QScreen* screen, bool span);
    void acceptPlacement();
    void fitArea();
    void takeKey(const QKeyEvent& key);

    QWindow& m_window;
    std::optional<QSize> m_windowedSize;
    std::optional<QString> m_screenName;
    bool m_locked = false;
    QList<int> m_wantedArea;
    QPointer<QScreen> m_onlyScreen; ///< If the settings ask for one.
    QRectF m_area;
    QString m_screenFault;
    QString m_areaFault;
    QTimer m_settle;
};

} // namespace gravwall
