// Over a box's slopes, a site's line crosses a run of strips. It is an error in all the strips beyond one end
// of that run, so adding its weight at that end, and summing along the strips, bounds them all at once.

#include "fewest/strips.h"

#include "fewest/box_kernels.h"
namespace separatrix {

Strips::Strips(const LineBox& box, const Sites& sites, ErrorWeight settled, double pivot, double rounding,
               bool boundsAbove)
    : box_(box),
      count_(std::clamp(sites.size / sitesPerStrip, fewestStrips, mostStrips)),
      pivotHeights_(Point{box.slopes.low, box.slopes.high} * pivot) {
    const auto [first, last] = box.intercepts;
    base_ = std::min(first.low + pivotHeights_.x, last.low + pivotHeights_.y);
    const double top = std::max(first.high + pivotHeights_.x, last.high + pivotHeights_.y);
    width_ = std::max((top - base_) / static_cast<double>(count_), rounding);

    // A site that belongs below goes to the first strip that it crosses, and any other just past the last.
    const auto count = [&](double side, std::array<ErrorWeight, mostStrips>& errors) {
        std::array<std::int32_t, mostStrips + 1> bins{};
        const Binning binning{pivot,
                              box.slopes.middle(),
                              base_ - width_ / 2,
                              1 / width_,
                              side * box.slopes.size() / 2 / width_,
                              side * (0.5 + rounding / width_)};
        ErrorWeight sum = settled + binSites(sites, binning, std::span(bins).first(count_ + 1));
        for (std::size_t strip = 0; strip < count_; ++strip)
            errors[strip] = sum -= bins[strip];
    };
    count(1, least_);
    if (boundsAbove)
        count(-1, most_);
    else
        std::fill_n(most_.begin(), count_, box.sure + box.undecided);
}

Point Strips::edgeBelow(std::size_t strip) const {
    const double height = base_ + width_ * static_cast<double>(strip);
    return Point{height, height} - pivotHeights_;
}

std::optional<LineBox> Strips::trimmed(const Chart& chart, Goal& goal, ErrorWeight limit) const {
    const auto dropped = [&](std::size_t strip) {
        if (least_[strip] > limit)
            return true;
        const Point floor = edgeBelow(strip);
        const Point ceiling = edgeBelow(strip + 1);
        const LineBox lines{box_.slopes,
                            {{{floor.x, ceiling.x}, {floor.y, ceiling.y}}},
                            least_[strip],
                            most_[strip] - least_[strip]};
        return lines.sure > goal.limitIn(chart, lines);
    };
    std::size_t begin = 0;
    std::size_t end = count_;
    while (begin < end && dropped(begin))
        ++begin;
    if (begin == end)
        return std::nullopt;
    while (end - 1 > begin && dropped(end - 1))
        --end;

    // An edge that leaves the box on one side cannot replace the box's own.
    LineBox rest = box_;
    auto& [first, last] = rest.intercepts;
    if (const Point floor = edgeBelow(begin); floor.x >= first.low && floor.y >= last.low) {
        first.low = std::min(floor.x, first.high);
        last.low = std::min(floor.y, last.high);
    }
    if (const Point ceiling = edgeBelow(end);
        end < count_ && ceiling.x <= first.high && ceiling.y <= last.high) {
        first.high = std::max(ceiling.x, first.low);
        last.high = std::max(ceiling.y, last.low);
    }
    rest.sure = std::max(box_.sure, *std::min_element(&least_[begin], least_.data() + end));
    rest.undecided = *std::max_element(&most_[begin], most_.data() + end) - rest.sure;
    return rest;
}

} // namespace separatrix
