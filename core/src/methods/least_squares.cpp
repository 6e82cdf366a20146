// The line that minimises Σ(1 − margin)², from the normal equations.

#include "geometry/covariance.h"
#include "geometry/dataset_details.h"
#include "methods/linear_classifier.h"

#include <separatrix/lines.h>
#include <separatrix/study.h>

#include <Eigen/Cholesky>

namespace separatrix {
namespace {

/// The covariance of the points, in units of the tolerance, along the unit vector `axis` and across it.
Covariance covarianceAlong(const Dataset::Details& data, Point axis) {
    const Point mean = data.overallMean();
    Covariance covariance;
    const double weight = 1 / static_cast<double>(data.points.size());
    for (const LabelledPoint& point : data.points) {
        const Point offset = divided(point.at - data.centre - mean, data.tolerance);
        covariance.add({dot(axis, offset), cross(axis, offset)}, weight);
    }
    return covariance;
}

} // namespace

// The normal equations, taken along the data's principal axes: there a thin cloud keeps the digits of its
// width, which squaring the coordinates as given would lose. In units of the tolerance, rounding is the
// same in every direction, however unequal the axes.
Outcome<Line> leastSquares(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.noCentroidStep())
        return *reason;
    const Point axis = principalAxis(covarianceAlong(details, {1, 0}));
    const Covariance covariance = covarianceAlong(details, axis);
    const double share =
        static_cast<double>(details.counts.positive()) / static_cast<double>(data.points().size());
    const Point withLabel = divided(details.centroidStep(), details.tolerance) * (2 * share * (1 - share));
    const Eigen::Vector2d target{dot(axis, withLabel), cross(axis, withLabel)};

    const double widthSquared = covariance.yy - covariance.xy / covariance.xx * covariance.xy;
    Point normal;
    if (widthSquared <= 0.25) {
        // Collinear points: the shortest normal lies along them.
        const Point along = multiplied(axis, details.tolerance);
        normal = unit(along) * (target.x() / covariance.xx / length(along));
    } else {
        const Eigen::Matrix2d matrix{{covariance.xx, covariance.xy}, {covariance.xy, covariance.yy}};
        const Eigen::Vector2d weights = matrix.ldlt().solve(target);
        normal = divided(axis * weights.x() + leftOf(axis) * weights.y(), details.tolerance);
    }
    return details.lineWithValue(normal, 2 * share - 1 - dot(normal, details.overallMean()));
}

MethodInfo leastSquaresEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token&) {
        return classifierOf(study.data(), leastSquares(study.data()));
    };
    return {.id = Method::LeastSquares, .name = "least-squares", .fit = fit};
}

} // namespace separatrix
