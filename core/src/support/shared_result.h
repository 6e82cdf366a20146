#pragma once

#include <separatrix/outcome.h>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>

namespace separatrix {

/// Like Lazy, for long work: a thread that waits for another's result can be cancelled, and takes the work
/// over if the other is.
template <class T>
class SharedResult {
public:
    /// `make` must not start parallel work.
    template <class Make>
    const T& get(const Make& make, const std::stop_token& stop) const {
        std::unique_lock lock(mutex_);
        if (!idle_.wait(lock, stop, [this] { return !busy_; }))
            throw Cancelled();
        if (value_)
            return *value_;
        busy_ = true;
        lock.unlock();
        const Release release{*this};
        return value_.emplace(make());
    }

private:
    struct Release {
        const SharedResult& result;
        ~Release() {
            const std::scoped_lock lock(result.mutex_);
            result.busy_ = false;
            result.idle_.notify_all();
        }
    };

    mutable std::mutex mutex_;
    mutable std::condition_variable_any idle_;
    mutable bool busy_ = false;
    mutable std::optional<T> value_;
};

} // namespace separatrix
