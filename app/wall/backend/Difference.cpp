#include "app/wall/backend/Difference.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace gravwall {
namespace {

constexpr int kSquaresPerShortSide = 18;

/// How far a particle may stray, in fractions of the picture; and its speed, in short sides a second.
constexpr float kStrayDistance = 0.004F;
constexpr float kStraySpeed = 0.04F;

/// docs/supervisor.md gives what right and wrong drivers score.
constexpr Difference kTolerance{.picture = {.mean = 2.5, .worst = 40}, .strays = 0.02};

} // namespace

PictureDifference PictureDifference::between(const QImage& first, const QImage& second, int squarePixels) {
    const auto glance = [size = first.size() / squarePixels](const QImage& picture) {
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBX8888);
    };
    const QImage one = glance(first);
    const QImage other = glance(second);
    PictureDifference difference;
    for (qsizetype i = 0; i < one.sizeInBytes(); ++i) {
        const int gap = std::abs(one.constBits()[i] - other.constBits()[i]);
        difference.mean += gap / (0.75 * static_cast<double>(one.sizeInBytes()));
        difference.worst = std::max(difference.worst, gap);
    }
    return difference;
}

Difference Difference::between(const Engine& first, const Engine& second) {
    const std::vector<Particle> ones = first.particles();
    const std::vector<Particle> others = second.particles();
    double alike = 0; // Counted this way round, a NaN is a stray.
    for (std::size_t i = 0; i < std::min(ones.size(), others.size()); ++i) {
        alike += static_cast<double>(glm::distance(ones[i].position, others[i].position) < kStrayDistance &&
                                     glm::distance(ones[i].velocity, others[i].velocity) < kStraySpeed);
    }
    const QImage picture = first.picture();
    const int squarePixels = std::min(picture.width(), picture.height()) / kSquaresPerShortSide;
    return {PictureDifference::between(picture, second.picture(), std::max(squarePixels, 1)),
            1 - alike / static_cast<double>(std::max(ones.size(), others.size()))};
}

double Difference::shareOfTolerance() const {
    return std::max({picture.mean / kTolerance.picture.mean, 1.0 * picture.worst / kTolerance.picture.worst,
                     strays / kTolerance.strays});
}

QString Difference::description() const {
    return QString("colours differ by %1 of 255 on average and %2 at worst, and %3% of the particles stray")
        .arg(picture.mean, 0, 'f', 1)
        .arg(picture.worst)
        .arg(100 * strays, 0, 'f', 1);
}

} // namespace gravwall
