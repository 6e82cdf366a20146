#pragma once

#include "simd/sites.h"

#include <separatrix/huge_pages.h>

#include <memory>

namespace separatrix {

/// Owns the arrays of some Sites, with their padding. Moving it leaves the arrays where they are.
class SiteStore {
public:
    SiteStore() = default;
    /// The sites are left for the caller to write.
    explicit SiteStore(std::size_t size)
        : stride_(size + sitePadding), numbers_(std::make_unique_for_overwrite<double[]>(3 * stride_)) {
        preferHugePages(numbers_.get(), 3 * stride_ * sizeof(double));
        truncate(size);
    }
    explicit SiteStore(const Sites& sites) : SiteStore(sites.size) {
        for (std::size_t index = 0; index < sites.size; ++index)
            set(index, sites.at(index), sites.weights[index]);
    }

    void set(std::size_t index, Point at, double weight) {
        const SiteArrays to = arrays();
        to.xs[index] = at.x;
        to.ys[index] = at.y;
        to.weights[index] = weight;
    }
    /// Keeps the first `size` sites.
    void truncate(std::size_t size) {
        size_ = size;
        for (std::size_t index = size; index < size + sitePadding; ++index)
            set(index, {}, 0);
    }

    SiteArrays arrays() { return {array(0), array(1), array(2)}; }
    Sites sites() const { return {{array(0), array(1), size_}, array(2)}; }

private:
    double* array(std::size_t which) const { return numbers_.get() + which * stride_; }

    std::size_t size_ = 0;
    std::size_t stride_ = 0;
    std::unique_ptr<double[]> numbers_;
};

} // namespace separatrix
