#include "app/wall/show/ChangeGate.h"

#include "app/core/settings/SettingsTable.h"
#include "app/core/settings/keys/LookKeys.h"

namespace gravwall {
namespace {

constexpr double kTurnSeconds = 0.5;
/// A turn may begin this much before the others are over, since one change often comes in two parts: a preset, and
/// then its picture. So after a pause, turns come at 0, 0.1, 0.6 and 1.1 s at the earliest.
constexpr double kOverlapSeconds = 0.4;
constexpr double kGuardLingersSeconds = 1;

} // namespace

ShowState& ChangeGate::edit() {
    m_edited = true;
    return m_wanted;
}

bool ChangeGate::update(double now, bool hasDrawn) {
    const bool wantsGuard = m_wanted.settings[keys::kFlashGuard];
    m_guardedUntil = wantsGuard && hasDrawn ? now + kGuardLingersSeconds : m_guardedUntil;
    m_guarding = wantsGuard || now < m_guardedUntil;
    if (!m_edited) {
        return false;
    }
    if (m_guarding && hasDrawn) {
        const Difference change = difference();
        m_edited = change.count > 0;
        if (!m_edited || !admits(change, now)) {
            return false;
        }
    }
    m_shown = m_wanted;
    m_edited = false;
    return true;
}

ChangeGate::Difference ChangeGate::difference() const {
    const auto allButSettings = [](const ShowState& state) {
        return std::tie(state.scenery, state.sceneryMoves, state.scatters, state.resting);
    };
    Difference change{allButSettings(m_wanted) == allButSettings(m_shown) ? 0 : 1, {}};
    for (const Setting& row : SettingsTable::rows()) {
        const QVariant from = m_shown.settings.value(row);
        const QVariant to = m_wanted.settings.value(row);
        if (from != to) {
            const bool isFader = row.kind == Setting::Kind::Number && row.changedBy == Role::ShowControl;
            change.fade = ++change.count == 1 && isFader ? std::optional(Fade(&row, to.toDouble() > from.toDouble()))
                                                         : std::nullopt;
        }
    }
    return change;
}

bool ChangeGate::admits(const Difference& change, double now) {
    if (change.fade && change.fade == m_fade) {
        return true;
    }
    if (secondsBusy(now) > kOverlapSeconds) {
        return false;
    }
    m_busyUntil = now + secondsBusy(now) + kTurnSeconds;
    m_fade = change.fade;
    return true;
}

} // namespace gravwall
