#pragma once

// The methods of a first course; docs/methods.md defines them. Each works in the set's metric, answers in
// the data's units, and is absent with NoPoints or OneClass where there is nothing to separate. Each throws
// std::invalid_argument for a parameter that is not positive and finite.

#include <separatrix/classifier.h>

namespace separatrix {

inline constexpr std::size_t maxKernelSvmPoints = 20'000;
inline constexpr int maxTreeDepth = 64;

/// Minimises ½‖w‖² + c·Σ log(1 + e^−M). Absent with NoDirection.
Outcome<Classifier> fitLogistic(const Dataset& data, double c, const std::stop_token& stop = {});
/// Minimises ½‖w‖² + c·Σ max(0, 1 − M). Absent with NoDirection.
Outcome<Classifier> fitSoftMargin(const Dataset& data, double c, const std::stop_token& stop = {});

/// The soft margin with the kernel e^(−gamma·d²). Absent with TooManyPoints or IdenticalClasses.
Outcome<Classifier> fitKernelSvm(const Dataset& data, double c, double gamma,
                                 const std::stop_token& stop = {});
/// 1 / (var x + var y) in the set's metric, or 1 where the points do not vary.
double defaultGamma(const Dataset& data);

/// The majority of the points that are as near as the k-th nearest. Absent with FewerThanK.
Outcome<Classifier> fitNeighbours(const Dataset& data, std::size_t k, const std::stop_token& stop = {});

/// A Gaussian for each class, with one covariance. Absent with SingularCovariance or CentroidsCoincide.
Outcome<Classifier> fitLda(const Dataset& data, const std::stop_token& stop = {});
/// A Gaussian for each class, each with its own covariance. Absent with SingularCovariance or
/// IdenticalClasses.
Outcome<Classifier> fitQda(const Dataset& data, const std::stop_token& stop = {});

/// A decision tree by Gini impurity, with at most `depth` ≤ maxTreeDepth cuts on the way to a leaf.
Outcome<Classifier> fitTree(const Dataset& data, int depth, const std::stop_token& stop = {});

} // namespace separatrix
