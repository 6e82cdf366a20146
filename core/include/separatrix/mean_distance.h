#pragma once

#include <separatrix/dataset.h>

#include <stop_token>

namespace separatrix {

/// The mean distance from one point to each class, in the set's metric.
struct MeanDistances {
    double toPositive = 0;
    double toNegative = 0;
    Verdict verdict = Verdict::Tie; ///< a tie where the two differ by at most 10⁻¹² of their sum

    double score() const { return toNegative - toPositive; }
};

/// The training points that a classifier gets wrong.
struct Mistakes {
    std::size_t count = 0;
    std::vector<std::size_t> indices; ///< all of them, ascending, into Dataset::points()
    std::size_t ties = 0;             ///< the points that get no class
};

/// The rule "the class whose members are nearer on average". Copies share their data, and any thread may
/// use it. Every verdict equals that of the plain sum, on every processor and with any number of threads.
class MeanDistance {
public:
    /// Absent where a class is empty.
    static Outcome<MeanDistance> of(const Dataset& data);

    const Dataset& data() const;
    /// The full calculation for one finite point.
    MeanDistances at(Point query) const;
    /// A verdict for each query, from a table built where the queries are. One that is not finite ties.
    std::vector<Verdict> classify(std::span<const Point> queries, const std::stop_token& stop = {}) const;
    /// The training points that the rule gives to the other class.
    Mistakes mistakes(const std::stop_token& stop = {}) const;

    /// Where the classes nearly coincide, the two above can cost the full sum for every query. These give the
    /// same exact answers for work in proportion to the points plus the queries, or are absent with
    /// UnresolvedBoundary. Up to 50 queries are always answered.
    Outcome<std::vector<Verdict>> classifyWithinBudget(std::span<const Point> queries,
                                                       const std::stop_token& stop = {}) const;
    Outcome<Mistakes> mistakesWithinBudget(const std::stop_token& stop = {}) const;

    struct Details;
    /// For the library's own use.
    const Details& details() const { return *details_; }

private:
    explicit MeanDistance(std::shared_ptr<const Details> details) : details_(std::move(details)) {}
    std::shared_ptr<const Details> details_;
};

} // namespace separatrix
