#pragma once

#include <cstdint>

namespace lab {

/// Bits with no visible relation to the number given: one step of SplitMix64.
inline std::uint64_t scrambled(std::uint64_t number) {
    std::uint64_t bits = (number + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

} // namespace lab
