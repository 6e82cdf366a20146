#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// The function height − slope·w.
struct CuttingPlane {
    double height = 0;
    Point slope;
};

/// Minimises ½‖w‖² + c·max(0, planes at w) as planes are added.
class CuttingPlanes {
public:
    /// `rounding` is how far each coordinate of a slope may be off.
    CuttingPlanes(double c, Point rounding) : c_(c), rounding_(rounding) {}

    Point minimum() const { return minimum_; }
    /// The one to three planes that meet at the minimum.
    const std::vector<CuttingPlane>& basis() const { return basis_; }
    /// False, with nothing changed, if `plane` is no higher at the minimum than the others.
    bool add(const CuttingPlane& plane);

private:
    /// How far `plane` is above `other` at `w`, beyond rounding.
    double excess(const CuttingPlane& plane, const CuttingPlane& other, Point w) const;
    /// The minimum over these planes alone, if all of them meet there.
    std::optional<Point> minimumOn(std::span<const CuttingPlane> planes) const;
    void pivot(const CuttingPlane& entering);

    double c_;
    Point rounding_;
    std::vector<CuttingPlane> planes_{1};
    std::vector<CuttingPlane> basis_{1};
    Point minimum_;
};

} // namespace separatrix
