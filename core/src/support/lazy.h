#pragma once

#include <mutex>
#include <optional>

namespace separatrix {

/// A value that the first thread to ask for it computes.
template <class T>
class Lazy {
public:
    /// `make` must not start parallel work: a thread that waits for it could be handed a task that asks
    /// again.
    template <class Make>
    const T& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_)
            value_.emplace(make());
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
};

} // namespace separatrix
