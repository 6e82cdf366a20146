#pragma once

#include <separatrix/classifier.h>

#include <array>

namespace separatrix {

/// How a classifier does on labelled points. Methods are ranked by missed().
struct Score {
    /// The confusion matrix: a row for class +1 and one for −1, and in each the verdicts +1, tie and −1.
    std::array<std::array<std::size_t, 3>, 2> confusion{};
    std::vector<Point> wrong; ///< where the errors are

    /// How many points of that class got that verdict.
    std::size_t countOf(Label label, Verdict verdict) const;
    std::size_t errors() const { return wrong.size(); }
    std::size_t ties() const;
    std::size_t missed() const { return errors() + ties(); }
    std::size_t count() const;
    friend bool operator==(const Score&, const Score&) = default;
};

/// Absent where Classifier::classifyWithinBudget() is.
Outcome<Score> scoreOf(const Classifier& classifier, std::span<const LabelledPoint> points,
                       const std::stop_token& stop = {});

} // namespace separatrix
