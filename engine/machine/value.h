#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace arcade {

enum class Tag : std::uint8_t {
    Unset,      // A variable or cell that has no value yet. Also what a failed operation gives.
    Forgotten,  // A cell emptied by Machine::forgetCells, or a register by Machine::withhold.
    None,
    Boolean,
    Integer,
    Real,
    Layout,     // The first cell of an object.
    Reference,  // A byRef parameter. `integer` is its argument's place on the stack, and `extra` its
                // VariableId.
    // These point to a Text.
    Text,
    Answer,  // Typed at a pseudocode prompt, so it may act as a number.
    // These point to a List. Range to Other are laid out as Python's rules please.
    CellReference,  // A byRef parameter given a cell. `extra` is the index.
    List,
    Tuple,
    Range,  // Three integers: start, stop and step.
    Dict,
    Set,
    Other,
    Object,  // Its Layout, and then its class's fields. See objects.h.
};

struct Text;
struct List;
struct Layout;

// Plain data. What it points to belongs to one machine, and may move whenever that machine runs.
struct Value {
    Tag tag = Tag::Unset;
    std::uint32_t extra = 0;
    union {
        std::int64_t integer = 0;  // Booleans too.
        double real;
        Text* text;
        List* list;
        const Layout* layout;
    };

    static Value none() { return {Tag::None, 0, {0}}; }
    static Value ofBoolean(bool truth) { return {Tag::Boolean, 0, {truth ? 1 : 0}}; }
    static Value ofInteger(std::int64_t number) { return {Tag::Integer, 0, {number}}; }
    static Value ofReal(double number) { return {Tag::Real, 0, {.real = number}}; }
    static Value ofText(Text* object, Tag kind = Tag::Text) { return {kind, 0, {.text = object}}; }
    static Value ofList(List* object, Tag kind = Tag::List) { return {kind, 0, {.list = object}}; }

    bool isSet() const { return tag > Tag::Forgotten; }
    bool isNumber() const { return tag == Tag::Integer || tag == Tag::Real; }
    bool isText() const { return tag == Tag::Text || tag == Tag::Answer; }
    bool isSequence() const { return tag == Tag::List || tag == Tag::Tuple; }
    bool holdsList() const { return tag >= Tag::CellReference; }

    double number() const { return tag == Tag::Real ? real : static_cast<double>(integer); }
    std::string_view view() const;
    std::span<Value> items() const;
};

// Valid UTF-8 that never changes.
struct Text {
    char* data = nullptr;
    std::uint32_t size = 0;    // In bytes.
    std::uint32_t length = 0;  // In characters.
    std::uint32_t spare = 0;   // Free bytes after it, in which the next text joined on can be put.
    bool permanent = false;    // Part of the code, not of any heap.
    Text* copy = nullptr;      // Used only while the heap is being copied.
};

struct List {
    Value* cells = nullptr;
    std::uint32_t size = 0;
    std::uint32_t capacity = 0;
    std::uint32_t forgotten : 30 = 0;  // How many cells are Forgotten.
    std::uint32_t unordered : 1 = 0;   // Made from a Python set, so which item is in which cell is not known.
    std::uint32_t counts : 1 = 0;      // The dict is a Python Counter.
    std::uint32_t mark = 0;            // Used only during a walk through the lists.
    List* copy = nullptr;              // Used only while the heap is being copied.
};

inline std::string_view Value::view() const {
    return {text->data, text->size};
}
inline std::span<Value> Value::items() const {
    return {list->cells, list->size};
}

}  // namespace arcade
