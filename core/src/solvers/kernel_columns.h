#pragma once

#include <separatrix/geometry.h>

#include <span>

namespace separatrix {

/// The columns of the matrix of e^(−d²) between some points, made on demand. The latest are kept.
class KernelColumns {
public:
    /// `points` are sorted by x, and d is an offset times `scale`.
    KernelColumns(std::span<const LabelledPoint> points, Point scale);

    /// The count of points, padded for the vector kernels.
    std::size_t size() const { return xs_.size(); }
    /// It lasts through the next call at least.
    const double* operator[](std::size_t point);

private:
    struct Slot {
        std::vector<double> column;
        std::size_t point = 0;
        bool used = true; ///< since the hand last passed
    };

    std::vector<double> xs_;
    std::vector<double> ys_;
    Point scale_;
    std::size_t mostSlots_;
    std::vector<Slot> slots_;
    std::vector<std::size_t> slotOf_; ///< where each point's column was last put
    std::size_t hand_ = 0;
    std::size_t latest_ = 0;
};

} // namespace separatrix
