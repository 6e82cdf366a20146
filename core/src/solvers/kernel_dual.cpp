// The dual problem: maximise Σ label·weight − ½ Σ Σ weight·weight·kernel, where the weights add up to 0 and
// each lies between 0 and c times its label.
//
// Sequential minimal optimisation moves two weights at a time: the one with the steepest gradient, and the
// partner that gains most with it. That is quick for a small c or a narrow kernel. Otherwise the matrix is
// nearly singular and pairs only creep along its valleys, so every so often Newton's method moves all the
// free weights together, as an active-set method would. Among thousands of points both kinds of step are
// dear, so they are taken within a working set of those that matter most just now.

#include "solvers/kernel_dual.h"

#include "geometry/dataset_details.h"
#include "solvers/kernel_columns.h"
#include "solvers/smo_kernels.h"
#include "support/parallel.h"

#include <Eigen/Cholesky>

namespace separatrix {
namespace {

/// Added to the matrix's diagonal, so that equal points and flat valleys give long steps and not infinite
/// ones.
constexpr double ridge = 1e-11;

/// Measured: smaller working sets need more rounds, and larger ones leave Newton's method too much to do.
constexpr std::size_t workingSetSize = 600;
constexpr std::size_t fewPointsToSplit = 2500;

class DualSolver {
public:
    DualSolver(std::span<const LabelledPoint> points, Point scale, double c)
        : points_(points),
          scale_(scale),
          c_(c),
          columns_(points, scale),
          weights_(points.size()),
          gradient_(columns_.size()),
          riseBar_(columns_.size(), -infinity),
          fallBar_(columns_.size(), infinity) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            gradient_[i] = signOf(points[i].label);
            setWeight(i, 0);
        }
    }

    void solve(double tolerance, const std::stop_token& stop) {
        // With a small c pairs go straight to their bounds, and working sets would only be a detour.
        const std::size_t rounds = points_.size() > fewPointsToSplit && c_ > 4 ? points_.size() / 10 : 0;
        for (std::size_t round = 0; round < rounds; ++round) {
            const Violation violation = worstViolation();
            const double gap = violation.highest - violation.lowest;
            if (gap <= tolerance)
                return;
            solvePart(workingSet(), std::max(tolerance / 2, gap / 10), stop);
        }
        solveWhole(tolerance, stop);
    }

    /// Multiplies c by a power of two. Where most weights are at that bound they will stay there, so all
    /// grow.
    void raiseBound(double factor, const std::stop_token& stop) {
        const auto bound =
            std::ranges::count_if(weights_, [this](double weight) { return std::abs(weight) == c_; });
        const bool growing = std::cmp_greater(bound, freeCount_);
        c_ *= factor;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            setWeight(i, weights_[i] * (growing ? factor : 1));
            if (growing)
                gradient_[i] = signOf(points_[i].label) - sumAt(i) * factor;
        }
        if (growing && pairsWorthNewton() < std::min(points_.size(), fewPointsToSplit))
            moveFreeWeights(stop);
    }

    /// The intercept puts the free points on their margins. With none, it is midway in the range left to it.
    DualSolution solution() && {
        const Violation violation = worstViolation();
        DualSolution solution{.intercept = freeCount_ == 0 ? (violation.highest + violation.lowest) / 2 : 0};
        for (std::size_t i = 0; i < points_.size(); ++i) {
            solution.sums.push_back(sumAt(i));
            solution.intercept += isFree(i) ? gradient_[i] : 0;
        }
        solution.intercept /= static_cast<double>(std::max<std::size_t>(freeCount_, 1));
        solution.weights = std::move(weights_);
        return solution;
    }

private:
    double sumAt(std::size_t i) const { return signOf(points_[i].label) - gradient_[i]; }
    Extent boundsOf(std::size_t i) const {
        return points_[i].label == Label::Positive ? Extent{0, c_} : Extent{-c_, 0};
    }
    bool isFree(std::size_t i) const { return riseBar_[i] == 0 && fallBar_[i] == 0; }
    DualState state() { return {gradient_, riseBar_, fallBar_}; }
    Violation worstViolation() { return moveGradient(state(), 0, gradient_.data(), gradient_.data()); }

    /// What rounding leaves of the way to a bound counts as none.
    void setWeight(std::size_t i, double weight) {
        const auto [low, high] = boundsOf(i);
        const double rounding = 4 * epsilon * std::abs(weights_[i]);
        weights_[i] = weight <= low + rounding ? low : weight >= high - rounding ? high : weight;
        freeCount_ -= isFree(i) ? 1 : 0;
        riseBar_[i] = weights_[i] < high ? 0 : -infinity;
        fallBar_[i] = weights_[i] > low ? 0 : infinity;
        freeCount_ += isFree(i) ? 1 : 0;
    }

    void solveWhole(double tolerance, const std::stop_token& stop) {
        // Only rounding could need so many, with a c near its limit.
        const std::size_t mostSteps = 100'000 + 200 * points_.size();
        Violation violation = worstViolation();
        for (std::size_t step = 0, sinceNewton = 0;
             violation.highest - violation.lowest > tolerance && step < mostSteps; ++step) {
            throwIfStopped(stop);
            violation = movePair(violation);
            if (++sinceNewton > pairsWorthNewton()) {
                moveFreeWeights(stop);
                violation = worstViolation();
                sinceNewton = 0;
            }
        }
    }

    /// In order: those that most want to rise and to fall, in equal shares among the free and the bound.
    std::vector<std::size_t> workingSet() const {
        std::vector<std::size_t> chosen;
        for (const bool free : {true, false}) {
            for (const bool rising : {true, false}) {
                std::vector<std::pair<double, std::size_t>> ranked;
                for (std::size_t i = 0; i < points_.size(); ++i)
                    if (isFree(i) == free && (rising ? riseBar_[i] : fallBar_[i]) == 0)
                        ranked.emplace_back(rising ? -gradient_[i] : gradient_[i], i);
                const auto last =
                    ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), workingSetSize / 4);
                std::ranges::nth_element(ranked, last);
                std::transform(ranked.begin(), last, std::back_inserter(chosen),
                               [](auto each) { return each.second; });
            }
        }
        std::ranges::sort(chosen);
        chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
        return chosen;
    }

    /// Moves the weights of `members` while the others stay.
    void solvePart(const std::vector<std::size_t>& members, double tolerance, const std::stop_token& stop) {
        std::vector<LabelledPoint> points(members.size());
        std::ranges::transform(members, points.begin(), [this](std::size_t i) { return points_[i]; });
        DualSolver part(points, scale_, c_);
        for (std::size_t j = 0; j < members.size(); ++j) {
            part.setWeight(j, weights_[members[j]]);
            part.gradient_[j] = gradient_[members[j]];
        }
        part.solveWhole(tolerance, stop);
        for (std::size_t j = 0; j < members.size(); ++j) {
            const double change = part.weights_[j] - weights_[members[j]];
            setWeight(members[j], part.weights_[j]);
            if (change != 0)
                updateGradient(members[j], change);
        }
    }

    void updateGradient(std::size_t point, double change) {
        const auto size = static_cast<Eigen::Index>(gradient_.size());
        Eigen::VectorXd::Map(gradient_.data(), size) -= change * Eigen::VectorXd::Map(columns_[point], size);
    }

    Violation movePair(const Violation& violation) {
        const std::size_t up = violation.steepest;
        const double* const rising = columns_[up];
        const std::size_t down = bestPartner(state(), violation.highest, rising, ridge);
        const double step =
            std::min({(gradient_[up] - gradient_[down]) / (2 * std::max(1 - rising[down], ridge)),
                      boundsOf(up).high - weights_[up], weights_[down] - boundsOf(down).low});
        setWeight(up, weights_[up] + step);
        setWeight(down, weights_[down] - step);
        return moveGradient(state(), step, rising, columns_[down]);
    }

    /// How many pairs cost as much as moving the free weights would: a pass for each, and the factors. The
    /// numbers are measured ratios of times.
    std::size_t pairsWorthNewton() const {
        return 5 + freeCount_ / 2 + freeCount_ * freeCount_ * freeCount_ / (8 * columns_.size() + 2000);
    }

    /// To their optimum while the others stay. One that meets its bound on the way stays there.
    void moveFreeWeights(const std::stop_token& stop) {
        std::vector<std::size_t> free;
        for (std::size_t i = 0; i < points_.size(); ++i)
            if (isFree(i))
                free.push_back(i);
        if (free.size() < 3)
            return;
        const auto count = static_cast<Eigen::Index>(free.size());
        Eigen::MatrixXd kernel(count, count);
        Eigen::VectorXd slopes(count);
        Eigen::VectorXd before(count);
        for (Eigen::Index j = 0; j < count; ++j) {
            const double* const column = columns_[free[j]];
            for (Eigen::Index i = 0; i < count; ++i)
                kernel(i, j) = column[free[i]];
            kernel(j, j) += ridge;
            slopes[j] = gradient_[free[j]];
            before[j] = weights_[free[j]];
        }
        Eigen::LLT<Eigen::MatrixXd> factors(kernel);
        if (factors.info() != Eigen::Success)
            return;

        Eigen::VectorXd loose = Eigen::VectorXd::Ones(count);
        while (loose.sum() > 1) {
            throwIfStopped(stop);
            // Less the multiple of `spread` that keeps the sum of the weights.
            slopes = (slopes.array() - slopes.dot(loose) / loose.sum()) * loose.array();
            const Eigen::VectorXd spread = factors.solve(loose).cwiseProduct(loose);
            Eigen::VectorXd way = factors.solve(slopes).cwiseProduct(loose);
            way -= spread * (way.sum() / spread.sum());
            way -= loose * (way.sum() / loose.sum());
            double share = 1;
            std::optional<Eigen::Index> blocking;
            for (Eigen::Index i = 0; i < count; ++i) {
                const Extent bounds = boundsOf(free[i]);
                const double room = (way[i] > 0 ? bounds.high : bounds.low) - weights_[free[i]];
                if (std::abs(room) < share * std::abs(way[i])) {
                    share = room / way[i];
                    blocking = i;
                }
            }
            for (Eigen::Index i = 0; i < count; ++i)
                setWeight(free[i], weights_[free[i]] + (i == blocking ? 2 : 1) * share * way[i]);
            if (!blocking)
                break;
            // What is left of the slopes is, but for a constant, in proportion to what is left of the way.
            slopes *= 1 - share;
            loose[*blocking] = 0;
            // A huge diagonal entry pins a weight, and costs far less than factoring again.
            factors.rankUpdate(Eigen::VectorXd::Unit(count, *blocking), 1e30);
        }
        for (Eigen::Index j = 0; j < count; ++j)
            updateGradient(free[j], weights_[free[j]] - before[j]);
    }

    std::span<const LabelledPoint> points_;
    Point scale_;
    double c_;
    KernelColumns columns_;
    std::vector<double> weights_;
    std::vector<double> gradient_;
    std::vector<double> riseBar_;
    std::vector<double> fallBar_;
    std::size_t freeCount_ = 0;
};

} // namespace

DualSolution solveKernelDual(std::span<const LabelledPoint> points, Point scale, double c,
                             const std::stop_token& stop) {
    // A rough answer for a smaller c has most weights on the right bound already.
    constexpr double growth = 4;
    constexpr double roughTolerance = 0.2;
    const int stages = std::max(0, std::ilogb(c) / std::ilogb(growth));
    DualSolver solver(points, scale, c / std::pow(growth, stages));
    for (int stage = 0; stage < stages; ++stage) {
        solver.solve(roughTolerance, stop);
        solver.raiseBound(growth, stop);
    }
    solver.solve(dualTolerance, stop);
    return std::move(solver).solution();
}

} // namespace separatrix
