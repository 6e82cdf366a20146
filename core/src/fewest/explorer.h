#pragma once

// Branch and bound over all lines. Each question about them is a Goal.

#include "fewest/chart.h"
#include "fewest/tally.h"
#include "support/parallel.h"

#include <stop_token>

namespace separatrix {

/// Counts of errors are whole numbers, held in doubles as the sites' weights are.
using ErrorWeight = double;

/// With this many sites or fewer, sweeping a box costs less than halving it.
inline constexpr std::size_t mostSitesToSweep = 6;

/// For no more sites than these, waking a thread takes longer than it saves.
inline constexpr std::size_t fewSitesToShare = 200;

/// A trapezoid of a chart's lines.
struct LineBox {
    Extent slopes;
    std::array<Extent, 2> intercepts; ///< at the lowest slope and at the highest
    ErrorWeight sure = 0;             ///< the errors that all of its lines make
    ErrorWeight undecided = 0;        ///< the weight of the sites that some of its lines pass through

    /// As (slope, intercept), anticlockwise.
    std::array<Point, 4> corners() const {
        return {{{slopes.low, intercepts[0].low},
                 {slopes.high, intercepts[1].low},
                 {slopes.high, intercepts[1].high},
                 {slopes.low, intercepts[0].high}}};
    }
};

/// Lines that turn about one site and just get it right, with no other site changing sides between them.
struct Turn {
    Point site;  ///< in the chart's axes
    Point pivot; ///< beside the site, and clear of it
    double weight = 0;
    ErrorWeight errors = 0;
    Extent slopes;
    /// The directions from the site in which the turn starts and ends: along another site, if one stops it.
    std::array<Point, 2> ends;
};

class Goal {
public:
    virtual ~Goal() = default;

    /// The most errors of a line in `box` that is still of interest. Less than `box.sure` drops the box.
    virtual ErrorWeight limitIn(const Chart& chart, const LineBox& box) = 0;
    /// Gets the turns that are within that limit.
    virtual void take(const Chart& chart, const Turn& turn) = 0;
    /// Of two boxes, the one of lower rank is explored first.
    virtual double rankOf(const LineBox& box) const { return box.sure; }
    /// Whether it drops boxes for having too few errors, so that `undecided` is worth a close bound.
    virtual bool dropsGoodLines() const { return false; }
    /// Where many sites are collinear, whether each way to part them matters, or only the best.
    virtual bool wantsEveryCell() const { return false; }
};

/// Work that may still be done, in tests of one site against one box. It does not depend on the machine.
class WorkBudget {
public:
    explicit WorkBudget(std::size_t tests, std::stop_token stop = {})
        : left_(tests), stop_(std::move(stop)) {}
    /// What one question about `data` may cost.
    WorkBudget(const Dataset::Details& data, std::stop_token stop);

    /// Whether there was that much left. Throws Cancelled.
    bool spend(std::size_t tests) {
        throwIfStopped(stop_);
        left_ -= std::min(left_, tests);
        return left_ > 0;
    }
    std::size_t left() const { return left_; }
    bool exhausted() const { return left_ == 0; }
    /// Sets a share aside as a budget of its own.
    WorkBudget split(std::size_t divisor);
    /// Adds all that `other` has left.
    void takeOver(WorkBudget& other) { left_ += std::exchange(other.left_, 0); }

private:
    std::size_t left_;
    std::stop_token stop_;
};

/// Shows `goal` every turn of `charts` that it does not rule out; false if the budget ran out first. Lines
/// beyond the data's bounds are left out, since each errs as one that just misses the data does.
bool explore(const Dataset::Details& data, const Tally& tally, std::span<const Chart> charts, Goal& goal,
             WorkBudget& budget);

} // namespace separatrix
