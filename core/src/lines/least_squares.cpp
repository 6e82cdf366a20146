#include "geometry/dataset_details.h"
#include "lines/principal_axis.h"

#include <separatrix/lines.h>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace separatrix {
namespace {

/// The covariance of the points, in coordinates along the unit vector `axis` and across it.
Covariance covarianceAlong(const Dataset::Details& data, Point axis) {
    const Point mean = data.overallMean();
    Covariance covariance;
    const double weight = 1 / static_cast<double>(data.points.size());
    for (const LabelledPoint& point : data.points) {
        const Point offset = point.at - data.centre - mean;
        covariance.add({dot(axis, offset), cross(axis, offset)}, weight);
    }
    return covariance;
}

Eigen::Matrix2d matrixOf(const Covariance& covariance) {
    return Eigen::Matrix2d{{covariance.xx, covariance.xy}, {covariance.xy, covariance.yy}};
}

} // namespace

Point principalAxis(const Covariance& covariance) {
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> solver;
    const Eigen::Vector2d axis = solver.computeDirect(matrixOf(covariance)).eigenvectors().col(1);
    return {axis.x(), axis.y()};
}

// The normal equations, taken along the data's principal axes: there a thin cloud keeps the digits of its
// width, which squaring the coordinates as given would lose.
Outcome<Line> leastSquares(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.noCentroidStep())
        return *reason;
    const Point axis = principalAxis(covarianceAlong(details, {1, 0}));
    const Covariance covariance = covarianceAlong(details, axis);
    const double share =
        static_cast<double>(details.counts.positive()) / static_cast<double>(data.points().size());
    const Point withLabel = details.centroidStep() * (2 * share * (1 - share));
    const Eigen::Vector2d target{dot(axis, withLabel), cross(axis, withLabel)};

    const double widthSquared = covariance.yy - covariance.xy / covariance.xx * covariance.xy;
    const bool collinear = widthSquared <= details.tolerance * details.tolerance / 4;
    const Eigen::Vector2d weights = collinear ? Eigen::Vector2d{target.x() / covariance.xx, 0}
                                              : Eigen::Vector2d{matrixOf(covariance).ldlt().solve(target)};
    const Point normal = axis * weights.x() + leftOf(axis) * weights.y();
    return details.lineWithValue(normal, 2 * share - 1 - dot(normal, details.overallMean()));
}

} // namespace separatrix
