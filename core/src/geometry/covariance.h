#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// Weighted second moments of offsets from a mean.
struct Covariance {
    double xx = 0;
    double xy = 0;
    double yy = 0;

    void add(Point offset, double weight) {
        xx += weight * offset.x * offset.x;
        xy += weight * offset.x * offset.y;
        yy += weight * offset.y * offset.y;
    }

    /// Whether the cloud is thin, and lies along neither axis.
    bool slants() const { return std::abs(xy) > 0.9 * std::sqrt(xx) * std::sqrt(yy); }
};

/// The unit direction of greatest spread.
Point principalAxis(const Covariance& covariance);

} // namespace separatrix
