#pragma once

namespace separatrix {

/// The values start + i·step. Where both are short decimals, so is each value: 1.9, not 1.9000000000000001.
class Progression {
public:
    Progression(double start, double step);

    /// `index` is a whole number.
    double operator[](double index) const { return (start_ + index * step_) / divisor_; }

private:
    double start_;
    double step_;
    double divisor_ = 1;
};

} // namespace separatrix
