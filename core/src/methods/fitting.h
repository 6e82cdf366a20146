#pragma once

// What the methods' files share.

#include "geometry/vectors.h"
#include "support/parallel.h"

#include <separatrix/fits.h>

#include <string>

namespace separatrix {

inline void checkPositiveParameter(double value, const std::string& name) {
    if (!(value > 0 && std::isfinite(value)))
        throw std::invalid_argument("separatrix: " + name + " is not a positive number");
}

/// The log odds of class +1 by the classes' sizes alone.
inline double priorLogOdds(const Dataset& data) {
    return std::log(static_cast<double>(data.count(Label::Positive))) -
           std::log(static_cast<double>(data.count(Label::Negative)));
}

/// For a method whose score is the log odds of class +1.
inline Explanation withProbability(Explanation explanation) {
    explanation.probability = 1 / (1 + std::exp(-*explanation.score));
    return explanation;
}

/// `line` moved to where its value was `value`.
inline Line lineAtValue(const Line& line, double value) {
    return {line.w0, line.w1, line.w2 - value};
}

inline bool isFinitePoint(Point p) {
    return std::isfinite(p.x) && std::isfinite(p.y);
}

/// `verdictAt` of each finite query. `perBlock` queries should take about a tenth of a millisecond.
template <class VerdictAt>
std::vector<Verdict> classifyEach(std::span<const Point> queries, std::size_t perBlock,
                                  const std::stop_token& stop, const VerdictAt& verdictAt) {
    std::vector<Verdict> verdicts(queries.size());
    forEachBlock(queries.size(), perBlock, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        for (std::size_t i = begin; i < end; ++i)
            verdicts[i] = isFinitePoint(queries[i]) ? verdictAt(queries[i]) : Verdict::Tie;
    });
    return verdicts;
}

} // namespace separatrix
