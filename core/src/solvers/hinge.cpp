// For a given w, each point has a kink: the intercept that puts it on its margin. The best intercept has as
// many kinks below it as there are positive points, so one selection finds it. The loss at that intercept is
// convex and piecewise linear in w, and Kelley's cutting planes reach its minimum exactly, in some forty
// selections.
//
// Few of those need all the points. A sample gives a rough w, the points whose kinks are then far from the
// intercept are held to their side, and only the rest are selected from. That still gives planes that are
// below the loss, so the answer is exact once a pass over all the points finds no higher one.

#include "solvers/hinge.h"

#include "solvers/cutting_planes.h"
#include "support/compensated_sum.h"
#include "support/parallel.h"
#include "support/partition.h"

namespace separatrix {
namespace {

struct Kink {
    double intercept = 0;
    Point at;
    double label = 0;
};

/// Moves the `count` lowest kinks to the front. Quickselect, since std::nth_element's branches on scattered
/// points cost three times as much.
void selectLowest(std::span<Kink> kinks, std::size_t count) {
    for (int rounds = 0; kinks.size() > 16 && rounds < 64; ++rounds) {
        const double a = kinks[kinks.size() / 4].intercept;
        const double b = kinks[kinks.size() * 3 / 4].intercept;
        const double pivot = std::clamp(kinks[kinks.size() / 2].intercept, std::min(a, b), std::max(a, b));
        std::size_t below = moveToFront(kinks, [pivot](const Kink& k) { return k.intercept < pivot; }).size();
        if (below == 0) {
            below = moveToFront(kinks, [pivot](const Kink& k) { return k.intercept <= pivot; }).size();
            if (count <= below)
                return;
        }
        if (count == below)
            return;
        kinks = count < below ? kinks.first(below) : kinks.subspan(below);
        count -= count < below ? 0 : below;
    }
    std::ranges::nth_element(kinks, kinks.begin() + static_cast<std::ptrdiff_t>(count), {}, &Kink::intercept);
}

void placeKinks(std::span<Kink> kinks, Point w) {
    for (Kink& kink : kinks)
        kink.intercept = kink.label - dot(w, kink.at);
}

/// `plane` plus the loss of the negative points among `below` and the positive ones among `above`.
CuttingPlane withLossOf(CuttingPlane plane, std::span<const Kink> below, std::span<const Kink> above) {
    CompensatedSum x;
    CompensatedSum y;
    for (const auto& [side, label] : {std::pair{below, -1.0}, std::pair{above, 1.0}}) {
        for (const Kink& kink : side) {
            const double weight = (kink.label + label) / 2;
            plane.height += std::abs(weight);
            x.add(weight * kink.at.x);
            y.add(weight * kink.at.y);
        }
    }
    plane.slope = plane.slope + Point{x.value(), y.value()};
    return plane;
}

std::size_t positivesAmong(std::span<const Kink> kinks) {
    return static_cast<std::size_t>(std::ranges::count(kinks, 1.0, &Kink::label));
}

/// The loss's tangent at `w`, where `rank` of the kinks are below the intercept.
CuttingPlane hingeTangent(std::span<Kink> kinks, std::size_t rank, Point w, const CuttingPlane& held) {
    placeKinks(kinks, w);
    selectLowest(kinks, rank);
    return withLossOf(held, kinks.first(rank), kinks.subspan(rank));
}

/// Leaves the kinks selected for the minimum.
CuttingPlanes solveHinge(std::span<Kink> kinks, double c, Point reach, const std::stop_token& stop) {
    constexpr std::size_t fewKinks = 256;
    constexpr std::size_t stride = 7;  // odd, as rows often alternate between the classes
    constexpr int mostTangents = 1000; // never reached, unless rounding makes a cycle
    const std::size_t rank = positivesAmong(kinks);
    Point rough;
    std::size_t halfBand = kinks.size();
    if (kinks.size() > fewKinks) {
        std::vector<Kink> sample;
        for (std::size_t i = 0; i < kinks.size(); i += stride)
            sample.push_back(kinks[i]);
        rough = solveHinge(sample, c * stride, reach, stop).minimum();
        halfBand = kinks.size() / 16;
    }
    CuttingPlanes model(c, reach * (4 * epsilon * static_cast<double>(kinks.size())));
    for (;; halfBand *= 3) {
        const std::size_t begin = rank - std::min(rank, halfBand);
        const std::size_t end = std::min(kinks.size(), rank + halfBand);
        placeKinks(kinks, rough);
        selectLowest(kinks, end);
        selectLowest(kinks.first(end), begin);
        const CuttingPlane held = withLossOf({}, kinks.first(begin), kinks.subspan(end));
        const std::span<Kink> band = kinks.subspan(begin, end - begin);
        for (int tangents = 0; tangents < mostTangents; ++tangents) {
            throwIfStopped(stop);
            if (!model.add(hingeTangent(band, rank - begin, model.minimum(), held)))
                break;
        }
        if (band.size() == kinks.size() || !model.add(hingeTangent(kinks, rank, model.minimum(), {})))
            return model;
    }
}

} // namespace

std::optional<Line> minimiseHinge(const PrincipalFrame& frame, double c, const std::stop_token& stop) {
    const WeightedColumns points = frame.points();
    std::vector<Kink> kinks(points.x.size());
    for (std::size_t i = 0; i < kinks.size(); ++i)
        kinks[i] = {0, {points.x[i], points.y[i]}, points.weight[i]};
    const CuttingPlanes model = solveHinge(kinks, c, frame.reach(), stop);
    const Point w = model.minimum();
    const std::size_t rank = positivesAmong(kinks);

    // At w = 0 the loss is twice the smaller class. If only such planes meet, w is c times a mean of slopes.
    const auto lossAtZero = static_cast<double>(2 * std::min(rank, kinks.size() - rank));
    const Point rounding = frame.reach() * (16 * epsilon * c * lossAtZero);
    if (std::ranges::all_of(model.basis(), [=](const CuttingPlane& p) { return p.height == lossAtZero; }) &&
        std::abs(w.x) <= rounding.x && std::abs(w.y) <= rounding.y)
        return std::nullopt;

    // Labels and scores are kept apart, or a tiny score would be lost beside its label.
    const auto lower = [w](const Kink& a, const Kink& b) { return a.label - b.label < dot(w, a.at - b.at); };
    const Kink below = std::ranges::max(std::span(kinks).first(rank), lower);
    const Kink above = std::ranges::min(std::span(kinks).subspan(rank), lower);
    return Line{w.x, w.y, (below.label + above.label - dot(w, below.at + above.at)) / 2};
}

} // namespace separatrix
