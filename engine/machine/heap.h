#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "machine/value.h"

namespace arcade {

// Where one machine's texts and lists live. Allocation only moves a pointer along. Nothing is freed singly:
// the machine copies what it can still reach into a new heap, which is also how a whole machine is copied.
// That never happens during an operation, so pointers and views stay good until the operation returns.
class Heap {
public:
    Text* newText(std::string_view bytes);
    Text* join(Text& left, std::string_view right, std::size_t rightLength);
    // Its cells are Unset.
    List* newList(std::size_t size);
    void append(List& list, Value item);

    // Copies here everything that the roots reach in other heaps, and points the roots at the copies.
    // Returns false if that passes kMaxMemoryBytes, in which case some texts are left empty.
    bool adopt(std::span<Value> roots);

    // Drops everything, but keeps some storage to use again.
    void clear();

    std::size_t bytesUsed() const { return used_; }

private:
    template <typename T>
    T* allocate(std::size_t count) {
        const std::size_t bytes = (count * sizeof(T) + 7) & ~std::size_t{7};
        if (bytes > free_) addBlock(bytes);
        void* start = next_;
        next_ += bytes;
        free_ -= bytes;
        used_ += bytes;
        return static_cast<T*>(start);
    }
    void addBlock(std::size_t bytes);
    Text* newText(std::string_view left, std::string_view right, std::size_t length, std::size_t spare);

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    std::byte* next_ = nullptr;
    std::size_t free_ = 0;
    std::size_t used_ = 0;
    std::size_t lastBlockSize_ = 0;
};

}  // namespace arcade
