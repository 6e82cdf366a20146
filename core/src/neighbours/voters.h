#pragma once

#include "geometry/vectors.h"

#include <separatrix/dataset.h>

namespace separatrix {

/// Some points, as far as a vote is concerned.
struct Votes {
    std::int32_t count;
    std::int32_t lead; ///< the positive points less the negative ones

    std::int32_t positives() const { return (count + lead) >> 1; }
    std::int32_t negatives() const { return (count - lead) >> 1; }
    Votes operator+(Votes other) const { return {count + other.count, lead + other.lead}; }

    /// As the weight of a site. Such weights add exactly, and the greater count has the greater weight.
    double weight() const { return static_cast<double>((std::int64_t{count} << positiveBits) + positives()); }
    static Votes of(double weight) {
        const auto whole = static_cast<std::int64_t>(weight);
        const auto count = static_cast<std::int32_t>(whole >> positiveBits);
        return {count, 2 * static_cast<std::int32_t>(whole & ((1 << positiveBits) - 1)) - count};
    }

    static constexpr int positiveBits = 21;
    static_assert(maxPoints < 1 << positiveBits);
};

/// All the points at one position.
struct Voter {
    Point at;
    Votes votes;
};

/// How the distance to a voter is measured.
struct VoterMetric {
    Point weights;  ///< of the squared offsets
    Point rounding; ///< of the voters' coordinates

    /// The squared distance from `query` to `a` less that to `b`. A coordinate that they share adds exactly
    /// nothing, however large it is.
    double excess(Point a, Point b, Point query) const {
        const Point sum = (a - query) + (b - query);
        return weights.x * (a.x - b.x) * sum.x + weights.y * (a.y - b.y) * sum.y;
    }
};

} // namespace separatrix
