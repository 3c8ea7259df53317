#include "app/wall/input/FilteredContact.h"

#include <cmath>

namespace gravwall {
namespace {

const char* whyIgnored(Ignored reason) {
    switch (reason) {
    case Ignored::No: break;
    case Ignored::Noise: return "noise";
    case Ignored::Outside: return "outside";
    case Ignored::Zone: return "zone";
    case Ignored::Stuck: return "stuck";
    case Ignored::Echo: return "echo";
    }
    return "";
}

} // namespace

QVariantMap markOf(const FilteredContact& contact, glm::vec2 worldSize) {
    const auto thousandths = [](double value) { return std::round(1000 * value) / 1000; };
    const glm::vec2 place = contact.raw / worldSize;
    return {{"x", thousandths(place.x)}, {"y", thousandths(place.y)}, {"why", QString(whyIgnored(contact.ignored))}};
}

} // namespace gravwall
