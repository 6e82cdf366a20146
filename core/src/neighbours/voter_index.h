#pragma once

#include "neighbours/voters.h"

#include <memory>

namespace separatrix {

/// A k-d tree of voters, for queries that come one at a time.
class VoterIndex {
public:
    /// `voters` must outlive the index.
    VoterIndex(std::span<const Voter> voters, const VoterMetric& metric);
    ~VoterIndex();

    /// Every voter that may be as near to `query` as the k-th nearest point.
    std::vector<Voter> around(Point query, std::size_t k) const;

private:
    struct Tree;
    std::unique_ptr<const Tree> tree_;
};

} // namespace separatrix
