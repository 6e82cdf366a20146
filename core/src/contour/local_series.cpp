#include "contour/local_series.h"

namespace separatrix {

double LocalSeries::sizeOfDegree(std::size_t total) const {
    double sum = 0;
    for (std::size_t i = 0; i <= total; ++i)
        sum += std::abs(terms[i][total - i]);
    return sum;
}

double LocalSeries::bend() const {
    double sum = error;
    for (std::size_t total = 2; total <= degree; ++total)
        sum += sizeOfDegree(total);
    return sum;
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
    const auto shift = [&](const auto& term) {
        double power = 1;
        for (std::size_t done = 0; done <= degree; ++done, power *= half) {
            for (std::size_t i = degree; i-- > done;)
                for (std::size_t j = 0; i + j < degree; ++j)
                    term(i, j) += middle * term(i + 1, j);
            for (std::size_t j = 0; done + j <= degree; ++j)
                term(done, j) *= power;
        }
    };
    if (alongY)
        shift([this](std::size_t i, std::size_t j) -> double& { return terms[j][i]; });
    else
        shift([this](std::size_t i, std::size_t j) -> double& { return terms[i][j]; });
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
