#include "geometry/covariance.h"

#include <Eigen/Eigenvalues>

namespace separatrix {

Point principalAxis(const Covariance& covariance) {
    const Eigen::Matrix2d matrix{{covariance.xx, covariance.xy}, {covariance.xy, covariance.yy}};
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> solver;
    const Eigen::Vector2d axis = solver.computeDirect(matrix).eigenvectors().col(1);
    return {axis.x(), axis.y()};
}

} // namespace separatrix
