// In a chart each line is a point, and the lines through a site are a line. A box of the chart keeps its
// count of sure errors and the list of sites that cross it, and is halved until the goal drops it or so few
// sites are left that a sweep is cheaper. Each half is first trimmed by the bounds of its strips.
//
// First each site is moved towards its wrong side by more than its uncertainty, and from then on a site that
// touches a line is right. That one step deals with every degeneracy: no line parts classes that are
// collinear as typed, and rounding here can only undo a small part of the move.

#include "fewest/explorer.h"

#include "fewest/box_kernels.h"
#include "fewest/box_sweep.h"
#include "fewest/site_stack.h"
#include "fewest/strips.h"

namespace separatrix {
namespace {

/// What a box costs besides its sites, in tests of a site.
constexpr std::size_t boxCost = 128;
/// More halvings than doubles have digits for on both axes. It guards the stack.
constexpr int deepestBox = 400;
/// With fewer sites, the strips would cost more than they save.
constexpr std::size_t fewestSitesToTrim = 16;
/// Strips part the intercepts for free, so a box that will be trimmed may be this many times as tall.
constexpr double stripTallness = 8;

/// Cuts along the mean of a few sites' lines if they run much the same way, else between the slopes. Taking
/// the cut from the sites suits any units, outliers and clusters. A greater `tallness` favours the slopes.
std::array<LineBox, 2> halvesOf(const LineBox& box, const Sites& sites, double tallness) {
    // Unequal, so that on a lattice the cut does not run along a site's own line.
    static constexpr std::array shares{0.1207, 0.1283, 0.1171, 0.1319, 0.1237, 0.1261, 0.1193, 0.1329};
    std::array<Point, shares.size()> samples;
    Point cut;
    const auto clamped = [&box](Point intercepts) {
        return Point{std::min(std::max(intercepts.x, box.intercepts[0].low), box.intercepts[0].high),
                     std::min(std::max(intercepts.y, box.intercepts[1].low), box.intercepts[1].high)};
    };
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const Point p = sites.at((2 * i + 1) * sites.size / (2 * shares.size()));
        samples[i] = clamped({p.y - box.slopes.low * p.x, p.y - box.slopes.high * p.x});
        cut = cut + (samples[i] - samples[0]) * shares[i];
    }
    cut = clamped(samples[0] + cut);
    double across = 0;
    double apart = 0;
    for (const Point sample : samples) {
        const Point offset = sample - cut;
        across += std::abs(offset.x - offset.y);
        apart += std::abs(offset.x + offset.y);
    }
    std::array halves{box, box};
    // Lines that meet on a side of the box make the two equal, and no cut along them would ever part them.
    if (across * tallness < 0.95 * apart) {
        halves[0].intercepts[0].high = halves[1].intercepts[0].low = cut.x;
        halves[0].intercepts[1].high = halves[1].intercepts[1].low = cut.y;
    } else {
        halves[0].slopes.high = halves[1].slopes.low = box.slopes.middle();
        halves[0].intercepts[1] =
            halves[1].intercepts[0] = {(box.intercepts[0].low + box.intercepts[1].low) / 2,
                                       (box.intercepts[0].high + box.intercepts[1].high) / 2};
    }
    return halves;
}

/// The median x of a few sites.
double typicalX(const Sites& sites) {
    std::array<double, 9> xs{};
    for (std::size_t i = 0; i < xs.size(); ++i)
        xs[i] = sites.xs[(2 * i + 1) * sites.size / (2 * xs.size())];
    const auto median = [](double a, double b, double c) {
        return std::max(std::min(a, b), std::min(std::max(a, b), c));
    };
    return median(median(xs[0], xs[3], xs[6]), median(xs[1], xs[4], xs[7]), median(xs[2], xs[5], xs[8]));
}

class ChartExplorer {
public:
    ChartExplorer(const Dataset::Details& data, const Chart& chart, Goal& goal, WorkBudget& budget,
                  SiteStack& stack)
        : data_(data),
          chart_(chart),
          goal_(goal),
          budget_(budget),
          stack_(stack),
          // Twice the tolerance: once for the touch, and once for rounding.
          shift_(multiplied(chart.exchanged ? transposed(data.tolerance) : data.tolerance, {-2, 2})),
          sweep_(chart, shift_, goal, budget) {}

    void run(const Tally& tally) {
        const Sites plain = tally.store.sites();
        const Point blur = chart_.exchanged ? transposed(tally.blur) : tally.blur;
        const Point move = shift_ + Point{blur.x, -blur.y};
        stack_.popTo({});
        const SiteArrays own = stack_.push(plain.size);
        ErrorWeight total = 0;
        for (std::size_t i = 0; i < plain.size + sitePadding; ++i) {
            own.weights[i] = plain.weights[i];
            const Point p = chart_.own(plain.at(i)) + move * std::copysign(1.0, own.weights[i]);
            own.xs[i] = p.x;
            own.ys[i] = p.y;
            total += std::abs(own.weights[i]);
        }
        const Point size = sizeOf(data_.bounds) + data_.tolerance * 16;
        // Half of the size would do; an uneven margin keeps the cuts off round values.
        const Point reach = (chart_.exchanged ? transposed(size) : size) * 0.53;
        const auto interceptsAt = [reach](double slope) {
            return Extent{-reach.y - slope * reach.x, reach.y + slope * reach.x};
        };
        const LineBox box{chart_.slopes,
                          {interceptsAt(chart_.slopes.low), interceptsAt(chart_.slopes.high)},
                          static_cast<ErrorWeight>(tally.unavoidable),
                          total};
        visit(box, {{own.xs, own.ys, plain.size}, own.weights}, box.sure, 0);
    }

private:
    /// `sites` holds at least the undecided ones, and `settled` counts the errors among those that it lacks.
    void visit(const LineBox& box, const Sites& sites, ErrorWeight settled, int depth) {
        const ErrorWeight limit = goal_.limitIn(chart_, box);
        if (box.sure > limit || !budget_.spend(boxCost))
            return;
        if (sites.size <= mostSitesToSweep || depth == deepestBox)
            return sweep_.finish({box.slopes, box.intercepts, settled}, sites, limit);
        if (sweep_.collinear(sites))
            return sweep_.finishCollinear({box.slopes, box.intercepts, settled}, sites, limit);
        if (sites.size < fewestSitesToTrim) {
            for (const LineBox& half : halvesOf(box, sites, 1))
                enter(half, sites, settled, depth + 1);
            return;
        }
        budget_.spend((goal_.dropsGoodLines() ? 4 : 2) * sites.size + 2 * boxCost);
        const double pivot = typicalX(sites);
        // Twice the move of a site, which covers the strips' own arithmetic.
        const double rounding = 2 * (shift_.y - box.slopes.high * shift_.x);
        const auto trimmed = [&](const LineBox& half) {
            return Strips(half, sites, settled, pivot, rounding, goal_.dropsGoodLines())
                .trimmed(chart_, goal_, limit);
        };
        const std::array halves = halvesOf(box, sites, stripTallness);
        std::array parts{trimmed(halves[0]), trimmed(halves[1])};
        if (parts[0] && parts[1] && goal_.rankOf(*parts[1]) < goal_.rankOf(*parts[0]))
            std::swap(parts[0], parts[1]);
        for (const std::optional<LineBox>& part : parts)
            if (part && part->sure <= goal_.limitIn(chart_, *part))
                enter(*part, sites, settled, depth + 1);
    }

    /// Visits `box` with those of `sites` that cross it.
    void enter(LineBox box, const Sites& sites, ErrorWeight settled, int depth) {
        budget_.spend(sites.size);
        const SiteStack::Mark before = stack_.mark();
        const SiteArrays list = stack_.push(sites.size);
        const Sifted sifted = siftSites(sites, {box.slopes.low, box.slopes.high},
                                        {box.intercepts[0].low, box.intercepts[1].low},
                                        {box.intercepts[0].high, box.intercepts[1].high}, list);
        const ErrorWeight wrong = settled + sifted.wrongWeight;
        const ErrorWeight most = std::min(box.sure + box.undecided, wrong + sifted.crossingWeight);
        box.sure = std::max(box.sure, wrong);
        box.undecided = most - box.sure;
        // A long list that has hardly shrunk is not worth its memory.
        if (sites.size > 100'000 && sifted.crossing > sites.size - sites.size / 8) {
            stack_.popTo(before);
            return visit(box, sites, settled, depth);
        }
        visit(box, {{list.xs, list.ys, sifted.crossing}, list.weights}, wrong, depth);
        stack_.popTo(before);
    }

    const Dataset::Details& data_;
    const Chart& chart_;
    Goal& goal_;
    WorkBudget& budget_;
    SiteStack& stack_;
    Point shift_;
    BoxSweep sweep_;
};

} // namespace

// Under a second, and another for each million points: several times what distinct classes need.
WorkBudget::WorkBudget(const Dataset::Details& data, std::stop_token stop)
    : WorkBudget(600'000'000 + 1200 * data.points.size(), std::move(stop)) {}

WorkBudget WorkBudget::split(std::size_t divisor) {
    const std::size_t share = left_ / divisor;
    left_ -= share;
    return WorkBudget(share, stop_);
}

bool explore(const Dataset::Details& data, const Tally& tally, std::span<const Chart> charts, Goal& goal,
             WorkBudget& budget) {
    SiteStack stack(tally.store.sites().size);
    for (const Chart& chart : charts)
        if (budget.spend(2 * tally.store.sites().size))
            ChartExplorer(data, chart, goal, budget, stack).run(tally);
    return !budget.exhausted();
}

} // namespace separatrix
