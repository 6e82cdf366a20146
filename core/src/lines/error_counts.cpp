#include "lines/error_counts.h"

#include "support/parallel.h"
#include "support/partition.h"

#include <bit>
#include <numeric>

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

/// Points of one class, few enough to stay in the nearest cache while many columns read them.
struct ClassBatch {
    static constexpr std::size_t capacity = 512;

    Label label = Label::Positive;
    std::size_t size = 0;
    std::array<double, capacity> xs{};
    std::array<double, capacity> ys{};

    LabelledPoint operator[](std::size_t i) const { return {{xs[i], ys[i]}, label}; }
};

/// For two or more evenly spaced parallel lines that differ in w2 alone. Division finds the line at which a
/// point changes sides; only lines within rounding of that are tested.
class ParallelCounter {
public:
    ParallelCounter(const Dataset::Details& data, const WeightSpace& space, double slope,
                    std::span<const double> intercepts)
        : counts_(intercepts.size()),
          changes_{{std::vector<std::int32_t>(intercepts.size() + 1),
                    std::vector<std::int32_t>(intercepts.size() + 1)}} {
        decisions_.reserve(intercepts.size());
        for (const double intercept : intercepts)
            decisions_.emplace_back(data, space.lineAt({slope, intercept}));
        const double largest =
            std::abs(intercepts.front()) + std::abs(intercepts.back()) + std::abs(slope * space.origin);
        rounding_ = 3 * first().band() + 2 * touchTolerance(largest);
        perValue_ =
            static_cast<double>(intercepts.size() - 1) /
            (space.lineAt({slope, intercepts.back()}).w2 - space.lineAt({slope, intercepts.front()}).w2);
    }

    const DecisionFunction& first() const { return decisions_.front(); }
    const DecisionFunction& last() const { return decisions_.back(); }
    /// A value farther than this from zero has a sure sign.
    double rounding() const { return rounding_; }

    void add(const ClassBatch& batch) {
        const double doubt = rounding_ * std::abs(perValue_);
        if (!std::isfinite(doubt)) {
            // The lines are all one.
            for (std::size_t i = 0; i < batch.size; ++i)
                everywhere_.add(batch.label, first().marginSign(batch[i]), 1);
            return;
        }
        // For each point, the lines from `begins` to just before `ends` are in doubt. This loop vectorises.
        const DecisionFunction decision = first();
        const double perValue = perValue_;
        const auto size = static_cast<double>(decisions_.size());
        // Zero. Against the constant, GCC clamps with branches.
        const double none = 0 * doubt;
        std::array<std::int32_t, ClassBatch::capacity> begins;
        std::array<std::int32_t, ClassBatch::capacity> ends;
        for (std::size_t i = 0; i < batch.size; ++i) {
            const double position = 1 - decision.valueAt({batch.xs[i], batch.ys[i]}) * perValue;
            begins[i] = static_cast<std::int32_t>(std::min(std::max(position - doubt, none), size));
            ends[i] = static_cast<std::int32_t>(std::min(std::max(position + doubt, none), size));
        }
        std::int32_t* const changes = changes_[batch.label].data();
        for (std::size_t i = 0; i < batch.size; ++i) {
            ++changes[ends[i]];
            for (std::int32_t line = begins[i]; line < ends[i]; ++line) [[unlikely]] {
                counts_[line].add(batch.label, signBefore(batch.label), -1);
                counts_[line].add(batch.label, decisions_[line].marginSign(batch[i]), 1);
            }
        }
    }

    std::vector<ErrorCounts> counts() && {
        for (const Label label : bothLabels) {
            const std::int32_t total = std::reduce(changes_[label].begin(), changes_[label].end());
            std::int32_t changed = 0;
            for (std::size_t i = 0; i < counts_.size(); ++i) {
                changed += changes_[label][i];
                counts_[i].add(label, signBefore(label), total - changed);
                counts_[i].add(label, signBefore(opposite(label)), changed);
            }
        }
        for (ErrorCounts& counts : counts_)
            counts += everywhere_;
        return std::move(counts_);
    }

private:
    Verdict signBefore(Label label) const { return verdictOf(-signOf(label) * perValue_, 0); }

    std::vector<DecisionFunction> decisions_;
    double rounding_ = 0;
    double perValue_ = 0;
    std::vector<ErrorCounts> counts_; ///< until the end, only what the doubtful lines put right
    ErrorCounts everywhere_;
    PerClass<std::vector<std::int32_t>>
        changes_; ///< how many points of each class change sides just before each line
};

/// Shows neighbouring `columns` the points that may cross their lines, and returns the count of the others:
/// a point that is clearly on one side of the four lines at the corners is on that side of all.
ErrorCounts countNear(const Dataset::Details& data, std::span<ParallelCounter> columns,
                      const std::stop_token& stop) {
    const std::array corners{columns.front().first(), columns.front().last(), columns.back().first(),
                             columns.back().last()};
    const double band = 2 * std::max(columns.front().rounding(), columns.back().rounding());
    ErrorCounts settled;
    std::array<ClassBatch, 2> crossing{{{Label::Positive}, {Label::Negative}}};
    const auto show = [&](ClassBatch& batch) {
        throwIfStopped(stop);
        for (ParallelCounter& column : columns)
            column.add(batch);
        batch.size = 0;
    };
    for (const LabelledPoint& point : data.points) {
        const std::array margins{corners[0].marginOf(point), corners[1].marginOf(point),
                                 corners[2].marginOf(point), corners[3].marginOf(point)};
        const bool wrong =
            std::max(std::max(margins[0], margins[1]), std::max(margins[2], margins[3])) < -band;
        const bool right =
            std::min(std::min(margins[0], margins[1]), std::min(margins[2], margins[3])) > band;
        settled += {wrong, right};
        ClassBatch& batch = crossing[static_cast<std::size_t>(point.label == Label::Negative)];
        batch.xs[batch.size] = point.at.x;
        batch.ys[batch.size] = point.at.y;
        batch.size += wrong == right ? 1 : 0;
        if (batch.size == ClassBatch::capacity)
            show(batch);
    }
    std::ranges::for_each(crossing, show);
    return settled;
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
    // More columns at once share the cost of sifting the points, but sift out fewer.
    constexpr std::size_t columnsAtOnce = 20;
    forEachBlock(slopes.size(), columnsAtOnce, [&](std::size_t begin, std::size_t end) {
        std::vector<ParallelCounter> columns;
        columns.reserve(end - begin);
        for (const double slope : slopes.subspan(begin, end - begin))
            columns.emplace_back(data, space, slope, intercepts);
        const ErrorCounts settled = countNear(data, columns, stop);
        for (std::size_t column = begin; column < end; ++column) {
            auto found = std::move(columns[column - begin]).counts();
            for (std::size_t row = 0; row < found.size(); ++row)
                counts[row * slopes.size() + column] = found[row] += settled;
        }
    });
    return counts;
}

} // namespace separatrix
