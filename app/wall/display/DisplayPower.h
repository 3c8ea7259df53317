#pragma once

#include "app/core/base/NamedPool.h"
#include "app/core/settings/Settings.h"

#include <QWindow>

namespace gravwall {

/// Keeps the display awake while the wall is, and puts it on standby while the wall rests, if that is wanted. It relies
/// on no memory of what it did, so a wall that has crashed in the dark still lights up.
class DisplayPower : public QObject {
public:
    /// Only a wall that `fillsScreen` holds off the screen saver.
    DisplayPower(QWindow& window, bool fillsScreen);
    Q_DISABLE_COPY_MOVE(DisplayPower)
    /// Leaves the display on.
    ~DisplayPower() override;

    /// Call several times a second.
    void follow(const Settings& settings, bool resting);

    [[nodiscard]] bool isOff() const { return m_switched == false && m_failure.isEmpty(); }
    [[nodiscard]] QString fault() const;

private:
    void switchDisplay(bool on);

    QWindow& m_window;
    bool m_fillsScreen;
    bool m_enabled = false;
    std::optional<bool> m_switched; ///< Whether the display was last told to be on.
    QString m_failure;              ///< Why the last switch failed, or empty.
    double m_nextSwitch = 0;
    double m_nextNudge = 0;
    bool m_switching = false;
    NamedPool m_pool{"display power"};
};

} // namespace gravwall
