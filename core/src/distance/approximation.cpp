// The approximated line: total least squares on the boundary, as the principal axis of its arc length.

#include "distance/rule_details.h"
#include "geometry/covariance.h"
#include "support/parallel.h"

#include <separatrix/boundary.h>

namespace separatrix {
namespace {

std::optional<Absence> whyNoLineFits(const Boundary& boundary) {
    if (!boundary.complete)
        return Absence::UnresolvedBoundary;
    if (boundary.curves.empty())
        return Absence::NoBoundary;
    if (std::ranges::all_of(boundary.curves,
                            [](const Polyline& curve) { return curve.front() == curve.back(); }))
        return Absence::ClosedBoundary;
    if (boundary.curves.size() > 1)
        return Absence::SeveralBranches;
    return std::nullopt;
}

/// One Newton step from `p` towards the curve, unless it is longer than `limit` in the metric.
Point towardsCurve(const Field& field, Point p, double limit) {
    const Point units = field.data().details().units();
    const Tangent tangent = field.tangentAt(p);
    const Point slope = multiplied(tangent.gradient, units);
    const double distance = tangent.score / length(slope);
    return std::abs(distance) <= limit ? p - multiplied(unit(slope), units) * distance : p;
}

struct CurveSample {
    Point offset; ///< from the curve's start, in the metric
    double weight = 0;
};

/// Two-point Gauss quadrature on each chord. Chords all cut inside a bend and would bias the fit, so the
/// samples are moved onto the curve itself.
std::vector<CurveSample> samplesAlong(const Field& field, const Polyline& curve, double limit) {
    const Point units = field.data().details().units();
    std::vector<CurveSample> samples(2 * (curve.size() - 1));
    const bool refine = field.affordsTangents(samples.size());
    // With fewer points a sum takes less time than handing it to a thread.
    forEachIndexIf(field.data().points().size() > 20'000, samples.size(), [&](std::size_t i) {
        const Point chord = curve[i / 2 + 1] - curve[i / 2];
        const double share = 0.5 + (i % 2 == 0 ? -0.5 : 0.5) * std::numbers::inv_sqrt3;
        const Point onChord = curve[i / 2] + chord * share;
        const Point p = refine ? towardsCurve(field, onChord, limit) : onChord;
        samples[i] = {divided(p - curve.front(), units), length(divided(chord, units))};
    });
    return samples;
}

} // namespace

Outcome<Line> approximatedLine(const MeanDistance& rule, const Boundary& boundary) {
    if (const auto reason = whyNoLineFits(boundary))
        return *reason;
    const Polyline& curve = boundary.curves.front();
    const Point units = rule.data().details().units();
    const Point size = divided(sizeOf(boundary.rect), units);
    // Ten times the tolerance of an export: a longer Newton step has left the curve.
    const auto samples = samplesAlong(rule.details().field, curve, length(size) / 1000);
    double total = 0;
    for (const CurveSample& sample : samples)
        total += sample.weight;
    Point mean;
    for (const CurveSample& sample : samples)
        mean = mean + sample.offset * (sample.weight / total);
    Covariance covariance;
    for (const CurveSample& sample : samples)
        covariance.add(sample.offset - mean, sample.weight / total);

    Point axis = principalAxis(covariance);
    // A tilt far below the curve's own accuracy is noise, and would make x = c read as a huge slope.
    const Point tilt = divided(axis, size);
    if (std::abs(tilt.x) < 1e-5 * std::abs(tilt.y))
        axis = {0, 1};
    else if (std::abs(tilt.y) < 1e-5 * std::abs(tilt.x))
        axis = {1, 0};
    if (dot(axis, divided(curve.back() - curve.front(), units)) < 0)
        axis = axis * -1;
    return lineWithNormal(unit(divided(leftOf(axis), units)), curve.front() + multiplied(mean, units));
}

std::optional<Segment> widestSliver(const Boundary& boundary, const Line& line) {
    const Point normal = normalOf(line);
    if (normal == Point{})
        return std::nullopt;
    std::optional<Segment> widest;
    std::pair<bool, double> best{false, -1};
    for (const Polyline& curve : boundary.curves) {
        const auto gapAt = [&](std::size_t i) { return std::abs(preciseValue(line, curve[i])); };
        for (std::size_t i = 0; i < curve.size(); ++i) {
            const bool bulge =
                i > 0 && i + 1 < curve.size() && gapAt(i) >= std::max(gapAt(i - 1), gapAt(i + 1));
            if (const std::pair rank{bulge, gapAt(i)}; rank > best) {
                best = rank;
                widest = Segment{curve[i],
                                 curve[i] - normal * (preciseValue(line, curve[i]) / dot(normal, normal))};
            }
        }
    }
    return widest;
}

} // namespace separatrix
