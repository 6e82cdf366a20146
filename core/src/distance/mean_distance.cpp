#include "distance/rule_details.h"
#include "distance/settle.h"
#include "support/parallel.h"

#include <separatrix/boundary.h>

#include <numeric>

namespace separatrix {
namespace {

/// Tries what is known already, and settles the rest.
template <class Item, class Position>
std::vector<Verdict> classifyAll(const MeanDistance::Details& rule, std::span<const Item> items,
                                 Position position, const std::stop_token& stop) {
    throwIfStopped(stop);
    std::vector<Verdict> verdicts(items.size(), Verdict::Tie);
    if (rule.field.identical())
        return verdicts;
    const auto table = rule.keptTable();
    constexpr std::size_t blockSize = 1 << 14;
    std::vector<std::vector<Query>> open(items.size() / blockSize + 1);
    forEachBlock(items.size(), blockSize, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        std::vector<std::uint32_t> unproven(end - begin + 1);
        std::size_t count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const Verdict verdict = rule.field.verdictByMoments(std::invoke(position, items[i]));
            verdicts[i] = verdict;
            unproven[count] = static_cast<std::uint32_t>(i - begin);
            count += verdict == Verdict::Tie ? 1 : 0;
        }
        std::vector<Query>& queries = open[begin / blockSize];
        queries.reserve(count);
        for (const std::uint32_t offset : std::span(unproven).first(count)) {
            const Query query{std::invoke(position, items[begin + offset]), &verdicts[begin + offset]};
            if (table && table->rect().contains(query.at))
                *query.verdict = table->verdictAt(query.at);
            if (*query.verdict == Verdict::Tie && rule.field.inReach(query.at))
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
    settle(rule.field, queries, stop);
    return verdicts;
}

} // namespace

void checkTableRect(const Rect& rect) {
    if (!hasArea(rect) || largestCoordinate(rect) > 1e30)
        throw std::invalid_argument("separatrix: the rectangle is empty or reaches beyond ±1e30");
}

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
    return classifyAll(*details_, queries, std::identity(), stop);
}

Mistakes MeanDistance::mistakes(const std::stop_token& stop) const {
    const auto points = data().points();
    const auto verdicts = classifyAll(*details_, points, &LabelledPoint::at, stop);
    Mistakes found;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (verdicts[i] == verdictFor(opposite(points[i].label)))
            found.indices.push_back(i);
    found.count = found.indices.size();
    found.ties = static_cast<std::size_t>(std::ranges::count(verdicts, Verdict::Tie));
    return found;
}

} // namespace separatrix
