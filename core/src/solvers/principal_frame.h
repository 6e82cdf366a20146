#pragma once

#include "geometry/dataset_details.h"
#include "solvers/exponential_sums.h"

namespace separatrix {

/// The points in the set's metric, about their mean and along their principal axes. Turning leaves ‖w‖ as it
/// is, and lets a thin cloud keep the digits of its width.
class PrincipalFrame {
public:
    /// `data` has both classes, and outlives the frame.
    explicit PrincipalFrame(const Dataset::Details& data);

    /// In the set's order, with the labels as weights.
    WeightedColumns points() const { return {along_, across_, labels_}; }
    /// The largest absolute coordinate on each axis.
    Point reach() const { return reach_; }
    Line inDataUnits(const Line& line) const;

private:
    const Dataset::Details& data_;
    Point axis_;
    Point reach_;
    std::vector<double> along_;
    std::vector<double> across_;
    std::vector<double> labels_;
};

} // namespace separatrix
