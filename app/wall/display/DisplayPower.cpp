#include "app/wall/display/DisplayPower.h"

#include "app/core/base/Clock.h"
#include "app/core/base/Futures.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {
namespace {

constexpr double kSecondsBetweenNudges = 2;
/// A knock against the mouse wakes the display behind the wall's back, and a switch that has failed may yet work.
constexpr double kSecondsBetweenSwitches = 60;

} // namespace

DisplayPower::DisplayPower(QWindow& window, bool fillsScreen) : m_window(window), m_fillsScreen(fillsScreen) {}

DisplayPower::~DisplayPower() {
    m_pool.waitForDone();
    if (m_switching || isOff()) {
        platform::switchDisplays(m_window.winId(), true);
    }
}

void DisplayPower::follow(const Settings& settings, bool resting) {
    const bool wasEnabled = std::exchange(m_enabled, settings[keys::kDisplayOff]);
    const bool on = !m_enabled || !resting;
    const double now = steadySeconds();
    if (m_enabled != wasEnabled) {
        m_nextSwitch = now;
    }
    if (on && m_fillsScreen && now >= m_nextNudge) {
        platform::keepScreenAwake();
        m_nextNudge = now + kSecondsBetweenNudges;
    }
    const bool again = m_enabled && now >= m_nextSwitch && (!on || !m_failure.isEmpty() || !wasEnabled);
    if (!m_switching && (on != m_switched || again)) {
        m_nextSwitch = now + kSecondsBetweenSwitches;
        switchDisplay(on);
    }
}

void DisplayPower::switchDisplay(bool on) {
    if (!on) {
        platform::letScreenSleep();
        m_nextNudge = 0;
    }
    m_switching = true;
    const WId window = m_window.winId();
    m_pool.run([window, on]() noexcept { return platform::switchDisplays(window, on); })
        .then(this, [this, on](const QString& failure) noexcept {
            const bool wasOff = isOff();
            m_switching = false;
            m_switched = on;
            m_failure = failure;
            if (isOff() != wasOff) {
                qInfo(isOff() ? "the display is on standby" : "the display is no longer on standby");
            }
        });
}

QString DisplayPower::fault() const {
    if (!m_enabled || m_failure.isEmpty()) {
        return {};
    }
    return QString("%1: the display cannot be switched: %2; turn this off, and use %3 and %4")
        .arg(keys::kDisplayOff.key, m_failure, keys::kOnClose.key, keys::kOnOpen.key);
}

} // namespace gravwall
