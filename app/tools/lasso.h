#pragma once

#include <separatrix/geometry.h>

namespace separatrix::app {

/// An outline cut into level bands, so that testing a point meets a few of its edges and not all.
class Lasso {
public:
    /// `outline` must have a corner.
    explicit Lasso(const Polygon& outline);
    bool encloses(Point p) const;

private:
    std::size_t bandOf(double y) const;

    Rect bounds_;
    std::vector<Polygon> bands_;
};

} // namespace separatrix::app
