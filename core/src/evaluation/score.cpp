#include "geometry/dataset_details.h"

#include <separatrix/score.h>

#include <numeric>

namespace separatrix {
namespace {

std::size_t rowOf(Label label) {
    return label == Label::Positive ? 0 : 1;
}

std::size_t columnOf(Verdict verdict) {
    return static_cast<std::size_t>(1 - static_cast<int>(verdict));
}

} // namespace

std::size_t Score::countOf(Label label, Verdict verdict) const {
    return confusion[rowOf(label)][columnOf(verdict)];
}

std::size_t Score::ties() const {
    return countOf(Label::Positive, Verdict::Tie) + countOf(Label::Negative, Verdict::Tie);
}

std::size_t Score::count() const {
    return std::reduce(confusion[0].begin(), confusion[0].end()) +
           std::reduce(confusion[1].begin(), confusion[1].end());
}

Outcome<Score> scoreOf(const Classifier& classifier, std::span<const LabelledPoint> points,
                       const std::stop_token& stop) {
    std::vector<Point> queries(points.size());
    std::ranges::transform(points, queries.begin(), &LabelledPoint::at);
    const auto answers = classifier.classifyWithinBudget(queries, stop);
    if (!answers)
        return answers.why();
    const std::vector<Verdict>& verdicts = *answers;
    Score score;
    // The wrong ones close ranks in place, with no branch on an answer that cannot be predicted.
    std::size_t errors = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        ++score.confusion[rowOf(points[i].label)][columnOf(verdicts[i])];
        queries[errors] = queries[i];
        errors += verdicts[i] == verdictFor(opposite(points[i].label)) ? 1 : 0;
    }
    score.wrong.assign(queries.begin(), queries.begin() + static_cast<std::ptrdiff_t>(errors));
    return score;
}

} // namespace separatrix
