// Cells are halved until the function's series shows that each misses the level or holds its curve between
// two close lines. No island can hide in such a cell, so marching squares on the second kind finds every
// branch. A cell takes its series from its parent's, and asks the function only where that is too rough.

#include "contour/level_set.h"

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
    Budget& budget;
};

/// The cells of some part of the rectangle that the curve may cross.
struct LevelCells {
    std::vector<MarchedCell> crossed;
    std::vector<std::array<double, 4>> cornerScores;
    double balance = 0; ///< the area above the level less that below
    bool complete = true;

    void append(const LevelCells& other) {
        crossed.insert(crossed.end(), other.crossed.begin(), other.crossed.end());
        cornerScores.insert(cornerScores.end(), other.cornerScores.begin(), other.cornerScores.end());
        balance += other.balance;
        complete = complete && other.complete;
    }
};

class LevelTracer {
public:
    explicit LevelTracer(const LevelSearch& search) : search_(search), tab_(search.budget) {}

    LevelCells trace(const Rect& box, LocalSeries& inherited, int depth) && {
        visit(box, inherited, depth);
        return std::move(cells_);
    }

private:
    /// The bend that moves the curve by a quarter of the tolerance.
    double allowance(const Rect& box, const LocalSeries& series) const {
        const Point rise{series.terms[1][0] * search_.tolerance.x / box.width(),
                         series.terms[0][1] * search_.tolerance.y / box.height()};
        return std::sqrt(dot(rise, rise)) / 2;
    }

    static bool missesLevel(const LocalSeries& series, double bend) {
        return std::abs(series.terms[0][0]) > series.sizeOfDegree(1) + bend + series.noise;
    }

    void visit(const Rect& box, LocalSeries& series, int depth) {
        if (!tab_.spend())
            return;
        double bend = series.bend();
        if (!missesLevel(series, bend) && !(series.error + series.noise < allowance(box, series) / 4)) {
            series = search_.function.seriesIn(box);
            series.terms[0][0] -= search_.level;
            bend = series.bend();
        }
        if (!missesLevel(series, bend)) {
            const double allowed = allowance(box, series);
            const bool small =
                box.width() <= search_.tolerance.x / 3 && box.height() <= search_.tolerance.y / 3;
            if (!(bend + series.noise <= allowed) && !small) {
                series.trim(allowed / 32);
                if (!(series.sizeOfDegree(1) + bend > series.noise))
                    cells_.complete = false;
                else if (split(box, series, depth))
                    return;
            }
            cells_.crossed.push_back({box, series.terms[0][0] > 0, series.error + series.noise});
            cells_.cornerScores.push_back(
                {series.atCorner(0), series.atCorner(1), series.atCorner(2), series.atCorner(3)});
        }
        cells_.balance += std::copysign(box.width() * box.height(), series.terms[0][0]);
    }

    /// Halves the side that is longer in the function's grain. False where neither may be halved.
    bool split(const Rect& box, LocalSeries& series, int depth) {
        const Point grain = search_.function.grain();
        const double width = box.width() > search_.smallest.x ? box.width() / grain.x : 0;
        const double height = box.height() > search_.smallest.y ? box.height() / grain.y : 0;
        if (width == 0 && height == 0)
            return false;
        const bool alongY = height > width;
        std::array halves{box, box};
        if (alongY)
            halves[0].y1 = halves[1].y0 = box.centre().y;
        else
            halves[0].x1 = halves[1].x0 = box.centre().x;
        // The middle is rounded, which shows far from the origin.
        const double share = alongY ? halves[0].height() / box.height() : halves[0].width() / box.width();
        LocalSeries upper = series;
        series.narrow(alongY, share - 1, share);
        upper.narrow(alongY, share, 1 - share);
        const std::array parts{&series, &upper};
        constexpr int sharedLevels = 10;
        if (depth >= sharedLevels || !search_.function.costly()) {
            for (std::size_t i = 0; i < 2; ++i)
                visit(halves[i], *parts[i], depth + 1);
            return true;
        }
        std::array<LevelCells, 2> found;
        forEachIndex(2, [&](std::size_t i) {
            found[i] = LevelTracer(search_).trace(halves[i], *parts[i], depth + 1);
        });
        for (const LevelCells& some : found)
            cells_.append(some);
        return true;
    }

    const LevelSearch& search_;
    Budget::Tab tab_;
    LevelCells cells_;
};

} // namespace

Boundary traceLevel(const SmoothFunction& function, double level, const Rect& rect, Point tolerance,
                    const std::stop_token& stop) {
    checkView(rect, tolerance);
    tolerance = aboveRounding(tolerance, rect);
    const auto cellsDownTo = [&](Point smallest) {
        Budget budget(16'000'000, stop); // enough for an island round each of 20,000 points
        LocalSeries unknown{.error = infinity};
        const LevelSearch search{function, level, tolerance, aboveRounding(smallest, rect), budget};
        LevelCells cells = LevelTracer(search).trace(rect, unknown, 0);
        return budget.exhausted() ? std::nullopt : std::optional(std::move(cells));
    };
    std::optional<LevelCells> cells = cellsDownTo({});
    if (!cells) {
        cells = cellsDownTo(sizeOf(rect) * (1.0 / 500));
        cells->complete = false;
    }
    const std::vector<Polyline> contours =
        marchSquares(cells->crossed, [&](std::size_t cell, std::size_t corner) {
            throwIfStopped(stop);
            double score = cells->cornerScores[cell][corner];
            // Only true signs keep a curve from running into a cell that it misses.
            if (!(std::abs(score) > cells->crossed[cell].cornerError))
                score = function.valueAt(cornersOf(cells->crossed[cell].box)[corner]) - level;
            return score != 0 ? score : -std::numeric_limits<double>::min();
        });
    // The cells have used half of the tolerance.
    Boundary boundary{rect, simplifiedContours(contours, rect, tolerance * 0.4, stop), {}, cells->complete};
    boundary.positiveArea = areaOnLeft(boundary.curves, rect, [&cells] { return cells->balance > 0; });
    return boundary;
}

} // namespace separatrix
