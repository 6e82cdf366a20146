#pragma once

#include <separatrix/geometry.h>

#include <algorithm>
#include <limits>

namespace separatrix::app {

/// Keeps what the mouse and the keys make of coordinates as short as a person would type them. It is quick
/// enough for a million points at each event.
class Decimals {
public:
    /// Keeps digits down to the size of `unit` along each axis.
    explicit Decimals(Point unit) : perUnit_{powerOfTenFor(unit.x), powerOfTenFor(unit.y)} {}

    Point rounded(Point p) const { return {rounded(p.x, perUnit_.x), rounded(p.y, perUnit_.y)}; }
    /// `p + by`, less the stray last digits that adding two such decimals leaves.
    Point sum(Point p, Point by) const { return {sum(p.x, by.x, perUnit_.x), sum(p.y, by.y, perUnit_.y)}; }

private:
    // Never below 1, since 0.1 and its powers are not exact.
    static double powerOfTenFor(double unit) {
        return std::pow(10.0, std::max(0.0, std::ceil(-std::log10(unit))));
    }
    static double rounded(double value, double perUnit) { return std::rint(value * perUnit) / perUnit + 0.0; }
    static double sum(double value, double offset, double perUnit) {
        const double exact = value + offset;
        const double tidy = rounded(exact, perUnit);
        const double noise =
            2 * std::numeric_limits<double>::epsilon() * (std::abs(value) + std::abs(offset));
        return offset == 0 ? value : std::abs(tidy - exact) <= noise ? tidy : exact;
    }

    Point perUnit_;
};

} // namespace separatrix::app
