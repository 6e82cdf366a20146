// Newton's method on the three weights, with steps halved until they lower the objective. It does not care
// about units, and takes one pass over the points for each step.

#include "methods/fitting.h"
#include "methods/linear_classifier.h"
#include "methods/sweeps.h"
#include "solvers/principal_frame.h"

#include <separatrix/study.h>

#include <Eigen/Cholesky>

namespace separatrix {
namespace {

class LogisticLine final : public LinearClassifier {
public:
    using LinearClassifier::LinearClassifier;

    Evidence evidence(const Rect& rect, Point /*tolerance*/, const std::stop_token& /*stop*/) const override {
        Evidence evidence;
        for (const double probability : {0.1, 0.25, 0.5, 0.75, 0.9}) {
            Polygon side =
                positiveSide(lineAtValue(*line(), std::log(probability / (1 - probability))), rect);
            evidence.probabilities.push_back({probability});
            if (!side.empty())
                evidence.probabilities.back().area.push_back(std::move(side));
        }
        return evidence;
    }

    Explanation explain(Point query) const override {
        return withProbability(LinearClassifier::explain(query));
    }
};

/// The objective over c, and its derivatives.
struct LogisticObjective {
    double value = 0;
    Eigen::Vector3d gradient;
    Eigen::Matrix3d hessian;
};

LogisticObjective logisticObjective(const WeightedColumns& points, double c, const Eigen::Vector3d& weights,
                                    const std::stop_token& stop) {
    constexpr std::size_t perBlock = 16'384; // worth a thread's while
    std::vector<LogisticSums> blocks((points.x.size() + perBlock - 1) / perBlock);
    forEachBlock(points.x.size(), perBlock, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        blocks[begin / perBlock] = sumLogistic(points.part(begin, end), {weights[0], weights[1], weights[2]});
    });
    const Eigen::Vector3d penalty{1 / c, 1 / c, 0};
    const Eigen::Vector3d pull = penalty.cwiseProduct(weights);
    LogisticObjective objective{pull.dot(weights) / 2, pull, penalty.asDiagonal()};
    for (const auto& [loss, g, h] : blocks) {
        objective.value += loss;
        objective.gradient += Eigen::Vector3d{g[0], g[1], g[2]};
        objective.hessian += Eigen::Matrix3d{{h[0], h[1], h[2]}, {h[1], h[3], h[4]}, {h[2], h[4], h[5]}};
    }
    return objective;
}

Line minimiseLogistic(const WeightedColumns& points, double c, double logOdds, const std::stop_token& stop) {
    // On separable data a step adds about 1 to the least margin, which stays below 100 within maxCoordinate.
    constexpr int mostPasses = 500;
    Eigen::Vector3d weights{0, 0, logOdds};
    LogisticObjective here = logisticObjective(points, c, weights, stop);
    for (int passes = 0; passes < mostPasses;) {
        const Eigen::Vector3d step = -here.hessian.ldlt().solve(here.gradient);
        const double decrement = -step.dot(here.gradient);
        if (!std::isfinite(decrement))
            break;
        // Much less would be lost in the objective's rounding, and one more step squares the error.
        if (decrement <= 1e-13 * here.value) {
            weights += step;
            break;
        }
        for (double share = 1; passes++ < mostPasses; share /= 2) {
            const LogisticObjective there = logisticObjective(points, c, weights + share * step, stop);
            if (there.value <= here.value - 1e-4 * share * decrement) {
                weights += share * step;
                here = there;
                break;
            }
        }
    }
    return {weights[0], weights[1], weights[2]};
}

} // namespace

Outcome<Classifier> fitLogistic(const Dataset& data, double c, const std::stop_token& stop) {
    checkPositiveParameter(c, "c");
    const Dataset::Details& details = data.details();
    // The gradient at w = 0 is the step between the centroids.
    if (details.noCentroidStep())
        return details.incomplete().value_or(Absence::NoDirection);
    const PrincipalFrame frame(details);
    const Line line = frame.inDataUnits(minimiseLogistic(frame.points(), c, priorLogOdds(data), stop));
    if (normalOf(line) == Point{})
        return Absence::NoDirection;
    return std::make_shared<LogisticLine>(data, line);
}

MethodInfo logisticEntry() {
    const auto fit = [](Study& study, std::span<const double> arguments, const std::stop_token& stop) {
        return fitLogistic(study.data(), arguments[0], stop);
    };
    return {.id = Method::Logistic,
            .name = "logistic",
            .fit = fit,
            .parameters = {penaltyParameter()},
            .measuresDistance = true,
            .mayBeSlow = true};
}

} // namespace separatrix
