#pragma once

#include <separatrix/study.h>

namespace separatrix {

inline constexpr std::size_t crossValidationFolds = 5;

struct CrossValidation {
    std::size_t errors = 0;
    std::size_t tested = 0; ///< the held-out points of the folds in which the method exists
};

/// Stratified cross-validation with the study's frame, search and metric. The same seed gives the same folds
/// on every platform. A tie is no error. Absent where the method does not exist for the whole data, or with
/// TooFewPoints.
Outcome<CrossValidation> crossValidate(Study& study, Method method, std::uint64_t seed,
                                       const std::stop_token& stop = {});

} // namespace separatrix
