#include "evaluation/splits.h"

#include "geometry/dataset_details.h"

#include <separatrix/evaluation.h>

namespace separatrix {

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
    std::vector<bool> held(points.size());
    for (const Label label : bothLabels) {
        std::vector<std::size_t> members = membersOf(points, label);
        if (members.empty())
            continue;
        std::ranges::stable_sort(members, lexicographicLess, [&](std::size_t i) { return points[i].at; });
        // A generator for each class, so that swapping the classes holds out the same points.
        Random random(seed);
        shuffle(members, random);
        const auto count = static_cast<std::size_t>(std::round(share * static_cast<double>(members.size())));
        for (const std::size_t index : std::span(members).first(std::min(count, members.size() - 1)))
            held[index] = true;
    }
    Split split;
    for (std::size_t i = 0; i < points.size(); ++i)
        (held[i] ? split.test : split.training).push_back(points[i]);
    return split;
}

} // namespace separatrix
