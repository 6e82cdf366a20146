// Linear and quadratic discriminant analysis. A change of units changes neither, so the metric plays no part.

#include "contour/level_set.h"
#include "contour/outlines.h"
#include "geometry/dataset_details.h"
#include "methods/fitting.h"
#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

/// A covariance as its Cholesky factor: the deviation of x, and the slope and deviation of y given x.
struct GaussianShape {
    double xDeviation = 0;
    double slope = 0;
    double yDeviation = 0;

    /// The offset in the units that make the Gaussian round.
    Point whitened(Point offset) const {
        return {offset.x / xDeviation, (offset.y - slope * offset.x) / yDeviation};
    }
    /// The inverse covariance times `offset`.
    Point solved(Point offset) const {
        const Point z = whitened(offset);
        return {z.x / xDeviation - slope * z.y / yDeviation, z.y / yDeviation};
    }
};

/// Unbiased, of the points about their own class's mean: those of one class, or else all. Nothing if they lie
/// on one line. The second pass measures what is left of y, which a determinant would lose in a thin cloud.
std::optional<GaussianShape> gaussianShapeOf(const Dataset::Details& data, std::optional<Label> only) {
    const double freedom =
        only ? static_cast<double>(data.counts[*only]) - 1 : static_cast<double>(data.points.size()) - 2;
    if (freedom < 2)
        return std::nullopt;
    PerClass<double> weights;
    for (const Label label : bothLabels)
        weights[label] = only == opposite(label) ? 0 : 1;
    double slope = 0;
    double xx = 0;
    double left = 0;
    for (int pass = 0; pass < 2; ++pass) {
        double xy = 0;
        double yy = 0;
        xx = 0;
        for (const auto& [at, label] : data.points) {
            const Point offset = (at - data.centre - data.means[label]) * weights[label];
            const double y = offset.y - slope * offset.x;
            xx += offset.x * offset.x;
            xy += offset.x * y;
            yy += y * y;
        }
        slope += xy / xx;
        left = yy - xy / xx * xy;
    }
    const GaussianShape shape{std::sqrt(xx / freedom), slope, std::sqrt(left / freedom)};
    const Point rounding = data.tolerance;
    if (!(shape.xDeviation > rounding.x && shape.yDeviation > rounding.y + std::abs(slope) * rounding.x))
        return std::nullopt;
    return shape;
}

/// A constant plus multiples of squared Mahalanobis distances.
class Conic final : public SmoothFunction {
public:
    struct Term {
        Point mean; ///< relative to the origin
        GaussianShape shape;
        double weight = 1;
    };
    Conic(Point origin, std::vector<Term> terms, double constant)
        : origin_(origin), terms_(std::move(terms)), constant_(constant) {
        for (const auto& [mean, shape, weight] : terms_) {
            xRow_ = xRow_ + shape.solved({weight, 0});
            yRow_ = yRow_ + shape.solved({0, weight});
        }
    }

    double valueAt(Point p) const override { return tangentAt(p).value; }
    LocalSeries seriesIn(const Rect& box) const override {
        const Point half = sizeOf(box) * 0.5;
        const auto [value, gradient, noise] = tangentAt({box.x0, box.y0}, half);
        // x² is (T₂(x) + 1) / 2.
        const Point squares{xRow_.x * half.x * half.x / 2, yRow_.y * half.y * half.y / 2};
        LocalSeries series{.noise = noise};
        series.terms[0] = {value + squares.x + squares.y, gradient.x * half.x, squares.x};
        series.terms[1] = {gradient.y * half.y, 2 * xRow_.y * half.x * half.y};
        series.terms[2] = {squares.y};
        for (const Point corner : cornersOf(box))
            series.noise = std::max(series.noise, tangentAt(corner).noise);
        return series;
    }
    Point grain() const override {
        const GaussianShape& shape = terms_.front().shape;
        return {shape.xDeviation, shape.yDeviation + std::abs(shape.slope) * shape.xDeviation};
    }

    struct TangentPlane {
        double value = 0;
        Point gradient;
        double noise = 0; ///< the most that rounding changes the value by
    };
    /// At `p` + `step`, which as one position would be rounded.
    TangentPlane tangentAt(Point p, Point step = {}) const {
        TangentPlane plane{constant_};
        double magnitude = 1 + std::abs(constant_);
        for (const auto& [mean, shape, weight] : terms_) {
            const Point offset = p - origin_ - mean + step;
            const Point solved = shape.solved(offset) * weight;
            plane.value += dot(solved, offset);
            plane.gradient = plane.gradient + solved * 2;
            magnitude += std::abs(solved.x * offset.x) + std::abs(solved.y * offset.y);
        }
        plane.noise = 8 * epsilon * magnitude;
        return plane;
    }

private:
    Point origin_;
    std::vector<Term> terms_;
    double constant_;
    Point xRow_; ///< of half the Hessian
    Point yRow_;
};

/// The centres, and the ellipses at one and two deviations.
Evidence gaussianEvidence(const Dataset& data, const PerClass<GaussianShape>& shapes, const Rect& rect,
                          Point tolerance, const std::stop_token& stop) {
    Evidence evidence;
    for (const Label label : bothLabels) {
        evidence.centres.push_back({data.centroid(label), label});
        const Conic square(data.details().centre, {{data.details().means[label], shapes[label]}}, 0);
        for (const double deviations : {1, 2}) {
            Boundary ellipse = traceLevel(square, deviations * deviations, rect, tolerance, stop);
            for (Polyline& outline : ellipse.curves)
                evidence.ellipses.push_back({label, std::move(outline)});
        }
    }
    return evidence;
}

class Lda final : public LinearClassifier {
public:
    Lda(const Dataset& data, const Line& line, const GaussianShape& shape)
        : LinearClassifier(data, line), shape_(shape) {}

    Evidence evidence(const Rect& rect, Point tolerance, const std::stop_token& stop) const override {
        return gaussianEvidence(data(), {{shape_, shape_}}, rect, tolerance, stop);
    }
    Explanation explain(Point query) const override {
        return withProbability(LinearClassifier::explain(query));
    }

private:
    GaussianShape shape_;
};

class Qda final : public Classifier {
public:
    Qda(Dataset data, const PerClass<GaussianShape>& shapes, Conic logOdds)
        : data_(std::move(data)),
          shapes_(shapes),
          logOdds_(std::move(logOdds)),
          rounding_(data_.details().tolerance) {}

    std::vector<Verdict> classify(std::span<const Point> queries,
                                  const std::stop_token& stop) const override {
        return classifyEach(queries, 8192, stop, [this](Point p) { return verdictAt(p); });
    }
    Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                               const std::stop_token& stop) const override {
        return traceLevel(logOdds_, 0, rect, tolerance, stop);
    }
    Evidence evidence(const Rect& rect, Point tolerance, const std::stop_token& stop) const override {
        return gaussianEvidence(data_, shapes_, rect, tolerance, stop);
    }
    Explanation explain(Point query) const override {
        return withProbability({verdictAt(query), logOdds_.valueAt(query)});
    }

private:
    /// A point touches the curve as it would a line.
    Verdict verdictAt(Point p) const {
        const auto [value, gradient, noise] = logOdds_.tangentAt(p);
        return verdictOf(value, noise + dot({std::abs(gradient.x), std::abs(gradient.y)}, rounding_));
    }

    Dataset data_;
    PerClass<GaussianShape> shapes_;
    Conic logOdds_;
    Point rounding_;
};

/// Whether two shapes differ by no more than the rounding of their sums.
bool sameShape(const GaussianShape& a, const GaussianShape& b) {
    const Point first = a.whitened({b.xDeviation, b.slope * b.xDeviation});
    const Point second = a.whitened({0, b.yDeviation});
    return length(first - Point{1, 0}) + length(second - Point{0, 1}) < 1e-12;
}

} // namespace

Outcome<Classifier> fitLda(const Dataset& data, const std::stop_token& stop) {
    throwIfStopped(stop);
    const Dataset::Details& details = data.details();
    if (const auto reason = details.noCentroidStep())
        return *reason;
    const std::optional<GaussianShape> shape = gaussianShapeOf(details, std::nullopt);
    if (!shape)
        return Absence::SingularCovariance;
    const Point normal = shape->solved(details.centroidStep());
    const Point middle = (details.means.positive() + details.means.negative()) * 0.5;
    const Line line = details.lineWithValue(normal, priorLogOdds(data) - dot(normal, middle));
    return std::make_shared<Lda>(data, line, *shape);
}

Outcome<Classifier> fitQda(const Dataset& data, const std::stop_token& stop) {
    if (const auto reason = data.incomplete())
        return *reason;
    const Dataset::Details& details = data.details();
    PerClass<GaussianShape> shapes;
    std::vector<Conic::Term> terms;
    double logSizes = 0;
    for (const Label label : bothLabels) {
        throwIfStopped(stop);
        const std::optional<GaussianShape> shape = gaussianShapeOf(details, label);
        if (!shape)
            return Absence::SingularCovariance;
        shapes[label] = *shape;
        terms.push_back({details.means[label], *shape, -signOf(label) / 2});
        logSizes += signOf(label) * std::log(shape->xDeviation * shape->yDeviation);
    }
    if (priorLogOdds(data) == 0 && details.noCentroidStep() &&
        sameShape(shapes.positive(), shapes.negative()))
        return Absence::IdenticalClasses;
    return std::make_shared<Qda>(data, shapes,
                                 Conic(details.centre, std::move(terms), priorLogOdds(data) - logSizes));
}

MethodInfo ldaEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token& stop) {
        return fitLda(study.data(), stop);
    };
    return {.id = Method::Lda, .name = "lda", .fit = fit};
}

MethodInfo qdaEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token& stop) {
        return fitQda(study.data(), stop);
    };
    return {.id = Method::Qda, .name = "qda", .fit = fit, .bends = true};
}

} // namespace separatrix
