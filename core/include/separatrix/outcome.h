#pragma once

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
};

/// A result, or the reason why the data has none. Copies share the value.
template <class T>
class Outcome {
public:
    Outcome() = default;
    Outcome(T value) : value_(std::make_shared<const T>(std::move(value))) {}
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

private:
    std::shared_ptr<const T> value_;
    Absence reason_ = Absence::NotComputed;
};

/// Thrown by a function that takes a std::stop_token, soon after a stop is requested.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace separatrix
