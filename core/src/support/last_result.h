#pragma once

#include <memory>
#include <mutex>

namespace separatrix {

/// The result for the key that was last asked about, shared between threads. No thread waits for another's
/// work, so that work may be parallel.
template <class Key, class T>
class LastResult {
public:
    /// Null unless it is the one kept.
    std::shared_ptr<const T> find(const Key& key) const {
        const std::scoped_lock lock(mutex_);
        return key_ == key ? value_ : nullptr;
    }
    /// Returns the result now kept, which is an earlier one if that had the same key.
    std::shared_ptr<const T> keep(const Key& key, std::shared_ptr<const T> value) const {
        const std::scoped_lock lock(mutex_);
        if (!value_ || key_ != key) {
            key_ = key;
            value_ = std::move(value);
        }
        return value_;
    }

private:
    mutable std::mutex mutex_;
    mutable Key key_{};
    mutable std::shared_ptr<const T> value_;
};

} // namespace separatrix
