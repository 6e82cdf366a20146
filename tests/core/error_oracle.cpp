#include "error_oracle.h"

#include <algorithm>
#include <limits>
#include <map>

namespace separatrix::test {
namespace {

double alongBy(Point direction, Point p) {
    return direction.x * p.x + direction.y * p.y;
}

/// Points at the same position along a line, by position: how many are positive, and how many negative.
using Row = std::map<double, std::array<std::size_t, 2>>;

/// The errors on a row where a prefix gets one class and the rest the other.
std::size_t bestSplitOf(const Row& row) {
    std::size_t best = std::numeric_limits<std::size_t>::max();
    for (const std::size_t first : {0, 1}) {
        std::size_t errors = 0;
        for (const auto& place : row)
            errors += place.second[first];
        best = std::min(best, errors);
        for (const auto& place : row) {
            errors = errors - place.second[first] + place.second[1 - first];
            best = std::min(best, errors);
        }
    }
    return best;
}

} // namespace

ErrorOracle::ErrorOracle(Points points) : points_(std::move(points)) {
    std::vector<Point> places;
    std::size_t positives = 0;
    for (const auto& [at, label] : points_) {
        positives += label == Label::Positive ? 1 : 0;
        if (std::ranges::find(places, at) == places.end())
            places.push_back(at);
    }
    fewest_ = std::min(positives, points_.size() - positives);
    for (const Point from : places) {
        for (const Point to : places) {
            if (from == to)
                continue;
            const Point direction = to - from;
            std::size_t errors = 0;
            Row row;
            for (const auto& [at, label] : points_) {
                const double side = direction.x * (at.y - from.y) - direction.y * (at.x - from.x);
                if (side == 0)
                    ++row[alongBy(direction, at)][label == Label::Positive ? 0 : 1];
                errors += side * static_cast<int>(label) < 0 ? 1 : 0;
            }
            lines_.push_back({from, to, errors + bestSplitOf(row)});
            fewest_ = std::min(fewest_, lines_.back().errors);
        }
    }
}

Polygon ErrorOracle::agreed(std::size_t errors, Label label, const Rect& rect) const {
    // With all the points in one place, the lines through it disagree everywhere else.
    if (lines_.empty())
        return {};
    Polygon part{{rect.x0, rect.y0}, {rect.x1, rect.y0}, {rect.x1, rect.y1}, {rect.x0, rect.y1}};
    for (const auto& [from, to, count] : lines_) {
        const Line line{from.y - to.y, to.x - from.x, from.x * to.y - from.y * to.x};
        if (count <= errors)
            part = clipPolygon(part, label == Label::Positive ? line : line.flipped());
    }
    return part;
}

double ErrorOracle::regionArea(std::size_t errors, const Rect& rect) const {
    return rect.width() * rect.height() - area(agreed(errors, Label::Positive, rect)) -
           area(agreed(errors, Label::Negative, rect));
}

Price ErrorOracle::priceOf(Point marker) const {
    // More copies of the marker than there are points cannot be given up. They are counted in a line's errors
    // only if they are, so what remains is the price.
    const auto priceFor = [&](Label label) {
        Points marked = points_;
        marked.insert(marked.end(), points_.size() + 1, {marker, label});
        return ErrorOracle(std::move(marked)).fewest();
    };
    return {priceFor(Label::Positive), priceFor(Label::Negative)};
}

// A widest corridor is square to the step between two points, or parallel to it.
std::optional<double> ErrorOracle::widestMargin(Point units) const {
    std::optional<double> widest;
    const auto tryNormal = [&](Point normal) {
        const double scale = std::hypot(normal.x * units.x, normal.y * units.y);
        std::vector<std::pair<double, Label>> values;
        std::size_t errors = 0;
        for (const auto& [at, label] : points_) {
            values.emplace_back(alongBy(normal, at) / scale, label);
            errors += label == Label::Negative ? 1 : 0;
        }
        std::ranges::sort(values);
        for (std::size_t i = 0; i + 1 < values.size(); ++i) {
            errors = values[i].second == Label::Positive ? errors + 1 : errors - 1;
            const double margin = (values[i + 1].first - values[i].first) / 2;
            if (errors == fewest_ && margin > widest.value_or(1e-9))
                widest = margin;
        }
    };
    for (const PairLine& line : lines_) {
        const Point step = line.to - line.from;
        tryNormal({step.x / units.x / units.x, step.y / units.y / units.y});
        tryNormal({-step.y, step.x});
    }
    return widest;
}

Points overlappingLattice(Dice& dice, int count, int side, double lean) {
    Points points;
    for (int i = 0; i < count; ++i) {
        const Point at{static_cast<double>(dice.from(0, side)), static_cast<double>(dice.from(0, side))};
        const double score = lean * ((at.x + at.y / 3) / side - 2.0 / 3) + dice.gaussian().x;
        const bool positive = i < 2 ? i == 0 : score > 0;
        points.push_back({at, positive ? Label::Positive : Label::Negative});
    }
    return points;
}

} // namespace separatrix::test
