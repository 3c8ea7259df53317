#pragma once

#include <vector>

namespace gravwall::bench {

/// One value for each round of a measurement.
struct Series {
    std::vector<double> values;

    /// The value that this share of them lies below.
    [[nodiscard]] double quantile(double share) const;
    [[nodiscard]] double median() const { return quantile(0.5); }

    /// Round by round, so that what slows a whole round cancels.
    [[nodiscard]] Series operator/(const Series& other) const;
};

} // namespace gravwall::bench
