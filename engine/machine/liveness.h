#pragma once

#include <cstdint>
#include <vector>

#include "machine/code.h"

namespace arcade {

// A set of slots. In a subroutine the globals come first and then its registers; the main program's are the
// same.
class Slots {
public:
    explicit Slots(int count = 0) { clear(count); }

    void clear(int count) { words_.assign((count + 63) / 64, 0); }
    bool has(int slot) const { return (words_[slot / 64] >> (slot % 64) & 1) != 0; }
    void add(int slot) { words_[slot / 64] |= std::uint64_t{1} << (slot % 64); }
    void remove(int slot) { words_[slot / 64] &= ~(std::uint64_t{1} << (slot % 64)); }
    // Both cover as many slots as the shorter set has.
    void addAll(const Slots& other);
    void addCommon(const Slots& first, const Slots& second);
    bool operator==(const Slots&) const = default;

private:
    std::vector<std::uint64_t> words_;
};

// Which slots may be read, from some point on, before they are next assigned.
struct LiveSlots {
    Slots needed;     // Whatever happens after this routine returns.
    Slots surviving;  // Globals that may keep their value until it returns, and so are live if the caller
                      // needs them.

    bool operator==(const LiveSlots&) const = default;
};

class Liveness {
public:
    explicit Liveness(const Code& code);

    const LiveSlots& before(int instruction) const { return before_[instruction]; }
    int slotOf(RoutineId routine, int place) const {
        return routine == kMainRoutine ? place : globalCount_ + place;
    }
    const Slots& globals() const { return globals_; }
    bool hasReferences() const { return hasReferences_; }

private:
    LiveSlots flowInto(const Code& code, RoutineId routine, int index) const;

    int globalCount_;
    bool hasReferences_ = false;
    Slots globals_;
    std::vector<LiveSlots> before_;
};

}  // namespace arcade
