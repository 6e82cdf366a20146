#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// The kernels may read this many finite numbers past the end of an array, or write them: one vector of the
/// widest kind.
inline constexpr std::size_t sitePadding = 8;

/// Points, as an array for each coordinate.
struct Positions {
    const double* xs = nullptr;
    const double* ys = nullptr;
    std::size_t size = 0;

    Point at(std::size_t index) const { return {xs[index], ys[index]}; }
};

/// Points with a weight each.
struct Sites : Positions {
    const double* weights = nullptr;

    Sites slice(std::size_t begin, std::size_t end) const {
        return {{xs + begin, ys + begin, end - begin}, weights + begin};
    }
};

/// Where a kernel writes sites.
struct SiteArrays {
    double* xs = nullptr;
    double* ys = nullptr;
    double* weights = nullptr;
};

} // namespace separatrix
