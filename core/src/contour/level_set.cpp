// Cells are halved, a generation at a time, until the function's own bound shows that each misses the level
// or holds its curve between two close lines. No island can hide in such a cell, so marching squares on the
// second kind finds every branch.

#include "contour/level_set.h"

#include "contour/marching.h"
#include "contour/outlines.h"
#include "geometry/vectors.h"
#include "support/parallel.h"

namespace separatrix {
namespace {

/// Enough for an island round each of 20,000 points.
constexpr std::size_t levelCellBudget = 4'000'000;

class LevelTracer {
public:
    LevelTracer(const SmoothFunction& function, double level, const Rect& rect, Point tolerance)
        : function_(function), level_(level), tolerance_(tolerance), smallest_(aboveRounding({}, rect)) {}

    void subdivide(const Rect& rect, const std::stop_token& stop) {
        std::vector<Rect> generation{rect};
        std::vector<PlaneBound> bounds;
        for (std::size_t spent = 0; !generation.empty();) {
            bounds.resize(generation.size());
            forEachBlock(generation.size(), 128, [&](std::size_t begin, std::size_t end) {
                throwIfStopped(stop);
                for (std::size_t i = begin; i < end; ++i)
                    bounds[i] = function_.boundIn(generation[i]);
            });
            spent += generation.size();
            const bool affordable = spent + 2 * generation.size() < levelCellBudget;
            std::vector<Rect> next;
            for (std::size_t i = 0; i < generation.size(); ++i)
                place(generation[i], bounds[i], affordable, next);
            generation = std::move(next);
        }
    }

    std::vector<Polyline> contours(const std::stop_token& stop) const {
        return marchSquares(crossed_, [&](std::size_t cell, std::size_t corner) {
            throwIfStopped(stop);
            const double score = function_.valueAt(cornersOf(crossed_[cell].box)[corner]) - level_;
            return score != 0 ? score : -std::numeric_limits<double>::min();
        });
    }
    bool complete() const { return complete_; }
    bool mostlyAbove() const { return balance_ > 0; }

private:
    void place(const Rect& box, const PlaneBound& bound, bool affordable, std::vector<Rect>& next) {
        const double height = bound.value - level_;
        const Point slope{std::abs(bound.gradient.x), std::abs(bound.gradient.y)};
        const double swing = dot(slope, sizeOf(box)) / 2 + bound.bend;
        if (!(std::abs(height) > swing + bound.noise)) {
            // The curve is within a quarter of the tolerance of the plane's, to either side.
            const Point rise{slope.x * tolerance_.x, slope.y * tolerance_.y};
            const bool straight = bound.bend + bound.noise <= std::sqrt(dot(rise, rise)) / 4;
            const bool small = box.width() <= tolerance_.x / 3 && box.height() <= tolerance_.y / 3;
            if (!straight && !small) {
                if (!affordable || !(swing > bound.noise))
                    complete_ = false;
                else if (split(box, next))
                    return;
            }
            crossed_.push_back({box, height > 0});
        }
        balance_ += std::copysign(box.width() * box.height(), height);
    }

    /// Keeps cells about square in the function's grain. False where rounding allows no smaller cell.
    bool split(const Rect& box, std::vector<Rect>& parts) const {
        const Point grain = function_.grain();
        const double width = box.width() > smallest_.x ? box.width() / grain.x : 0;
        const double height = box.height() > smallest_.y ? box.height() / grain.y : 0;
        if (width == 0 && height == 0)
            return false;
        const Point middle = box.centre();
        const std::array xs{box.x0, 2 * width > height ? middle.x : box.x1, box.x1};
        const std::array ys{box.y0, 2 * height > width ? middle.y : box.y1, box.y1};
        for (std::size_t row = 0; row < 2; ++row)
            for (std::size_t column = 0; column < 2; ++column)
                if (xs[column] < xs[column + 1] && ys[row] < ys[row + 1])
                    parts.push_back({xs[column], xs[column + 1], ys[row], ys[row + 1]});
        return true;
    }

    const SmoothFunction& function_;
    double level_;
    Point tolerance_;
    Point smallest_;
    std::vector<MarchedCell> crossed_;
    double balance_ = 0; ///< the area above the level less that below
    bool complete_ = true;
};

} // namespace

Boundary traceLevel(const SmoothFunction& function, double level, const Rect& rect, Point tolerance,
                    const std::stop_token& stop) {
    checkView(rect, tolerance);
    tolerance = aboveRounding(tolerance, rect);
    LevelTracer tracer(function, level, rect, tolerance);
    tracer.subdivide(rect, stop);
    // The cells have used half of the tolerance.
    Boundary boundary{rect, simplifiedContours(tracer.contours(stop), rect, tolerance * 0.4, stop)};
    boundary.positiveArea = areaOnLeft(boundary.curves, rect, [&tracer] { return tracer.mostlyAbove(); });
    boundary.complete = tracer.complete();
    return boundary;
}

} // namespace separatrix
