#pragma once

#include "distance/kernels.h"

#include <memory>

namespace separatrix {

/// Owns the arrays of some Sites, with their padding. Moving it leaves the arrays where they are.
class SiteStore {
public:
    SiteStore() = default;
    /// The coordinates, and the padding after them, are left for the caller to write.
    explicit SiteStore(std::size_t size)
        : size_(size), numbers_(std::make_unique_for_overwrite<double[]>(2 * (size + sitePadding))) {}

    double* xs() const { return numbers_.get(); }
    double* ys() const { return numbers_.get() + size_ + sitePadding; }
    Sites sites() const { return {xs(), ys(), size_}; }

private:
    std::size_t size_ = 0;
    std::unique_ptr<double[]> numbers_;
};

} // namespace separatrix
