#include "neighbours/voter_index.h"

#include "geometry/vectors.h"

#include <nanoflann.hpp>

namespace separatrix {

/// The voters as nanoflann reads them: in the metric's units, about one of them.
struct VoterCloud {
    std::span<const Voter> voters;
    Point scale;

    std::array<double, 2> placeOf(Point p) const {
        return {(p.x - voters.front().at.x) * scale.x, (p.y - voters.front().at.y) * scale.y};
    }

    // NOLINTBEGIN(readability-identifier-naming): the names are nanoflann's
    std::size_t kdtree_get_point_count() const { return voters.size(); }
    double kdtree_get_pt(std::size_t index, std::size_t axis) const {
        return placeOf(voters[index].at)[axis];
    }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
    // NOLINTEND(readability-identifier-naming)
};

struct VoterIndex::Tree {
    using Distance = nanoflann::L2_Simple_Adaptor<double, VoterCloud>;

    Tree(std::span<const Voter> voters, const VoterMetric& metric)
        : cloud{voters, {std::sqrt(metric.weights.x), std::sqrt(metric.weights.y)}},
          slack(8 * dot(metric.rounding, cloud.scale)),
          index(2, cloud) {}

    VoterCloud cloud;
    double slack; ///< more than the ballot allows between equal distances
    nanoflann::KDTreeSingleIndexAdaptor<Distance, VoterCloud, 2, std::uint32_t> index;
};

VoterIndex::VoterIndex(std::span<const Voter> voters, const VoterMetric& metric)
    : tree_(std::make_unique<const Tree>(voters, metric)) {}

VoterIndex::~VoterIndex() = default;

std::vector<Voter> VoterIndex::around(Point query, std::size_t k) const {
    // nanoflann keeps its results by insertion, so past this many a pass over all the voters is quicker.
    constexpr std::size_t mostResults = 4096;
    const std::span<const Voter> voters = tree_->cloud.voters;
    const std::array<double, 2> place = tree_->cloud.placeOf(query);
    for (std::size_t wanted = k + 1; wanted < std::min(voters.size(), mostResults); wanted *= 2) {
        std::vector<std::uint32_t> indices(wanted);
        std::vector<double> squares(wanted);
        if (tree_->index.knnSearch(place.data(), wanted, indices.data(), squares.data()) == wanted &&
            std::sqrt(squares.back()) > std::sqrt(squares[k - 1]) * (1 + 16 * epsilon) + tree_->slack) {
            std::vector<Voter> found(wanted);
            std::ranges::transform(indices, found.begin(), [voters](std::uint32_t i) { return voters[i]; });
            return found;
        }
    }
    return {voters.begin(), voters.end()};
}

} // namespace separatrix
