#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace separatrix {

/// Random numbers that are the same on every platform. The standard fixes the engine's output, but not that
/// of its distributions, nor the last digit of log and cos.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// In [0, 1).
    double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * uniform(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    /// Mean 0 and deviation 1, as the sum of twelve uniform numbers (Irwin–Hall).
    double gaussian() {
        std::uint64_t sum = 0;
        for (int draw = 0; draw < 3; ++draw) {
            const std::uint64_t bits = engine_();
            for (int shift = 0; shift < 64; shift += 16)
                sum += (bits >> shift) & 0xffff;
        }
        return static_cast<double>(sum + 6) * 0x1p-16 - 6;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace separatrix
