#pragma once

#include <optional>
#include <tuple>
#include <utility>

namespace separatrix {

/// The last result of a calculation, with the inputs that it came from. Nothing has to remember to clear it.
template <class Result, class... Inputs>
class Memo {
public:
    /// Calls `compute` unless the inputs are those of the last call. If that throws, nothing changes.
    template <class Compute>
    const Result& get(const Compute& compute, const Inputs&... inputs) {
        if (!inputs_ || *inputs_ != std::tie(inputs...)) {
            result_ = compute();
            inputs_.emplace(inputs...);
        }
        return result_;
    }

private:
    std::optional<std::tuple<Inputs...>> inputs_;
    Result result_{};
};

} // namespace separatrix
