#include "lines/error_counts.h"
#include "lines/search_steps.h"
#include "support/parallel.h"

#include <numeric>

namespace separatrix {
namespace {

/// Small enough that the line is seen to move, against starting weights of length 1.
constexpr double learningRate = 0.05;

/// A stride that visits every point once and mixes a file that lists one class after the other.
std::size_t mixingStride(std::size_t count) {
    auto stride = static_cast<std::size_t>(static_cast<double>(count) / std::numbers::phi) + 1;
    while (std::gcd(stride, count) != 1)
        ++stride;
    return stride % count;
}

} // namespace

// Rosenblatt's rule on standardised coordinates; on raw ones it would need thousands of corrections.
std::vector<Line> perceptronLines(const Dataset::Details& data, const std::stop_token& stop) {
    const Point mean = data.overallMean();
    // It starts along the line through both centroids, which is as poor a guess as any.
    Point weights =
        data.noCentroidStep() ? Point{0, 1} : leftOf(unit(divided(data.centroidStep(), data.deviations)));
    double bias = 0;
    const std::size_t count = data.points.size();
    const std::size_t stride = mixingStride(count);
    std::size_t next = 0;
    std::vector<Line> lines;
    while (true) {
        throwIfStopped(stop);
        const Point normal = divided(weights, data.deviations);
        lines.push_back(data.lineWithValue(normal, bias - dot(normal, mean)));
        if (lines.size() > maxPerceptronUpdates)
            return lines;
        const DecisionFunction decision(data, lines.back());
        const LabelledPoint* mistake = nullptr;
        for (std::size_t tried = 0; tried < count && mistake == nullptr; ++tried) {
            if (decision.marginSign(data.points[next]) != Verdict::Positive)
                mistake = &data.points[next];
            next += next + stride < count ? stride : stride - count;
        }
        if (mistake == nullptr)
            return lines;
        const double push = learningRate * signOf(mistake->label);
        weights = weights + divided(mistake->at - data.centre - mean, data.deviations) * push;
        bias += push;
        // Weights of zero are no line at all.
        if (weights == Point{})
            weights = {learningRate, 0};
    }
}

std::vector<SearchStep> perceptronSteps(const Dataset::Details& data, const std::stop_token& stop) {
    const std::vector<Line> lines = perceptronLines(data, stop);
    const std::vector<ErrorCounts> counts = countErrors(data, lines, stop);
    std::vector<SearchStep> steps;
    steps.reserve(lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i)
        steps.push_back(stepOf(data, lines[i], static_cast<double>(i), counts[i]));
    return steps;
}

} // namespace separatrix
