#pragma once

// What pseudocode's operators and built-ins share. Whatever takes a Runtime fails through it.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "machine/runtime.h"

namespace arcade::pseudocode {

// The number that a typed answer spells, or else the value unchanged.
Value asNumber(Value value);
// The number that text spells with a sign, digits and decimals, or else Unset.
Value spelledNumber(std::string_view text);

// A typed answer acts as a number when it meets a number or another answer that spells one. If both are
// numbers in that way, it makes them so and returns true.
bool meet(Runtime& runtime, Value& left, Value& right);

// `what` starts the message: "An index".
std::optional<std::int64_t> wholeNumber(Runtime& runtime, Value value, std::string_view what);

// An array and all the arrays in it are duplicated. Other values are unchanged.
Value copied(Runtime& runtime, Value value);

// Adds a value as `print` shows it.
bool appendText(Runtime& runtime, std::string& text, Value value);
// As Rules::show.
void show(std::string& text, Value value, std::size_t limit);
// For messages: `the number 3`, `the text "Bell"`, `an array`.
std::string described(Value value);

// As `==`, but values of unlike types are merely unequal.
std::optional<bool> equal(Runtime& runtime, Value left, Value right);
// For `<` and sorting.
std::optional<std::partial_ordering> order(Runtime& runtime, Value left, Value right);

// `count` characters from `start`, all of which the text has.
std::string_view characters(Runtime& runtime, Value text, std::size_t start, std::size_t count);
// The value, if it is an array with every cell set. `what` starts the message: "sort".
Value filledArray(Runtime& runtime, Value value, std::string_view what);

std::optional<std::uint32_t> cellToChange(Runtime& runtime, Value sequence, Value index);
Value failUnsetCell(Runtime& runtime, std::string_view array, std::size_t index);
Value failOverflow(Runtime& runtime);

Value binary(Runtime& runtime, Operator op, Value left, Value right);

struct Range {
    std::int64_t start;
    std::int64_t stride;
    std::uint64_t length;
};
// Reads the one to three operands of `range` or `randrange`.
std::optional<Range> rangeOf(Runtime& runtime, Arguments arguments);

// The built-ins of language/builtin_table.cpp, by subject.
std::span<const Builtin> numberBuiltins();
std::span<const Builtin> textBuiltins();
std::span<const Builtin> arrayBuiltins();
std::span<const Builtin> fileBuiltins();

}  // namespace arcade::pseudocode
