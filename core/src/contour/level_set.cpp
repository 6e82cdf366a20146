// Cells are halved until the function's series shows that each misses the level or holds its curve between
// two close lines. No island can hide in such a cell, so marching squares on the second kind finds every
// branch. A cell takes its series from its parent's, and asks the function only where that is too rough.

#include "contour/level_set.h"

#include "contour/cell_series.h"
#include "contour/marching.h"
#include "contour/outlines.h"
#include "geometry/vectors.h"
#include "support/budget.h"

namespace separatrix {
namespace {

/// What all the threads of one tracing share.
struct LevelSearch {
    const SmoothFunction& function;
    double level;
    Point tolerance;
    Point smallest; ///< cells are not halved below this
    Point grain;
    int sharedLevels; ///< the halvings that hand one half to another thread
    Budget& budget;
};

class LevelTracer {
public:
    explicit LevelTracer(const LevelSearch& search) : search_(search), tab_(search.budget) {}

    /// With the function's own series for the box.
    Marcher::Part visitAfresh(const Rect& box, int depth) {
        return visit(box, cellSeriesOf(search_.function.seriesIn(box), search_.level), depth, true);
    }

    const Marcher& marcher() const { return marcher_; }
    /// The area above the level less that below.
    double balance() const { return balance_; }
    bool complete() const { return complete_; }

private:
    /// Sizes of series are multiples of this, which fills a vector register.
    static constexpr int fewestTerms = 4;

    template <int Size>
    Marcher::Part visit(const Rect& box, const CellSeries<Size>& series, int depth, bool fresh) {
        const float middle = series.terms(0, 0);
        const float total = series.absoluteSum();
        const float swing = total - std::abs(middle);
        const float doubt = series.error + series.noise;
        if (!tab_.spend() || std::abs(middle) > swing + doubt) {
            count(box, middle);
            return marcher_.plain(middle > 0);
        }
        // The tolerance is this share of the box, and so much bend moves the curve by a quarter of it.
        const Point share = divided(search_.tolerance, sizeOf(box));
        const Point rise{series.terms(1, 0), series.terms(0, 1)};
        const double allowed = std::sqrt(dot(multiplied(rise, share), multiplied(rise, share))) / 2;
        const double bend = swing - std::abs(rise.x) - std::abs(rise.y);
        if (bend + doubt <= allowed)
            return keep(box, series, true);

        // What the smaller cells may be expected to allow. At a peak, that is owed to the bend alone.
        const double foreseen = std::max(allowed, bend * std::min({share.x, share.y, 1.0}) / 2);
        if (!fresh && !(doubt < foreseen / 3))
            return visitAfresh(box, depth);
        if (std::min(share.x, share.y) >= 3)
            return keep(box, series, false);
        if (!(swing + series.error > series.noise + 2 * series.rounding * total)) {
            complete_ = false;
            return keep(box, series, false);
        }
        // A smaller cell may be much flatter, and asking the function again is dear.
        return trimAndSplit(box, series, total, foreseen / 48, depth);
    }

    /// `total` is the series' absolute sum.
    template <int Size>
    Marcher::Part trimAndSplit(const Rect& box, const CellSeries<Size>& series, float total,
                               double negligible, int depth) {
        if constexpr (Size > fewestTerms) {
            auto shorter = series.template truncated<Size - fewestTerms>();
            if (const float kept = shorter.absoluteSum(); total - kept <= negligible) {
                shorter.error += total - kept + series.rounding * total;
                return trimAndSplit(box, shorter, kept, negligible, depth);
            }
        }
        // The side that is longer in the function's grain is halved.
        const double width = box.width() > search_.smallest.x ? box.width() * search_.grain.y : 0;
        const double height = box.height() > search_.smallest.y ? box.height() * search_.grain.x : 0;
        if (width == 0 && height == 0)
            return keep(box, series, false);
        const bool alongY = height > width;
        std::array halves{box, box};
        if (alongY)
            halves[0].y1 = halves[1].y0 = box.centre().y;
        else
            halves[0].x1 = halves[1].x0 = box.centre().x;
        // The middle is rounded, which shows far from the origin. No term is steeper than its degree squared.
        const double offCentre =
            std::abs((alongY ? halves[0].height() / box.height() : halves[0].width() / box.width()) - 0.5);
        const auto loss = static_cast<float>(series.rounding + 2 * Size * Size * offCentre) * total;
        const std::array parts = series.halves(alongY, loss);

        std::array<Marcher::Part, 2> done;
        if (depth >= search_.sharedLevels) {
            for (std::size_t i = 0; i < 2; ++i)
                done[i] = visit(halves[i], parts[i], depth + 1, false);
        } else {
            LevelTracer other(search_);
            forEachIndex(2, [&](std::size_t i) {
                done[i] = (i == 0 ? *this : other).visit(halves[i], parts[i], depth + 1, false);
            });
            done[1] = marcher_.adopt(other.marcher_, done[1]);
            balance_ += other.balance_;
            complete_ = complete_ && other.complete_;
        }
        return marcher_.join(done[0], done[1], {{halves[1].x0, halves[1].y0}, {halves[0].x1, halves[0].y1}});
    }

    /// A series that has not shown the curve to be `straight` may be too rough to tell the corners' signs.
    template <int Size>
    Marcher::Part keep(const Rect& box, const CellSeries<Size>& series, bool straight) {
        std::array<double, 4> scores = series.atCorners();
        for (std::size_t corner = 0; !straight && corner < scores.size(); ++corner)
            if (!(std::abs(scores[corner]) > (series.error + series.noise) * series.unit))
                scores[corner] = search_.function.valueAt(cornersOf(box)[corner]) - search_.level;
        count(box, series.terms(0, 0));
        return marcher_.cell(box, scores, series.terms(0, 0) > 0);
    }

    void count(const Rect& box, double middle) {
        balance_ += std::copysign(box.width() * box.height(), middle);
    }

    const LevelSearch& search_;
    Budget::Tab tab_;
    Marcher marcher_;
    double balance_ = 0;
    bool complete_ = true;
};

} // namespace

Boundary traceLevel(const SmoothFunction& function, double level, const Rect& rect, Point tolerance,
                    const std::stop_token& stop) {
    checkView(rect, tolerance);
    tolerance = aboveRounding(tolerance, rect);
    const auto traceDownTo = [&](Point smallest) -> std::optional<Boundary> {
        Budget budget(16'000'000, stop); // enough for an island round each of 20,000 points
        const LevelSearch search{function,
                                 level,
                                 tolerance,
                                 aboveRounding(smallest, rect),
                                 function.grain(),
                                 function.costly() ? 9 : 0,
                                 budget};
        LevelTracer tracer(search);
        tracer.visitAfresh(rect, 0);
        if (budget.exhausted())
            return std::nullopt;
        // The cells have used half of the tolerance.
        Boundary boundary{rect,
                          simplifiedContours(tracer.marcher().curves(), rect, tolerance * 0.4, stop),
                          {},
                          tracer.complete()};
        boundary.positiveArea = areaOnLeft(boundary.curves, rect, [&] { return tracer.balance() > 0; });
        return boundary;
    };
    if (std::optional<Boundary> boundary = traceDownTo({}))
        return *std::move(boundary);
    Boundary sketch = traceDownTo(sizeOf(rect) * (1.0 / 500)).value();
    sketch.complete = false;
    return sketch;
}

} // namespace separatrix
