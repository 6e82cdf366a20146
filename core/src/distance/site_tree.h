#pragma once

#include "distance/cluster.h"

namespace separatrix {

/// Sites in an order that keeps neighbours together, and the nested clusters that they form.
class SiteTree {
public:
    explicit SiteTree(const Sites& sites);

    const Cluster& root() const { return root_; }

private:
    /// Copies `sites` to the store from `begin` on, cell by cell, and makes one cluster of them.
    Cluster grow(const Sites& sites, std::size_t begin);
    /// One cluster of the cells that lie between these places in the store.
    Cluster join(std::span<const std::uint32_t> edges);

    SiteStore store_;
    std::size_t leafSize_;
    Cluster root_;
};

} // namespace separatrix
