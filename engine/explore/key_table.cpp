#include "explore/key_table.h"

#include <cstring>
#include <utility>

namespace arcade {
namespace {

template <typename Word>
std::uint64_t wordAt(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

// Two halves, which a processor can work out side by side. The last words overlap those before them.
std::uint32_t hashOf(std::string_view key) {
    const char* at = key.data();
    const char* const end = at + key.size();
    std::uint64_t first = key.size();
    std::uint64_t second = 1;
    for (; end - at > 16; at += 16) {
        first = mixed(first, wordAt<std::uint64_t>(at));
        second = mixed(second, wordAt<std::uint64_t>(at + 8));
    }
    if (end - at > 8) first = mixed(first, wordAt<std::uint64_t>(at));
    std::uint64_t last = 0;
    if (key.size() >= 8) {
        last = wordAt<std::uint64_t>(end - 8);
    } else if (key.size() >= 4) {
        last = wordAt<std::uint32_t>(at) << 32 | wordAt<std::uint32_t>(end - 4);
    } else {
        for (const char byte : key) last = last << 8 | static_cast<unsigned char>(byte);
    }
    return static_cast<std::uint32_t>(mixed(mixed(second, last), first << 1 | first >> 63)) | 1U << 31;
}

}  // namespace

std::optional<int> KeyTable::find(std::string_view key) const {
    const std::uint32_t hash = hashOf(key);
    for (std::size_t at = hash;; ++at) {
        const Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.hash == 0) return std::nullopt;
        if (slot.hash == hash && std::string_view(&keys_[slot.start], slot.size) == key) return slot.value;
    }
}

void KeyTable::add(std::string_view key, int value) {
    if (++count_ > slots_.size() / 2) {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.hash != 0) place(slot);
        }
    }
    place({hashOf(key), static_cast<std::uint32_t>(keys_.size()), static_cast<std::uint32_t>(key.size()),
           value});
    keys_ += key;
}

void KeyTable::place(const Slot& slot) {
    std::size_t at = slot.hash & (slots_.size() - 1);
    while (slots_[at].hash != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
}

void KeyTable::clear() {
    slots_.assign(kFewestSlots, {});
    count_ = 0;
    keys_.clear();
}

}  // namespace arcade
