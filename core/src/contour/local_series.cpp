#include "contour/local_series.h"

#include <hwy/base.h>

namespace separatrix {
namespace {

template <std::size_t Degree>
using Fixed = std::integral_constant<std::size_t, Degree>;

/// Calls `work` with the degree as a constant. Its loops then unroll, and have no ends to mispredict.
template <std::size_t Degree = 0, class Work>
auto atFixedDegree(std::size_t degree, const Work& work) {
    if constexpr (Degree < LocalSeries::maxDegree)
        if (degree > Degree)
            return atFixedDegree<Degree + 1>(degree, work);
    return work(Fixed<Degree>());
}

} // namespace

double LocalSeries::sizeOfDegree(std::size_t total) const {
    double sum = 0;
    for (std::size_t i = 0; i <= total; ++i)
        sum += std::abs(terms[i][total - i]);
    return sum;
}

double LocalSeries::bend() const {
    return atFixedDegree(degree, [this]<std::size_t Degree>(Fixed<Degree>) {
        // A sum for each row, so that no addition waits for all the others.
        double sum = error;
        HWY_UNROLL(10)
        for (std::size_t i = 0; i <= Degree; ++i) {
            double row = 0;
            HWY_UNROLL(10)
            for (std::size_t j = 0; j <= Degree; ++j)
                if (i + j >= 2 && i + j <= Degree)
                    row += std::abs(terms[i][j]);
            sum += row;
        }
        return sum;
    });
}

double LocalSeries::atCorner(std::size_t corner) const {
    const Point at{corner == 1 || corner == 2 ? 1.0 : -1.0, corner >= 2 ? 1.0 : -1.0};
    double sum = 0;
    for (std::size_t i = degree + 1; i-- > 0;) {
        double row = 0;
        for (std::size_t j = degree - i + 1; j-- > 0;)
            row = row * at.y + terms[i][j];
        sum = sum * at.x + row;
    }
    return sum;
}

// Taylor's shift, by Horner's rule.
void LocalSeries::narrow(bool alongY, double middle, double half) {
    const auto shift = [=]<std::size_t Degree>(Fixed<Degree>, const auto& term) {
        HWY_UNROLL(10)
        for (std::size_t j = 0; j <= Degree; ++j) {
            std::array<double, maxDegree + 1> row{};
            HWY_UNROLL(10)
            for (std::size_t i = 0; i < Degree + 1 - j; ++i)
                row[i] = term(i, j);
            double power = 1;
            HWY_UNROLL(10)
            for (std::size_t done = 0; done < Degree + 1 - j; ++done, power *= half) {
                HWY_UNROLL(10)
                for (std::size_t i = Degree - j; i > done; --i)
                    row[i - 1] += middle * row[i];
                term(done, j) = row[done] * power;
            }
        }
    };
    atFixedDegree(degree, [&](auto fixed) {
        if (alongY)
            shift(fixed, [this](std::size_t i, std::size_t j) -> double& { return terms[j][i]; });
        else
            shift(fixed, [this](std::size_t i, std::size_t j) -> double& { return terms[i][j]; });
    });
}

void LocalSeries::trim(double negligible) {
    for (; degree > 2; --degree) {
        const double size = sizeOfDegree(degree);
        if (size > negligible)
            return;
        error += size;
    }
}

} // namespace separatrix
