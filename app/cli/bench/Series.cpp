#include "app/cli/bench/Series.h"

#include <algorithm>
#include <functional>

namespace gravwall::bench {

double Series::quantile(double share) const {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(share * static_cast<double>(sorted.size())));
}

Series Series::operator/(const Series& other) const {
    Series ratios;
    std::ranges::transform(values, other.values, std::back_inserter(ratios.values), std::divides());
    return ratios;
}

} // namespace gravwall::bench
