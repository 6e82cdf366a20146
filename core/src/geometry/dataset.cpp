#include "geometry/dataset_details.h"
#include "geometry/hull.h"
#include "support/compensated_sum.h"

#include <separatrix/huge_pages.h>

namespace separatrix {
namespace {

void checkPoints(std::span<const LabelledPoint> points) {
    if (points.size() > maxPoints)
        throw std::invalid_argument("separatrix: more than 2,000,000 points");
    for (const auto& [at, label] : points) {
        if (!(std::abs(at.x) <= maxCoordinate && std::abs(at.y) <= maxCoordinate))
            throw std::invalid_argument("separatrix: a coordinate is not a number within ±1e15");
        if (signOf(label) * signOf(label) != 1)
            throw std::invalid_argument("separatrix: a label is neither positive nor negative");
    }
}

void measureCentroids(Dataset::Details& data) {
    PerClass<CompensatedSum> xs;
    PerClass<CompensatedSum> ys;
    for (const auto& [at, label] : data.points) {
        ++data.counts[label];
        xs[label].add(at.x - data.centre.x);
        ys[label].add(at.y - data.centre.y);
    }
    for (const Label label : bothLabels) {
        const auto count = static_cast<double>(std::max<std::size_t>(data.counts[label], 1));
        data.means[label] = {xs[label].value() / count, ys[label].value() / count};
    }
}

Point deviationsOf(const Dataset::Details& data) {
    const Point mean = data.overallMean();
    Point squares;
    for (const LabelledPoint& point : data.points) {
        const Point offset = point.at - data.centre - mean;
        squares = squares + multiplied(offset, offset);
    }
    const auto deviation = [&data](double sum) {
        const double value = std::sqrt(sum / static_cast<double>(data.points.size()));
        return value > 0 ? value : 1.0;
    };
    return {deviation(squares.x), deviation(squares.y)};
}

} // namespace

double touchTolerance(double largestCoordinate) {
    // The floor keeps products of two distances clear of underflow.
    return std::max(4 * epsilon * std::abs(largestCoordinate), 1e-140);
}

Point Dataset::Details::overallMean() const {
    const double positiveShare = static_cast<double>(counts.positive()) / static_cast<double>(points.size());
    return means.negative() + centroidStep() * positiveShare;
}

std::optional<Absence> Dataset::Details::noCentroidStep() const {
    if (!incomplete() && length(divided(centroidStep(), tolerance)) <= 1)
        return Absence::CentroidsCoincide;
    return incomplete();
}

Line Dataset::Details::lineWithValue(Point normal, double atCentre) const {
    // A tilt that rounding accounts for would make x = c read as a huge slope.
    const Point weight = multiplied(normal, tolerance);
    const double reach = length(divided(sizeOf(bounds), tolerance));
    if (std::abs(weight.y) < std::abs(weight.x) && std::abs(weight.y) * reach <= std::abs(weight.x))
        normal.y = 0;
    else if (std::abs(weight.x) < std::abs(weight.y) && std::abs(weight.x) * reach <= std::abs(weight.y))
        normal.x = 0;
    return {normal.x, normal.y, 0.0 - preciseValue({normal.x, normal.y, -atCentre}, centre)};
}

const Polygon& Dataset::Details::hull(Label label) const {
    return hulls_[label].get([&] { return convexHull(points, label); });
}

const std::optional<Gap>& Dataset::Details::gap() const {
    return gap_.get([this] {
        return incomplete() ? std::nullopt
                            : gapBetween(hull(Label::Positive), hull(Label::Negative), tolerance);
    });
}

std::optional<Absence> Dataset::Details::inseparable() const {
    return gap() ? std::nullopt : std::optional(incomplete().value_or(Absence::NotSeparable));
}

std::optional<Absence> Dataset::Details::incomplete() const {
    if (points.empty())
        return Absence::NoPoints;
    if (counts.positive() == 0 || counts.negative() == 0)
        return Absence::OneClass;
    return std::nullopt;
}

Dataset::Dataset(std::span<const LabelledPoint> points, Metric metric) {
    checkPoints(points);
    auto data = std::make_shared<Details>();
    reserveLarge(data->points, points.size());
    data->points.assign(points.begin(), points.end());
    data->metric = metric;
    data->bounds = boundsOf(points).value_or(Rect{});
    data->centre = data->bounds.centre();
    data->tolerance = touchTolerance(data->bounds);
    if (!points.empty()) {
        measureCentroids(*data);
        data->deviations = deviationsOf(*data);
    }
    details_ = std::move(data);
}

std::span<const LabelledPoint> Dataset::points() const {
    return details_->points;
}

std::size_t Dataset::count(Label label) const {
    return details_->counts[label];
}

Metric Dataset::metric() const {
    return details_->metric;
}

Point Dataset::deviations() const {
    return details_->deviations;
}

std::optional<Absence> Dataset::incomplete() const {
    return details_->incomplete();
}

Point Dataset::centroid(Label label) const {
    return count(label) == 0 ? Point{} : details_->centre + details_->means[label];
}

const Polygon& Dataset::hull(Label label) const {
    return details_->hull(label);
}

bool Dataset::separable() const {
    return details_->gap().has_value();
}

} // namespace separatrix
