#pragma once

#include <separatrix/study.h>

namespace separatrix {

inline constexpr std::size_t crossValidationFolds = 5;

struct CrossValidation {
    std::size_t errors = 0;
    std::size_t tested = 0; ///< the held-out points of the folds in which the method exists
    std::size_t ties = 0;
    /// Why some points were not tested, if any were not. The counts are then no fair estimate.
    std::optional<Absence> shortfall;
};

/// Stratified cross-validation with the study's frame, search, parameters and metric. The same seed gives the
/// same folds on every platform. Absent where the method does not exist for the whole data, or with
/// TooFewPoints.
Outcome<CrossValidation> crossValidate(Study& study, Method method, std::uint64_t seed,
                                       const std::stop_token& stop = {});

} // namespace separatrix
