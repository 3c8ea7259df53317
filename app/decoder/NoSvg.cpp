// Takes the place of Svg.cpp in a build with GRAVWALL_SVG off.
#include "app/core/base/Errors.h"
#include "app/decoder/Svg.h"

namespace gravwall {

QImage drawSvg(const SvgSource& /*source*/, int /*side*/) {
    throw BadInput("this Gravwall was built without SVG; save it as a PNG");
}

} // namespace gravwall
