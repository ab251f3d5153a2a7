#pragma once

#include <cstdint>

namespace arcade {

// What a program wants drawn: a whole number from 0 to `highest`, both included and all equally likely.
struct DrawRequest {
    std::uint64_t highest = 0;
    bool fraction = false;  // It stands for a real number. There are 2^53 of them, too many to enumerate.

    bool operator==(const DrawRequest&) const = default;
};

// SplitMix64, with rejection to keep a range unbiased. Seeds are shared and saved, so neither may ever
// change.
class Generator {
public:
    explicit Generator(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    // From 0 to `highest`, both included.
    std::uint64_t upTo(std::uint64_t highest) {
        if (highest == UINT64_MAX) return next();
        while (true) {
            const std::uint64_t bits = next();
            const std::uint64_t offset = bits % (highest + 1);
            // The last run of `highest + 1` numbers is incomplete, and would favour the low offsets.
            if (bits - offset <= UINT64_MAX - highest) return offset;
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace arcade
