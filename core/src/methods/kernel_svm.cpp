#include "geometry/dataset_details.h"
#include "methods/fitting.h"
#include "methods/sweeps.h"
#include "solvers/kernel_dual.h"
#include "solvers/kernel_sum.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

class KernelSvm final : public Classifier {
public:
    KernelSvm(KernelSum sum, double intercept, std::vector<Point> support)
        : sum_(std::move(sum)),
          band_(2 * sum_.rounding()),
          intercept_(std::abs(intercept) > 2 * band_ ? intercept : 0),
          support_(std::move(support)) {}

    std::vector<Verdict> classify(std::span<const Point> queries,
                                  const std::stop_token& stop) const override {
        return classifyEach(queries, 256, stop, [this](Point p) { return verdictOf(scoreAt(p), band_); });
    }

    Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                               const std::stop_token& stop) const override {
        if (intercept_ != 0)
            return traceLevel(sum_, -intercept_, rect, tolerance, stop);
        // With no intercept the score dies away far from the points, and there the verdict is a tie.
        Boundary positive = traceLevel(sum_, band_, rect, tolerance, stop);
        Boundary notNegative = traceLevel(sum_, -band_, rect, tolerance, stop);
        positive.complete = positive.complete && notNegative.complete;
        if (notNegative.curves != positive.curves)
            std::ranges::move(notNegative.curves, std::back_inserter(positive.curves));
        positive.undecidedArea = between(std::move(notNegative.positiveArea), positive.positiveArea);
        return positive;
    }

    Evidence evidence(const Rect& rect, Point tolerance, const std::stop_token& stop) const override {
        Boundary upper = traceLevel(sum_, 1 - intercept_, rect, tolerance, stop);
        Boundary lower = traceLevel(sum_, -1 - intercept_, rect, tolerance, stop);
        std::ranges::move(lower.curves, std::back_inserter(upper.curves));
        return {std::move(upper.curves), between(std::move(lower.positiveArea), upper.positiveArea),
                support_};
    }

    Explanation explain(Point query) const override {
        const double score = scoreAt(query);
        return {.verdict = verdictOf(score, band_), .score = score, .hasMargins = true};
    }

private:
    double scoreAt(Point p) const { return sum_.valueAt(p) + intercept_; }

    /// By the odd-even rule, `outer` less `inner`, which lies within it.
    static std::vector<Polygon> between(std::vector<Polygon> outer, const std::vector<Polygon>& inner) {
        if (outer == inner)
            return {};
        outer.insert(outer.end(), inner.begin(), inner.end());
        return outer;
    }

    KernelSum sum_;
    double band_;
    double intercept_;
    std::vector<Point> support_;
};

/// The solver stops at a tolerance, so its answer depends on the order of the points and of the classes.
struct CanonicalOrder {
    std::vector<LabelledPoint> points; ///< sorted by position, then the positive class first
    bool swapped = false;              ///< whether the labels are the opposite of the set's
};

CanonicalOrder canonicalOrderOf(const Dataset& data) {
    PerClass<std::vector<Point>> classes;
    for (const auto& [at, label] : data.points())
        classes[label].push_back(at);
    for (std::vector<Point>& positions : classes.values)
        std::ranges::sort(positions, lexicographicLess);
    CanonicalOrder order;
    order.swapped =
        std::ranges::lexicographical_compare(classes.negative(), classes.positive(), lexicographicLess);
    for (const Label label : bothLabels)
        for (const Point at : classes[order.swapped ? opposite(label) : label])
            order.points.push_back({at, label});
    std::ranges::stable_sort(order.points, lexicographicLess, &LabelledPoint::at);
    return order;
}

} // namespace

Outcome<Classifier> fitKernelSvm(const Dataset& data, double c, double gamma, const std::stop_token& stop) {
    checkPositiveParameter(c, "c");
    checkPositiveParameter(gamma, "gamma");
    if (const auto reason = data.incomplete())
        return *reason;
    if (data.points().size() > maxKernelSvmPoints)
        return Absence::TooManyPoints;
    const auto [points, swapped] = canonicalOrderOf(data);
    // Measured again, since even the last digit of a deviation depends on the order.
    const Point units = Dataset(points, data.metric()).details().units();
    const Point scale{std::sqrt(gamma) / units.x, std::sqrt(gamma) / units.y};
    const DualSolution solution = solveKernelDual(points, scale, c, stop);

    const double sign = swapped ? -1 : 1;
    std::vector<KernelSum::Term> terms;
    std::vector<Point> support;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (solution.weights[i] != 0) {
            terms.push_back({points[i].at, sign * solution.weights[i], sign * solution.sums[i]});
            support.push_back(points[i].at);
        }
    }
    KernelSum sum(std::move(terms), scale);
    // Between classes of unequal size the intercept may be all that is left, and the larger one wins.
    if (sum.vanishes() && std::abs(solution.intercept) < 0.5)
        return Absence::IdenticalClasses;
    return std::make_shared<KernelSvm>(std::move(sum), sign * solution.intercept, std::move(support));
}

double defaultGamma(const Dataset& data) {
    const Dataset::Details& details = data.details();
    const Point spread{details.bounds.width() > 0 ? details.deviations.x / details.units().x : 0,
                       details.bounds.height() > 0 ? details.deviations.y / details.units().y : 0};
    const double gamma = 1 / dot(spread, spread);
    if (!std::isfinite(gamma))
        return 1;
    // The last digits depend on the order of the rows, and the solver would magnify the difference.
    int exponent = 0;
    const auto fraction = static_cast<float>(std::frexp(gamma, &exponent));
    return std::ldexp(static_cast<double>(fraction), exponent);
}

MethodInfo kernelSvmEntry() {
    const auto fit = [](Study& study, std::span<const double> arguments, const std::stop_token& stop) {
        return fitKernelSvm(study.data(), arguments[0], arguments[1], stop);
    };
    // From a boundary that is all but straight to an island round every point.
    const auto gammas = [](const Dataset& data) {
        return roundNumbersBetween(defaultGamma(data) / 50, defaultGamma(data) * 2000);
    };
    const Parameter gamma{
        .name = "gamma", .least = 1e-300, .most = 1e300, .defaultFor = defaultGamma, .sweepFor = gammas};
    return {.id = Method::KernelSvm,
            .name = "kernel-svm",
            .fit = fit,
            .parameters = {penaltyParameter(), gamma},
            .bends = true,
            .measuresDistance = true,
            .mayBeSlow = true};
}

} // namespace separatrix
