#pragma once

namespace separatrix {

/// A sum whose error does not grow with the number of terms (Knuth's two-sum).
class CompensatedSum {
public:
    void add(double term) {
        const double next = sum_ + term;
        const double taken = next - sum_;
        lost_ += (sum_ - (next - taken)) + (term - taken);
        sum_ = next;
    }
    double value() const { return sum_ + lost_; }

private:
    double sum_ = 0;
    double lost_ = 0;
};

} // namespace separatrix
