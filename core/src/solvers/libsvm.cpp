// LIBSVM cannot be interrupted, and an exception thrown through it would leak its arrays. So a fit that may
// be stopped runs on a thread of its own, which the caller can walk away from. To end that thread early, the
// progress callback turns its private copy of the points into NaN: the next kernel column then spoils the
// gradient, no pair is left to improve, and LIBSVM returns in the ordinary way.

#include "solvers/libsvm.h"

#include "geometry/dataset_details.h"
#include "support/parallel.h"

#include <svm.h>

#include <condition_variable>
#include <future>
#include <numeric>
#include <thread>

namespace separatrix {
namespace {

/// One axis of the points, scaled. LIBSVM takes d² as a² + b² − 2ab, which cancels where the points span
/// very many kernel widths, so gaps across which the kernel is nothing are narrowed.
std::vector<double> packedAxis(std::span<const LabelledPoint> points, double Point::*axis, double scale) {
    constexpr double widestGap = 7; // e^−49
    std::vector<std::size_t> order(points.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t i) { return points[i].at.*axis; });
    std::vector<double> packed(points.size());
    for (std::size_t i = 1; i < order.size(); ++i) {
        const double gap = (points[order[i]].at.*axis - points[order[i - 1]].at.*axis) * scale;
        packed[order[i]] = packed[order[i - 1]] + std::min(gap, widestGap);
    }
    const double middle = packed[order.back()] / 2;
    for (double& value : packed)
        value -= middle;
    return packed;
}

class SvmJob {
public:
    SvmJob(std::span<const LabelledPoint> points, Point scale, double c, std::stop_token stop)
        : c_(c), stop_(std::move(stop)) {
        const std::vector<double> xs = packedAxis(points, &Point::x, scale.x);
        const std::vector<double> ys = packedAxis(points, &Point::y, scale.y);
        for (std::size_t i = 0; i < points.size(); ++i) {
            rows_.push_back({{{1, xs[i]}, {2, ys[i]}, {-1, 0}}});
            labels_.push_back(signOf(points[i].label));
        }
    }

    DualSolution operator()() {
        static std::once_flag silenced;
        std::call_once(silenced, svm_set_print_string_function, &onProgress);
        std::vector<svm_node*> rows(rows_.size());
        std::ranges::transform(rows_, rows.begin(), [](auto& row) { return row.data(); });
        const svm_problem problem{static_cast<int>(rows.size()), labels_.data(), rows.data()};
        // The tolerance and the cache's megabytes are scikit-learn's defaults.
        svm_parameter parameters{};
        parameters.svm_type = C_SVC;
        parameters.kernel_type = RBF;
        parameters.gamma = 1;
        parameters.cache_size = 200;
        parameters.eps = 1e-3;
        parameters.C = c_;
        parameters.shrinking = 1;

        DualSolution solution{std::vector<double>(rows.size())};
        running() = this;
        svm_model* model = svm_train(&problem, &parameters);
        running() = nullptr;
        for (int i = 0; i < model->l; ++i)
            solution.weights[static_cast<std::size_t>(model->sv_indices[i] - 1)] = model->sv_coef[0][i];
        solution.intercept = -model->rho[0];
        svm_free_and_destroy_model(&model);
        return solution;
    }

private:
    static SvmJob*& running() {
        thread_local SvmJob* job = nullptr;
        return job;
    }

    static void onProgress(const char* /*text*/) {
        if (SvmJob* job = running(); job && job->stop_.stop_requested())
            for (auto& row : job->rows_)
                row[0].value = std::numeric_limits<double>::quiet_NaN();
    }

    std::vector<std::array<svm_node, 3>> rows_;
    std::vector<double> labels_;
    double c_;
    std::stop_token stop_;
};

/// What the caller and the solver's thread share.
struct SvmHandOver {
    std::mutex mutex;
    std::condition_variable_any changed;
    bool done = false;
};

} // namespace

DualSolution solveKernelDual(std::span<const LabelledPoint> points, Point scale, double c,
                             const std::stop_token& stop) {
    throwIfStopped(stop);
    SvmJob job(points, scale, c, stop);
    if (!stop.stop_possible())
        return job();
    std::packaged_task<DualSolution()> task(std::move(job));
    std::future<DualSolution> solution = task.get_future();
    const auto shared = std::make_shared<SvmHandOver>();
    std::thread([shared, task = std::move(task)]() mutable {
        task();
        const std::scoped_lock lock(shared->mutex);
        shared->done = true;
        shared->changed.notify_one();
    }).detach();
    std::unique_lock lock(shared->mutex);
    shared->changed.wait(lock, stop, [&shared] { return shared->done; });
    throwIfStopped(stop);
    return solution.get();
}

} // namespace separatrix
