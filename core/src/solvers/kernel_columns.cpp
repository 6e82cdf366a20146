#include "solvers/kernel_columns.h"

#include "solvers/exponential_sums.h"
#include "solvers/smo_kernels.h"

#include <algorithm>
#include <utility>

namespace separatrix {

KernelColumns::KernelColumns(std::span<const LabelledPoint> points, Point scale)
    : xs_((points.size() + smoPadding - 1) / smoPadding * smoPadding, points.back().at.x),
      ys_(xs_.size()),
      scale_(scale),
      // Most columns are needed once, so more slots would only cost fresh memory. These take at most 160 MB.
      mostSlots_(std::max<std::size_t>(200, points.size() / 20)),
      slotOf_(points.size()) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        xs_[i] = points[i].at.x;
        ys_[i] = points[i].at.y;
    }
}

const double* KernelColumns::operator[](std::size_t point) {
    std::size_t& slot = slotOf_[point];
    if (slot >= slots_.size() || slots_[slot].point != point) {
        if (slots_.size() < mostSlots_) {
            hand_ = slots_.size();
            slots_.emplace_back();
        } else {
            // The clock algorithm: the next slot that has not been used for a round.
            do
                hand_ = (hand_ + 1) % slots_.size();
            while (std::exchange(slots_[hand_].used, false) || hand_ == latest_);
        }
        slot = hand_;
        slots_[slot].point = point;
        std::vector<double>& column = slots_[slot].column;
        column.assign(size(), 0);

        const double reach = gaussianReach / scale_.x;
        const auto first =
            static_cast<std::size_t>(std::ranges::lower_bound(xs_, xs_[point] - reach) - xs_.begin());
        const auto last =
            static_cast<std::size_t>(std::ranges::upper_bound(xs_, xs_[point] + reach) - xs_.begin());
        const std::size_t begin = first / smoPadding * smoPadding;
        const std::size_t count = (last + smoPadding - 1) / smoPadding * smoPadding - begin;
        fillKernelColumn(std::span(xs_).subspan(begin), std::span(ys_).subspan(begin),
                         {xs_[point], ys_[point]}, scale_, std::span(column).subspan(begin, count));
    }
    latest_ = slot;
    slots_[slot].used = true;
    return slots_[slot].column.data();
}

} // namespace separatrix
