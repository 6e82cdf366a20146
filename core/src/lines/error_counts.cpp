#include "lines/error_counts.h"

#include "support/parallel.h"

#include <bit>
#include <mutex>
#include <numeric>

namespace separatrix {
namespace {

/// Within half a turn a point changes sides once at most, and bisection finds where. One that is clearly on
/// the same side of two lines is so of all between them, and only a line that it may touch is tested by
/// itself.
class PencilCounter {
public:
    PencilCounter(const Dataset::Details& data, Point pivot, std::span<const Line> lines)
        : data_(data), pivot_(pivot) {
        const Point pivotRounding{touchTolerance(pivot.x), touchTolerance(pivot.y)};
        for (const Line& line : lines) {
            const DecisionFunction& decision = decisions_.emplace_back(data, line);
            // A far-off pivot rounds the lines by more than the data's tolerance.
            doubts_.push_back(2 * (decision.band() + length(multiplied(normalOf(line), pivotRounding))));
        }
    }

    /// For each line, how the counts of `points` differ from those of the line before.
    std::vector<ErrorCounts> changesAmong(std::span<const LabelledPoint> points,
                                          const std::stop_token& stop) const {
        std::vector<ErrorCounts> changes(decisions_.size() + 1);
        // So many are bisected in step, which keeps the processor busy while each waits for its line.
        std::array<Crossing, 32> batch;
        for (auto next = points.begin(); next != points.end();) {
            throwIfStopped(stop);
            std::size_t count = 0;
            ErrorCounts throughout;
            for (; next != points.end() && count < batch.size(); ++next) {
                const double first = decisions_.front().marginOf(*next);
                const double last = decisions_.back().marginOf(*next);
                const bool wrong = std::max(first + doubts_.front(), last + doubts_.back()) < 0;
                const bool right = std::min(first - doubts_.front(), last - doubts_.back()) > 0;
                throughout += {wrong, right};
                batch[count] = {*next, first * signOf(next->label), 0};
                count += wrong == right ? 1 : 0;
            }
            changes.front() += throughout;
            const auto crossings = std::span(batch).first(count);
            bisect(crossings);
            for (const auto& [point, atFirst, lastBefore] : crossings) {
                addRun(point, 0, lastBefore, changes);
                if (lastBefore + 1 < decisions_.size())
                    addRun(point, lastBefore + 1, decisions_.size() - 1, changes);
            }
        }
        return changes;
    }

private:
    struct Crossing {
        LabelledPoint point;
        double atFirst = 0;         ///< the first line's value at it
        std::size_t lastBefore = 0; ///< the last line that seems to have it on that side
    };

    void bisect(std::span<Crossing> crossings) const {
        for (std::size_t span = decisions_.size(); span > 1; span -= span / 2) {
            for (auto& [point, atFirst, lastBefore] : crossings) {
                const double value = decisions_[lastBefore + span / 2].valueAt(point.at);
                lastBefore +=
                    span / 2 * static_cast<std::size_t>(std::signbit(value) == std::signbit(atFirst));
            }
        }
    }

    Verdict clearSign(const LabelledPoint& point, std::size_t line) const {
        return verdictOf(decisions_[line].marginOf(point), doubts_[line]);
    }

    void addRun(const LabelledPoint& point, std::size_t first, std::size_t last,
                std::span<ErrorCounts> changes) const {
        Verdict sign = clearSign(point, first);
        if (sign == Verdict::Tie || sign != clearSign(point, last)) [[unlikely]] {
            // A point on the pivot touches every line, and halving would never end early.
            const Point offset = point.at - pivot_;
            if (std::abs(offset.x) <= data_.tolerance.x / 8 && std::abs(offset.y) <= data_.tolerance.y / 8) {
                sign = Verdict::Tie;
            } else if (first == last) {
                sign = decisions_[first].marginSign(point);
            } else {
                addRun(point, first, std::midpoint(first, last), changes);
                return addRun(point, std::midpoint(first, last) + 1, last, changes);
            }
        }
        changes[first].add(point.label, sign, 1);
        changes[last + 1].add(point.label, sign, -1);
    }

    const Dataset::Details& data_;
    Point pivot_;
    std::vector<DecisionFunction> decisions_;
    std::vector<double> doubts_; ///< a margin beyond this is clear of the line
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
    std::vector<ErrorCounts> counts(pencil.lines.size());
    const std::size_t perTurn = std::min(pencil.safeSpan, pencil.lines.size()) + 1;
    for (std::size_t first = 0; first < counts.size(); first += perTurn) {
        const auto lines = pencil.lines.subspan(first, std::min(perTurn, counts.size() - first));
        const PencilCounter counter(data, pencil.pivot, lines);
        // Enough points to repay a task, and its own list of changes.
        const std::size_t perBlock = std::max<std::size_t>(50'000, 4 * lines.size());
        std::mutex mutex;
        forEachBlock(data.points.size(), perBlock, [&](std::size_t begin, std::size_t end) {
            const auto changes =
                counter.changesAmong(std::span(data.points).subspan(begin, end - begin), stop);
            const std::scoped_lock lock(mutex);
            ErrorCounts running;
            for (std::size_t i = 0; i < lines.size(); ++i)
                counts[first + i] += running += changes[i];
        });
    }
    return counts;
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
