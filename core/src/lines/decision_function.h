#pragma once

#include "geometry/dataset_details.h"

namespace separatrix {

/// The errors of a line as it is oriented, those of its flip, and the points of each class that it touches.
struct ErrorCounts {
    std::int32_t asGiven = 0;
    std::int32_t flipped = 0;
    PerClass<std::int32_t> ties;

    /// Counts points of that class whose margin has that sign.
    void add(Label label, Verdict marginSign, std::int32_t points) {
        // With no branch on the side, which is a coin toss.
        asGiven += static_cast<std::int32_t>(marginSign == Verdict::Negative) * points;
        flipped += static_cast<std::int32_t>(marginSign == Verdict::Positive) * points;
        if (marginSign == Verdict::Tie)
            ties[label] += points;
    }
    ErrorCounts& operator+=(ErrorCounts other) {
        asGiven += other.asGiven;
        flipped += other.flipped;
        for (const Label label : bothLabels)
            ties[label] += other.ties[label];
        return *this;
    }
    std::uint32_t fewer() const { return static_cast<std::uint32_t>(std::min(asGiven, flipped)); }
};

/// A line made ready to measure points about the data's centre. Every error count goes through it.
class DecisionFunction {
public:
    DecisionFunction(const Dataset::Details& data, const Line& line)
        : centre_(data.centre),
          normal_(normalOf(line)),
          atCentre_(preciseValue(line, data.centre)),
          band_(data.bandFor(normal_)) {}

    double valueAt(Point p) const { return dot(normal_, p - centre_) + atCentre_; }
    double marginOf(const LabelledPoint& point) const { return signOf(point.label) * valueAt(point.at); }
    /// The value within which a point touches the line.
    double band() const { return band_; }
    Verdict sideOf(Point p) const { return verdictOf(valueAt(p), band_); }
    /// Negative for an error, a tie for a touch.
    Verdict marginSign(const LabelledPoint& point) const { return verdictOf(marginOf(point), band_); }

    ErrorCounts errorsAmong(std::span<const LabelledPoint> points) const {
        ErrorCounts counts;
        for (const LabelledPoint& point : points) {
            const double margin = marginOf(point);
            counts.asGiven += margin < -band_ ? 1 : 0;
            counts.flipped += margin > band_ ? 1 : 0;
        }
        // Ties are rare, so the loop above does not pay for telling their classes.
        if (counts.asGiven + counts.flipped < std::ssize(points))
            for (const LabelledPoint& point : points)
                counts.ties[point.label] += sideOf(point.at) == Verdict::Tie ? 1 : 0;
        return counts;
    }
    double marginGap(const Dataset::Details& data) const {
        const double gap =
            std::abs(dot(normal_, data.means.positive() + data.means.negative()) + 2 * atCentre_);
        // The gap is twice the margin of the centroids' midpoint, which may touch the line like any point.
        return gap <= 2 * band_ ? 0 : gap;
    }

private:
    Point centre_;
    Point normal_;
    double atCentre_;
    double band_;
};

/// `line` or its flip, whichever makes fewer errors. Where they make as many, the centroids decide, so that
/// swapping the classes only flips the answer.
inline Line betterSide(const Dataset::Details& data, const Line& line, ErrorCounts counts) {
    const bool flip = counts.asGiven != counts.flipped ? counts.flipped < counts.asGiven
                                                       : dot(normalOf(line), data.centroidStep()) < 0;
    return flip ? line.flipped() : line;
}

} // namespace separatrix
