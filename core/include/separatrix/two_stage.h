#pragma once

#include <separatrix/mean_distance.h>

namespace separatrix {

/// Which stage decided, and why.
enum class Route : std::uint8_t {
    LineAndTableAgree, ///< fast
    TableAlone,        ///< fast; there is no approximated line
    BetweenLineAndBoundary,
    NearBoundary,
    OutsideTable,
};
constexpr bool isFast(Route route) {
    return route == Route::LineAndTableAgree || route == Route::TableAlone;
}

struct Decision {
    Verdict verdict = Verdict::Tie;
    Route route = Route::OutsideTable;
};

/// Mean distance in two stages: a comparison of coordinates where that is sure, else the full calculation.
/// The verdict always equals MeanDistance::at(). Copies share the table, and any thread may use it.
class TwoStage {
public:
    /// Tabulates `frame`, within the budget of traceBoundary(). `line` is the approximated line, if there is
    /// one. Throws std::invalid_argument for a frame that traceBoundary() refuses.
    TwoStage(const MeanDistance& rule, const Rect& frame, std::optional<Line> line,
             const std::stop_token& stop = {});

    /// Decides one finite query, or each of many.
    Decision decide(Point query) const;
    std::vector<Decision> decide(std::span<const Point> queries, const std::stop_token& stop = {}) const;
    /// The same, or absent where MeanDistance::classifyWithinBudget() is for the queries of stage 2.
    Outcome<std::vector<Decision>> decideWithinBudget(std::span<const Point> queries,
                                                      const std::stop_token& stop = {}) const;
    /// The cells of the frame in which stage 2 decides some or all points, because the table is unsure or
    /// the line disagrees with it: convex pieces that do not overlap.
    std::vector<Polygon> refinedArea() const;

private:
    struct Stages;
    std::shared_ptr<const Stages> stages_;
};

} // namespace separatrix
