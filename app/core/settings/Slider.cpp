#include "app/core/settings/Slider.h"

#include <algorithm>
#include <cmath>

namespace gravwall {

double Slider::warp(double value) const {
    // asinh is a logarithm that passes evenly through zero.
    const double knee = m_setting.range.logarithmicFrom;
    return knee > 0 ? std::asinh(value / knee) : value;
}

double Slider::unwarp(double warped) const {
    const double knee = m_setting.range.logarithmicFrom;
    return knee > 0 ? knee * std::sinh(warped) : warped;
}

double Slider::fractionOf(double value) const {
    const Setting::Range& range = m_setting.range;
    return std::clamp((warp(value) - warp(range.low)) / (warp(range.high) - warp(range.low)), 0.0, 1.0);
}

double Slider::stepAt(double value) const {
    const Setting::Range& range = m_setting.range;
    const double span = range.logarithmicFrom > 0 ? std::max(std::abs(value), range.logarithmicFrom) / 10
                                                  : (range.high - range.low) / 40;
    const double step = std::pow(10, std::floor(std::log10(span) + 1e-9));
    const bool counts = m_setting.kind == Setting::Kind::Integer;
    return counts && range.logarithmicFrom == 0 ? 1 : std::max(step, counts ? 1.0 : 0.0);
}

double Slider::rounded(double value, double step) const {
    // Through text, so that the result is 0.3 and not 0.30000000000000004.
    const double round = QString::number(std::round(value / step) * step, 'g', 12).toDouble();
    return std::clamp(round, m_setting.range.low, m_setting.range.high) + 0.0;
}

double Slider::valueAt(double fraction) const {
    const Setting::Range& range = m_setting.range;
    if (fraction <= 0 || fraction >= 1) {
        return fraction <= 0 ? range.low : range.high;
    }
    const double value = unwarp(std::lerp(warp(range.low), warp(range.high), fraction));
    return rounded(value, stepAt(value));
}

double Slider::stepped(double value, int direction) const {
    if (m_setting.range.zeroIsOff && direction < 0 && value <= m_setting.range.low) {
        return 0;
    }
    const double step = stepAt(value + direction * 1e-6 * std::abs(value));
    return rounded(value + direction * step, step);
}

} // namespace gravwall
