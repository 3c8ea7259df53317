#pragma once

#include "app/core/settings/Setting.h"

namespace gravwall {

/// How a number's range is laid along a slider, from 0 to 1.
class Slider {
public:
    explicit Slider(const Setting& setting) : m_setting(setting) {}

    [[nodiscard]] double fractionOf(double value) const;
    /// A round number in range.
    [[nodiscard]] double valueAt(double fraction) const;
    /// The next round number in that direction, +1 or −1.
    [[nodiscard]] double stepped(double value, int direction) const;

private:
    [[nodiscard]] double warp(double value) const;
    [[nodiscard]] double unwarp(double warped) const;
    [[nodiscard]] double stepAt(double value) const;
    [[nodiscard]] double rounded(double value, double step) const;

    const Setting& m_setting;
};

} // namespace gravwall
