#include "evaluation/splits.h"

#include "geometry/dataset_details.h"
#include "geometry/position_order.h"
#include "support/parallel.h"

#include <separatrix/evaluation.h>

namespace separatrix {
namespace {

/// Those indices in the order of their points' positions.
std::vector<std::size_t> byPosition(std::span<const LabelledPoint> points, std::vector<std::size_t> indices) {
    using Placed = std::pair<Point, std::size_t>;
    std::vector<Placed> placed(indices.size());
    std::ranges::transform(indices, placed.begin(), [points](std::size_t i) {
        return Placed{points[i].at, i};
    });
    sortByPosition(placed, &Placed::first);
    std::ranges::transform(placed, indices.begin(), &Placed::second);
    return indices;
}

} // namespace

std::vector<std::size_t> membersOf(std::span<const LabelledPoint> points, Label label) {
    std::vector<std::size_t> members;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (points[i].label == label)
            members.push_back(i);
    return members;
}

void shuffle(std::span<std::size_t> indices, Random& random) {
    for (std::size_t left = indices.size(); left > 0; --left)
        std::swap(indices[left - 1], indices[random.below(left)]);
}

Split holdOut(std::span<const LabelledPoint> points, double share, std::uint64_t seed) {
    if (!(share >= 0 && share < 1))
        throw std::invalid_argument("separatrix: the share to hold out is not from 0 to below 1");
    std::vector<std::uint8_t> held(points.size());
    constexpr std::size_t worthSharing = 10'000;
    forEachIndexIf(points.size() > worthSharing, bothLabels.size(), [&](std::size_t side) {
        std::vector<std::size_t> members = byPosition(points, membersOf(points, bothLabels[side]));
        if (members.empty())
            return;
        // A generator for each class, so that swapping the classes holds out the same points.
        Random random(seed);
        shuffle(members, random);
        const auto count = static_cast<std::size_t>(std::round(share * static_cast<double>(members.size())));
        for (const std::size_t index : std::span(members).first(std::min(count, members.size() - 1)))
            held[index] = 1;
    });
    Split split;
    split.test.reserve(static_cast<std::size_t>(std::ranges::count(held, 1)));
    split.training.reserve(points.size() - split.test.capacity());
    for (std::size_t i = 0; i < points.size(); ++i)
        (held[i] == 1 ? split.test : split.training).push_back(points[i]);
    return split;
}

} // namespace separatrix
