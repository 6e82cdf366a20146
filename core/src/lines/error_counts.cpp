#include "lines/error_counts.h"

#include "support/parallel.h"
#include "support/partition.h"

#include <bit>

namespace separatrix {
namespace {

/// Bisects the lines. A point that is clearly on one side of both ends of a stretch is on that side of every
/// line between, so it is counted once and left out of the halves.
class PencilCounter {
public:
    PencilCounter(const Dataset::Details& data, const Pencil& pencil, const std::stop_token& stop)
        : data_(data),
          pencil_(pencil),
          stop_(stop),
          counts_(pencil.lines.size()),
          pivotRounding_{touchTolerance(pencil.pivot.x), touchTolerance(pencil.pivot.y)} {}

    std::vector<ErrorCounts> run() && {
        // A point on the pivot touches every line, and would never be left out.
        std::vector<LabelledPoint> points = data_.points;
        ErrorCounts onPivot;
        std::erase_if(points, [&](const LabelledPoint& point) {
            const Point offset = point.at - pencil_.pivot;
            if (std::abs(offset.x) > data_.tolerance.x / 8 || std::abs(offset.y) > data_.tolerance.y / 8)
                return false;
            ++onPivot.ties[point.label];
            return true;
        });
        if (!counts_.empty())
            count(0, counts_.size() - 1, points, onPivot);
        return std::move(counts_);
    }

private:
    void count(std::size_t first, std::size_t last, std::span<LabelledPoint> points, ErrorCounts settled) {
        throwIfStopped(stop_);
        if (points.empty()) {
            std::ranges::fill(std::span(counts_).subspan(first, last - first + 1), settled);
            return;
        }
        if (first == last) {
            counts_[first] = settled += DecisionFunction(data_, pencil_.lines[first]).errorsAmong(points);
            return;
        }
        if (last - first <= pencil_.safeSpan)
            points = unsettled(points, pencil_.lines[first], pencil_.lines[last], settled);
        const std::size_t middle = first + (last - first) / 2;
        count(first, middle, points, settled);
        count(middle + 1, last, points, settled);
    }

    /// Moves the points that may change sides to the front, and counts the others.
    std::span<LabelledPoint> unsettled(std::span<LabelledPoint> points, const Line& firstLine,
                                       const Line& lastLine, ErrorCounts& settled) const {
        const DecisionFunction first(data_, firstLine);
        const DecisionFunction last(data_, lastLine);
        // A far-off pivot rounds the lines by more than the data's tolerance.
        const double firstBand = 2 * (first.band() + length(multiplied(normalOf(firstLine), pivotRounding_)));
        const double lastBand = 2 * (last.band() + length(multiplied(normalOf(lastLine), pivotRounding_)));
        ErrorCounts found;
        points = moveToFront(points, [&](const LabelledPoint& point) {
            const double atFirst = first.marginOf(point);
            const double atLast = last.marginOf(point);
            const bool wrong = std::max(atFirst + firstBand, atLast + lastBand) < 0;
            const bool right = std::min(atFirst - firstBand, atLast - lastBand) > 0;
            found += {wrong, right};
            return wrong == right;
        });
        settled += found;
        return points;
    }

    const Dataset::Details& data_;
    const Pencil& pencil_;
    const std::stop_token& stop_;
    std::vector<ErrorCounts> counts_;
    Point pivotRounding_;
};

/// For two or more evenly spaced parallel lines that differ in w2 alone. Division finds the line at which a
/// point changes sides; only lines within rounding of that are tested.
std::vector<ErrorCounts> countParallel(const Dataset::Details& data, std::span<const Line> lines,
                                       double rounding) {
    const auto size = static_cast<double>(lines.size());
    const double perValue = (size - 1) / (lines.back().w2 - lines.front().w2);
    const DecisionFunction first(data, lines.front());
    const double doubt = (3 * first.band() + rounding) * std::abs(perValue);
    if (!std::isfinite(doubt))
        return std::vector(lines.size(), first.errorsAmong(data.points));
    const auto linesBefore = [size](double position) {
        return static_cast<std::size_t>(
            static_cast<std::int64_t>(std::min(std::max(position + 1, 0.0), size)));
    };
    std::vector<DecisionFunction> decisions;
    decisions.reserve(lines.size());
    for (const Line& line : lines)
        decisions.emplace_back(data, line);
    std::vector<ErrorCounts> counts(lines.size());
    // How many points have changed sides by each line. The doubtful lines are then put right one by one.
    PerClass<std::vector<std::int32_t>> changes;
    PerClass<Verdict> signBefore;
    for (const Label label : bothLabels) {
        changes[label].resize(lines.size() + 1);
        signBefore[label] = verdictOf(-signOf(label) * perValue, 0);
    }
    for (const LabelledPoint& point : data.points) {
        const double position = -first.valueAt(point.at) * perValue;
        const std::size_t end = linesBefore(position + doubt);
        ++changes[point.label][end];
        for (std::size_t i = end; i > 0 && static_cast<double>(i - 1) >= position - doubt; --i) {
            counts[i - 1].add(point.label, signBefore[point.label], -1);
            counts[i - 1].add(point.label, decisions[i - 1].marginSign(point), 1);
        }
    }
    for (const Label label : bothLabels) {
        std::int32_t changed = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            changed += changes[label][i];
            counts[i].add(label, signBefore[label], static_cast<std::int32_t>(data.counts[label]) - changed);
            counts[i].add(label, signBefore[opposite(label)], changed);
        }
    }
    return counts;
}

} // namespace

std::vector<ErrorCounts> countErrors(const Dataset::Details& data, std::span<const Line> lines,
                                     const std::stop_token& stop) {
    std::vector<ErrorCounts> counts(lines.size());
    forEachIndex(lines.size(), [&](std::size_t i) {
        throwIfStopped(stop);
        counts[i] = DecisionFunction(data, lines[i]).errorsAmong(data.points);
    });
    return counts;
}

std::vector<ErrorCounts> countErrors(const Dataset::Details& data, const Pencil& pencil,
                                     const std::stop_token& stop) {
    return PencilCounter(data, pencil, stop).run();
}

std::vector<ErrorCounts> countErrors(const Dataset::Details& data, const WeightSpace& space,
                                     std::span<const double> slopes, std::span<const double> intercepts,
                                     const std::stop_token& stop) {
    std::vector<ErrorCounts> counts(slopes.size() * intercepts.size());
    const std::size_t passesForPencil = 3 * std::bit_width(slopes.size());
    if (intercepts.size() * passesForPencil < slopes.size() || intercepts.size() == 1) {
        forEachIndex(intercepts.size(), [&](std::size_t row) {
            std::vector<Line> lines;
            lines.reserve(slopes.size());
            for (const double slope : slopes)
                lines.push_back(space.lineAt({slope, intercepts[row]}));
            const Point pivot{space.origin, intercepts[row]};
            const auto found = countErrors(data, {space.exchanged ? transposed(pivot) : pivot, lines}, stop);
            std::ranges::copy(found, &counts[row * slopes.size()]);
        });
        return counts;
    }
    forEachIndex(slopes.size(), [&](std::size_t column) {
        throwIfStopped(stop);
        std::vector<Line> lines;
        lines.reserve(intercepts.size());
        for (const double intercept : intercepts)
            lines.push_back(space.lineAt({slopes[column], intercept}));
        const double largest = std::abs(intercepts.front()) + std::abs(intercepts.back()) +
                               std::abs(slopes[column] * space.origin);
        const auto found = countParallel(data, lines, 2 * touchTolerance(largest));
        for (std::size_t row = 0; row < found.size(); ++row)
            counts[row * slopes.size() + column] = found[row];
    });
    return counts;
}

} // namespace separatrix
