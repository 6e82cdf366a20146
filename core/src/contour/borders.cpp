// As many borders of an area start at a vertex as end there, so chains are made by pairing ends with starts.
// Nearly all pairs share a cell of a very fine grid, and sorting finds them. The few that rounding has parted
// are paired by distance.

#include "contour/borders.h"

#include "contour/outlines.h"
#include "geometry/vectors.h"
#include "support/parallel.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <utility>

namespace separatrix {
namespace {

constexpr std::uint32_t noSegment = std::numeric_limits<std::uint32_t>::max();

class Chains {
public:
    Chains(std::vector<Segment> segments, const Rect& rect, const std::stop_token& stop)
        : segments_(std::move(segments)),
          rect_(rect),
          next_(segments_.size(), noSegment),
          reached_(segments_.size()) {
        std::array<std::vector<Tip>, 2> tips;
        constexpr std::size_t worthSharing = 2000;
        forEachIndexIf(segments_.size() > worthSharing, tips.size(),
                       [&](std::size_t i) { tips[i] = sortedTips(i == 0 ? &Segment::from : &Segment::to); });
        throwIfStopped(stop);
        const auto& [starts, ends] = tips;
        auto start = starts.begin();
        for (const Tip& end : ends) {
            while (start != starts.end() && start->cell < end.cell)
                ++start;
            if (start != starts.end() && start->cell == end.cell)
                link(end.segment, (start++)->segment);
        }
    }

    /// Pairs each loose end with the nearest loose start. False if one is left away from the edge.
    bool mend(Point tolerance) {
        std::vector<std::uint32_t> starts;
        for (std::uint32_t i = 0; i < segments_.size(); ++i)
            if (!reached_[i] && !onEdge(segments_[i].from))
                starts.push_back(i);
        const auto xOf = [this](std::uint32_t i) { return segments_[i].from.x; };
        std::ranges::sort(starts, {}, xOf);
        bool mended = true;
        for (std::uint32_t i = 0; i < segments_.size(); ++i) {
            const Point end = segments_[i].to;
            if (next_[i] != noSegment || onEdge(end))
                continue;
            std::uint32_t nearest = noSegment;
            double least = 1;
            for (auto start = std::ranges::lower_bound(starts, end.x - tolerance.x, {}, xOf);
                 start != starts.end() && xOf(*start) <= end.x + tolerance.x; ++start) {
                const Point gap = segments_[*start].from - end;
                const double distance = length({gap.x / tolerance.x, gap.y / tolerance.y});
                if (!reached_[*start] && distance <= least) {
                    least = distance;
                    nearest = *start;
                }
            }
            if (nearest != noSegment)
                link(i, nearest);
            mended = mended && nearest != noSegment;
        }
        return mended && std::ranges::all_of(starts, [this](std::uint32_t i) { return reached_[i]; });
    }

    /// Open chains first, from their starts; whatever is left is closed.
    std::vector<Polyline> polylines() const {
        std::vector<Polyline> chains;
        std::vector<bool> used(segments_.size());
        for (const bool closed : {false, true}) {
            for (std::uint32_t first = 0; first < segments_.size(); ++first) {
                if (used[first] || reached_[first] != closed)
                    continue;
                Polyline& chain = chains.emplace_back(1, segments_[first].from);
                for (std::uint32_t i = first; i != noSegment && !used[i]; i = next_[i]) {
                    used[i] = true;
                    chain.push_back(segments_[i].to);
                }
                if (closed)
                    chain.back() = chain.front();
            }
        }
        return chains;
    }

private:
    struct Tip {
        std::uint64_t cell;
        std::uint32_t segment;
    };

    std::vector<Tip> sortedTips(Point Segment::*tip) const {
        // Odd, so that round coordinates do not fall between two cells.
        constexpr double cellsPerSide = 1'000'000'007;
        std::vector<Tip> tips(segments_.size());
        for (std::uint32_t i = 0; i < segments_.size(); ++i) {
            const Point p = segments_[i].*tip;
            const auto column = static_cast<std::uint64_t>((p.x - rect_.x0) / rect_.width() * cellsPerSide);
            const auto row = static_cast<std::uint64_t>((p.y - rect_.y0) / rect_.height() * cellsPerSide);
            tips[i] = {column << 32 | row, i};
        }
        boost::sort::pdqsort_branchless(tips.begin(), tips.end(),
                                        [](const Tip& a, const Tip& b) { return a.cell < b.cell; });
        return tips;
    }
    void link(std::uint32_t from, std::uint32_t to) {
        next_[from] = to;
        reached_[to] = true;
    }
    bool onEdge(Point p) const { return alongEdge(rect_, p, p); }

    std::vector<Segment> segments_;
    Rect rect_;
    std::vector<std::uint32_t> next_;
    std::vector<bool> reached_;
};

/// The centres of a grid's cells, row by row. They are a little off centre, since round places often tie.
std::vector<Point> probesIn(const Rect& rect) {
    constexpr std::size_t perSide = 3;
    std::vector<Point> probes;
    probes.reserve(perSide * perSide);
    const Point step = sizeOf(rect) * (1 / static_cast<double>(perSide));
    for (std::size_t row = 0; row < perSide; ++row)
        for (std::size_t column = 0; column < perSide; ++column)
            probes.push_back({rect.x0 + step.x * (static_cast<double>(column) + 0.4871),
                              rect.y0 + step.y * (static_cast<double>(row) + 0.5173)});
    return probes;
}

/// Puts the greater verdict on the left, and ends that all but touch the edge of `rect` on it.
void tidyBorders(std::vector<Border>& borders, const Rect& rect, Point tolerance) {
    const Point reach = aboveRounding(tolerance * 1e-3, rect);
    const auto snap = [](double& value, double low, double high, double within) {
        value = value <= low + within ? low : value >= high - within ? high : value;
    };
    for (auto& [segment, left, right] : borders) {
        for (Point* end : {&segment.from, &segment.to}) {
            snap(end->x, rect.x0, rect.x1, reach.x);
            snap(end->y, rect.y0, rect.y1, reach.y);
        }
        if (left < right) {
            std::swap(left, right);
            std::swap(segment.from, segment.to);
        }
    }
    std::erase_if(borders, [&rect](const Border& border) {
        const auto [from, to] = border.segment;
        return from == to || alongEdge(rect, from, to);
    });
}

} // namespace

Boundary joinBorders(std::vector<Border> borders, const Classifier& classifier, const Rect& rect,
                     Point tolerance, Point detail, const std::stop_token& stop) {
    tolerance = aboveRounding(tolerance, rect);
    tidyBorders(borders, rect, tolerance);
    std::vector<Segment> roundPositive;
    std::vector<Segment> roundTied;
    std::vector<Segment> tiedFromNegative;
    for (const auto& [segment, left, right] : borders) {
        (left == Verdict::Positive ? roundPositive : tiedFromNegative).push_back(segment);
        if (left == Verdict::Tie)
            roundTied.push_back(segment);
        if (right == Verdict::Tie)
            roundTied.push_back({segment.to, segment.from});
    }

    Boundary boundary{rect};
    const auto curvesOf = [&](std::vector<Segment>& segments, bool enclosing) {
        Chains chains(std::move(segments), rect, stop);
        if (enclosing && !chains.mend(tolerance))
            boundary.complete = false;
        return simplifiedContours(chains.polylines(), rect, aboveRounding(detail, rect), stop);
    };
    const auto mostly = [&](Verdict verdict) {
        const std::vector<Verdict> verdicts = classifier.classify(probesIn(rect), stop);
        return 2 * std::ranges::count(verdicts, verdict) > std::ssize(verdicts);
    };
    boundary.curves = curvesOf(roundPositive, true);
    boundary.positiveArea = areaOnLeft(boundary.curves, rect, [&] { return mostly(Verdict::Positive); });
    boundary.undecidedArea = areaOnLeft(curvesOf(roundTied, true), rect,
                                        [&] { return boundary.curves.empty() && mostly(Verdict::Tie); });
    std::ranges::move(curvesOf(tiedFromNegative, false), std::back_inserter(boundary.curves));
    return boundary;
}

} // namespace separatrix
