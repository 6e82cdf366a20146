#pragma once

#include <separatrix/classifier.h>

namespace separatrix {

/// A straight piece of the border between two verdicts.
struct Border {
    Segment segment;
    Verdict left = Verdict::Tie;
    Verdict right = Verdict::Tie;
};

/// Joins all the borders that `classifier` has inside `rect`, given in any order and direction. Ends that
/// are more than `tolerance` from any other make the result incomplete. Curves are simplified to `detail`.
Boundary joinBorders(std::vector<Border> borders, const Classifier& classifier, const Rect& rect,
                     Point tolerance, Point detail, const std::stop_token& stop);

} // namespace separatrix
