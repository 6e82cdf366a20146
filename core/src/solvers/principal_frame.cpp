#include "solvers/principal_frame.h"

#include "contour/outlines.h"
#include "geometry/covariance.h"

namespace separatrix {

PrincipalFrame::PrincipalFrame(const Dataset::Details& data)
    : data_(data), along_(data.points.size()), across_(data.points.size()), labels_(data.points.size()) {
    const Point mean = data.overallMean();
    const Point units = data.units();
    Covariance covariance;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const Point offset = data.points[i].at - data.centre - mean;
        along_[i] = offset.x / units.x;
        across_[i] = offset.y / units.y;
        labels_[i] = signOf(data.points[i].label);
        covariance.add({along_[i], across_[i]}, 1);
    }
    // Only a thin, slanting cloud gains by turning; any other would just be rounded again.
    axis_ = covariance.slants() ? principalAxis(covariance) : Point{1, 0};
    Point reach;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const Point p{along_[i], across_[i]};
        along_[i] = dot(axis_, p);
        across_[i] = cross(axis_, p);
        reach = {std::max(reach.x, std::abs(along_[i])), std::max(reach.y, std::abs(across_[i]))};
    }
    // Points on one line have a width made of rounding, which a large c would fit.
    const Point rounding = data.tolerance;
    if (reach.y <=
        2 * (std::abs(axis_.y) * rounding.x / units.x + std::abs(axis_.x) * rounding.y / units.y)) {
        std::ranges::fill(across_, 0);
        reach.y = 0;
    }
    reach_ = reach;
}

Line PrincipalFrame::inDataUnits(const Line& line) const {
    const Point turned = axis_ * line.w0 + leftOf(axis_) * line.w1;
    const Point normal{turned.x / data_.units().x, turned.y / data_.units().y};
    return data_.lineWithValue(normal, line.w2 - dot(normal, data_.overallMean()));
}

} // namespace separatrix
