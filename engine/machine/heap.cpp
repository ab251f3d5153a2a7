#include "machine/heap.h"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "language/limits.h"
#include "text/utf8.h"

namespace arcade {
namespace {

// Most machines are forks that hold next to nothing, so blocks start small.
constexpr std::size_t kFirstBlockBytes = 256;
constexpr std::size_t kLargestBlockBytes = 128 * std::size_t{1024};
constexpr std::size_t kLargestForkBytes = 8192;
// A text this long is probably being built piece by piece, so it gets room to grow.
constexpr std::size_t kGrowingTextBytes = 200;

// Indexing and looping over text would otherwise allocate for every character.
struct AsciiTexts {
    std::array<char, 128> bytes{};
    std::array<Text, 128> texts;

    AsciiTexts() {
        for (std::size_t i = 0; i < texts.size(); i++) {
            bytes[i] = static_cast<char>(i);
            texts[i] = {.data = &bytes[i], .size = 1, .length = 1, .permanent = true};
        }
    }
};
AsciiTexts asciiTexts;

}  // namespace

void Heap::addBlock(std::size_t bytes) {
    lastBlockSize_ = std::max(bytes, std::clamp(used_, kFirstBlockBytes, kLargestBlockBytes));
    blocks_.emplace_back(new std::byte[lastBlockSize_]);
    next_ = blocks_.back().get();
    free_ = lastBlockSize_;
}

void Heap::clear() {
    const std::size_t needed = std::exchange(used_, 0);
    if (blocks_.empty()) return;
    // A fork is mostly used as the last one was, and then needs no second block.
    if (needed > lastBlockSize_ && needed <= kLargestForkBytes) addBlock(needed);
    blocks_.erase(blocks_.begin(), blocks_.end() - 1);
    next_ = blocks_.back().get();
    free_ = lastBlockSize_;
}

Text* Heap::newText(std::string_view left, std::string_view right, std::size_t length, std::size_t spare) {
    const std::size_t size = left.size() + right.size();
    char* start = allocate<char>(sizeof(Text) + size + spare);
    char* data = start + sizeof(Text);
    std::copy(right.begin(), right.end(), std::copy(left.begin(), left.end(), data));
    return new (start) Text{data, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(length),
                            static_cast<std::uint32_t>(spare)};
}

Text* Heap::newText(std::string_view bytes) {
    if (bytes.size() == 1) return &asciiTexts.texts[bytes[0] & 0x7F];
    return newText(bytes, {}, utf8::length(bytes), 0);
}

Text* Heap::join(Text& left, std::string_view right, std::size_t rightLength) {
    const std::size_t size = left.size + right.size();
    const std::size_t length = left.length + rightLength;
    if (right.empty()) return &left;
    if (right.size() > left.spare) {
        return newText({left.data, left.size}, right, length, size < kGrowingTextBytes ? 0 : size / 2);
    }
    std::copy(right.begin(), right.end(), left.data + left.size);
    const auto spare = static_cast<std::uint32_t>(left.spare - right.size());
    left.spare = 0;
    return new (allocate<Text>(1))
        Text{left.data, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(length), spare};
}

List* Heap::newList(std::size_t size) {
    const auto count = static_cast<std::uint32_t>(size);
    List* list = new (allocate<List>(1)) List{allocate<Value>(size), count, count};
    std::uninitialized_fill_n(list->cells, size, Value{});
    return list;
}

void Heap::append(List& list, Value item) {
    if (list.size == list.capacity) {
        list.capacity = std::max(list.size * 2, std::uint32_t{4});
        auto* cells = allocate<Value>(list.capacity);
        std::uninitialized_copy_n(list.cells, list.size, cells);
        list.cells = cells;
    }
    new (&list.cells[list.size++]) Value(item);
}

bool Heap::adopt(std::span<Value> roots) {
    // Each original is left as it was found, since a fork's parent goes on using it.
    thread_local std::vector<Text*> texts;
    thread_local std::vector<List*> lists;
    const auto adoptValue = [&](Value& value) {
        if (value.isText()) {
            Text& text = *value.text;
            if (text.copy == nullptr) {
                // Texts that shared their first bytes no longer do, so the copy can be far larger.
                const std::size_t spare = std::min(text.spare, text.size / 16);  // As for a list, below.
                text.copy =
                    used_ > kMaxMemoryBytes ? newText({}) : newText(value.view(), {}, text.length, spare);
                texts.push_back(&text);
            }
            value.text = text.copy;
            return;
        }
        List& list = *value.list;
        if (list.copy == nullptr) {
            // A growing list keeps some room. With none, its next item would double it and so bring on
            // another collection.
            const std::uint32_t capacity = std::min(list.capacity, list.size + list.size / 8);
            list.copy = new (allocate<List>(1)) List{
                allocate<Value>(capacity), list.size, capacity, list.forgotten, list.unordered, list.counts};
            std::uninitialized_copy_n(list.cells, list.size, list.copy->cells);
            lists.push_back(&list);
        }
        value.list = list.copy;
    };
    const auto adoptAll = [&](std::span<Value> values) {
        for (Value& value : values) {
            if (value.holdsList() || (value.isText() && !value.text->permanent)) adoptValue(value);
        }
    };

    adoptAll(roots);
    for (std::size_t next = 0; next < lists.size();) {
        const List& copy = *lists[next++]->copy;
        adoptAll({copy.cells, copy.size});
    }
    for (Text* text : texts) text->copy = nullptr;
    for (List* list : lists) list->copy = nullptr;
    texts.clear();
    lists.clear();
    return used_ <= kMaxMemoryBytes;
}

}  // namespace arcade
