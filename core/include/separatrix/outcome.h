#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <memory>
#include <stdexcept>
#include <utility>

namespace separatrix {

/// Why something does not exist for the data.
enum class Absence : std::uint8_t {
    NotComputed,
    NoPoints,
    OneClass,
    NotSeparable,
    CentroidsCoincide,
    EmptyFan,         ///< no line through the centroids' midpoint separates the classes
    NoZeroErrorStep,  ///< the search stepped over the gap, or never reached it
    BadRange,         ///< a search range that is empty or longer than maxSearchSteps
    IdenticalClasses, ///< every point ties
    NoBoundary,       ///< one class wins in the whole frame
    ClosedBoundary,
    SeveralBranches,
    UnresolvedBoundary, ///< the classes so nearly coincide that the budget ran out
    NotALine,           ///< the method's boundary is a curve
    TooFewPoints,       ///< no fold of the cross-validation could be fitted, or the grid has no rows to fit
    LineMissesData,     ///< only a line that gives every point one class makes the fewest errors
    OverBudget,         ///< the classes are so alike that the fewest errors were not proven
    AllowanceTooLow,    ///< no line makes as few errors as are allowed
    NoAllowedStep,      ///< the search tried no line within the errors allowed
    SingularCovariance, ///< the points of a Gaussian lie on one line
    FewerThanK,         ///< there are fewer points than neighbours to ask
    TooManyPoints,      ///< more than the method's limit
    NoDirection,        ///< the best weights are zero, so there is no line
    NoTestPoints,
    NoParameter,
};

/// A result, or the reason why the data has none. Copies share the value.
template <class T>
class Outcome {
public:
    Outcome() = default;
    Outcome(const T& value) : value_(std::make_shared<const T>(value)) {}
    Outcome(T&& value) : value_(std::make_shared<const T>(std::move(value))) {}
    /// For a value whose class derives from T.
    template <std::derived_from<T> Derived>
    Outcome(std::shared_ptr<Derived> value) : value_(std::move(value)) {}
    Outcome(Absence reason) : reason_(reason) {}

    explicit operator bool() const { return value_ != nullptr; }
    /// False only for a default-constructed outcome.
    bool computed() const { return value_ || reason_ != Absence::NotComputed; }
    /// The reason; it has a meaning only where there is no value.
    Absence why() const { return reason_; }
    /// The value. Throws std::logic_error where there is none.
    const T& operator*() const {
        if (!value_)
            throw std::logic_error("separatrix: this result does not exist for the data");
        return *value_;
    }
    const T* operator->() const { return &**this; }
    /// What `compute` makes of the value, or else the same reason.
    template <class Result, class Compute>
    Outcome<Result> then(const Compute& compute) const {
        if (!value_)
            return reason_;
        return compute(*value_);
    }

private:
    std::shared_ptr<const T> value_;
    Absence reason_ = Absence::NotComputed;
};

/// Thrown by a function that takes a std::stop_token, soon after a stop is requested.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace separatrix
