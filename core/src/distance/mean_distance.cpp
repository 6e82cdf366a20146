// Verdicts in bulk, by the cheapest proof that serves: the strip from the classes' moments, then the table of
// the frame if one has been built, then the tree code of settle().

#include "distance/rule_details.h"
#include "distance/settle.h"
#include "support/parallel.h"

#include <separatrix/boundary.h>

#include <numeric>

namespace separatrix {
namespace {

/// For the training points, about ten times the whole analysis of two clouds. The floor is a few hundredths
/// of a second.
Work verdictWorkLimit(std::size_t points, std::size_t queries) {
    constexpr Work perPoint = 1200;
    static_assert(perPoint >= alwaysSettled * (1 + cost::scalarTerm));
    return 40'000'000 + perPoint * points + 3000 * Work{queries};
}

/// Tries what is known already, and settles the rest. The verdicts stand only if the budget lasts.
template <class Item, class Position>
std::vector<Verdict> classifyAll(const MeanDistance::Details& rule, std::span<const Item> items,
                                 Position position, Budget& budget, const std::stop_token& stop) {
    throwIfStopped(stop);
    std::vector<Verdict> verdicts(items.size(), Verdict::Tie);
    if (rule.field.identical())
        return verdicts;
    auto table = rule.keptTable();
    // Where the budget is at stake, the outcome should not depend on what was traced before.
    if (table && !table->complete())
        table.reset();
    std::vector<std::vector<Query>> open(items.size() / lookUpBlock + 1);
    forEachBlock(items.size(), lookUpBlock, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        std::vector<std::uint32_t> unproven(end - begin + 1);
        std::size_t count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const Verdict verdict = rule.field.verdictByMoments(std::invoke(position, items[i]));
            verdicts[i] = verdict;
            unproven[count] = static_cast<std::uint32_t>(i - begin);
            count += verdict == Verdict::Tie ? 1 : 0;
        }
        std::vector<Query>& queries = open[begin / lookUpBlock];
        queries.reserve(count);
        for (const std::uint32_t offset : std::span(unproven).first(count)) {
            const Query query{std::invoke(position, items[begin + offset]), &verdicts[begin + offset]};
            if (table && table->rect().contains(query.at))
                *query.verdict = table->verdictAt(query.at);
            if (*query.verdict == Verdict::Tie && rule.field.canSum(query.at))
                queries.push_back(query);
        }
    });
    std::vector<Query> queries;
    queries.reserve(std::transform_reduce(open.begin(), open.end(), std::size_t{0}, std::plus(),
                                          [](const std::vector<Query>& block) { return block.size(); }));
    for (std::vector<Query>& block : open) {
        queries.insert(queries.end(), block.begin(), block.end());
        block = std::vector<Query>();
    }
    settle(rule.field, queries, budget, stop);
    return verdicts;
}

Mistakes mistakesOf(const MeanDistance::Details& rule, Budget& budget, const std::stop_token& stop) {
    const auto points = rule.field.data().points();
    const auto verdicts = classifyAll(rule, points, &LabelledPoint::at, budget, stop);
    Mistakes found;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (verdicts[i] == verdictFor(opposite(points[i].label)))
            found.indices.push_back(i);
    found.count = found.indices.size();
    found.ties = static_cast<std::size_t>(std::ranges::count(verdicts, Verdict::Tie));
    return found;
}

template <class Result>
Outcome<Result> unlessExhausted(Result result, const Budget& budget) {
    if (budget.exhausted())
        return Absence::UnresolvedBoundary;
    return result;
}

} // namespace

std::shared_ptr<const Table> MeanDistance::Details::keptTable() const {
    const std::scoped_lock lock(mutex_);
    return kept_;
}

std::shared_ptr<const Table> MeanDistance::Details::frameTable(const Rect& frame,
                                                               const std::stop_token& stop) const {
    if (auto table = keptTable(); table && table->rect() == frame)
        return table;
    auto table = std::make_shared<const Table>(field, frame, exportTolerance(frame), stop);
    const std::scoped_lock lock(mutex_);
    return kept_ = std::move(table);
}

Outcome<MeanDistance> MeanDistance::of(const Dataset& data) {
    if (const auto reason = data.incomplete())
        return *reason;
    return MeanDistance(std::make_shared<const Details>(data));
}

const Dataset& MeanDistance::data() const {
    return details_->field.data();
}

MeanDistances MeanDistance::at(Point query) const {
    return details_->field.at(query);
}

std::vector<Verdict> MeanDistance::classify(std::span<const Point> queries,
                                            const std::stop_token& stop) const {
    Budget unlimited;
    return classifyAll(*details_, queries, std::identity(), unlimited, stop);
}

Outcome<std::vector<Verdict>> MeanDistance::classifyWithinBudget(std::span<const Point> queries,
                                                                 const std::stop_token& stop) const {
    Budget budget(verdictWorkLimit(data().points().size(), queries.size()));
    return unlessExhausted(classifyAll(*details_, queries, std::identity(), budget, stop), budget);
}

Mistakes MeanDistance::mistakes(const std::stop_token& stop) const {
    Budget unlimited;
    return mistakesOf(*details_, unlimited, stop);
}

Outcome<Mistakes> MeanDistance::mistakesWithinBudget(const std::stop_token& stop) const {
    Budget budget(verdictWorkLimit(data().points().size(), data().points().size()));
    return unlessExhausted(mistakesOf(*details_, budget, stop), budget);
}

} // namespace separatrix
