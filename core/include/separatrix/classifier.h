#pragma once

#include <separatrix/boundary.h>

namespace separatrix {

/// A split of a decision tree, inside the rectangle that its node covers.
struct Cut {
    Segment segment;
    int depth = 0; ///< 0 for the root
};

/// A closed curve that belongs to a class.
struct Ellipse {
    Label label = Label::Positive;
    Polyline outline;
};

/// Where class +1 has at least some probability: rings to fill together by the odd-even rule.
struct ProbabilityLevel {
    double probability = 0;
    std::vector<Polygon> area;
};

/// What a picture can show of why a classifier decides as it does. Each fills in only what it has.
struct Evidence {
    std::vector<Polyline> margins; ///< where the score is +1 or −1
    std::vector<Polygon> corridor; ///< between them, by the odd-even rule
    std::vector<Point> supportVectors;
    std::vector<LabelledPoint> centres; ///< of the classes
    std::vector<Ellipse> ellipses;
    std::vector<Cut> cuts;
    std::vector<ProbabilityLevel> probabilities; ///< by rising probability
};

/// One comparison on the way down a decision tree.
struct Comparison {
    bool alongY = false;
    double threshold = 0;
    bool above = false; ///< whether the query's coordinate is above the threshold
};

/// Why one query gets its verdict. Each classifier fills in only what it has.
struct Explanation {
    Verdict verdict = Verdict::Tie;
    std::optional<double> score;       ///< above zero for class +1
    std::optional<double> probability; ///< of class +1
    std::vector<LabelledPoint> neighbours;
    std::vector<Comparison> path;
    std::optional<MeanDistances> distances;
    bool hasMargins = false; ///< whether it has margins where the score is +1 and −1
};

/// A method fitted to data. It is immutable, and any thread may use it. Positions are in the data's units.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// A verdict for each query. One that is not finite ties.
    virtual std::vector<Verdict> classify(std::span<const Point> queries,
                                          const std::stop_token& stop = {}) const = 0;
    /// The same, or absent with UnresolvedBoundary where that would take many times the usual work.
    virtual Outcome<std::vector<Verdict>> classifyWithinBudget(std::span<const Point> queries,
                                                               const std::stop_token& stop = {}) const {
        return classify(queries, stop);
    }
    /// Where the verdict changes inside `rect`, to `tolerance` along each axis; see traceBoundary().
    virtual Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                                       const std::stop_token& stop = {}) const = 0;
    /// Nothing where the boundary can bend.
    virtual std::optional<Line> line() const { return std::nullopt; }
    /// Its curves and areas are clipped to `rect`.
    virtual Evidence evidence(const Rect& /*rect*/, Point /*tolerance*/,
                              const std::stop_token& /*stop*/ = {}) const {
        return {};
    }
    /// For one finite query.
    virtual Explanation explain(Point query) const { return {classify({&query, 1}).front()}; }
};

} // namespace separatrix
