#pragma once

#include "simd/sites.h"

#include <separatrix/huge_pages.h>

#include <memory>
#include <vector>

namespace separatrix {

/// Room for the lists of sites along one path of a depth-first search. Asking the heap for each list would
/// cost more than filling it.
class SiteStack {
public:
    struct Mark {
        std::size_t block = 0;
        std::size_t used = 0;
    };

    /// No list is longer than `mostSites`. One block usually holds them all.
    explicit SiteStack(std::size_t mostSites) : blockSize_((mostSites + 8 * sitePadding) * 3 * 12) {}

    /// Room for that many sites and their padding.
    SiteArrays push(std::size_t sites) {
        const std::size_t stride = sites + sitePadding;
        if (top_.used + 3 * stride > blockSize_)
            top_ = {top_.block + 1, 0};
        if (top_.block == blocks_.size()) {
            blocks_.push_back(std::make_unique_for_overwrite<double[]>(blockSize_));
            preferHugePages(blocks_.back().get(), blockSize_ * sizeof(double));
        }
        double* const start = blocks_[top_.block].get() + top_.used;
        top_.used += 3 * stride;
        return {start, start + stride, start + 2 * stride};
    }
    Mark mark() const { return top_; }
    /// Frees what was pushed since `mark`.
    void popTo(Mark mark) { top_ = mark; }

private:
    std::size_t blockSize_;
    std::vector<std::unique_ptr<double[]>> blocks_;
    Mark top_;
};

} // namespace separatrix
