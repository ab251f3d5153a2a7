#pragma once

// Python's values, and what its operations share. Whatever gives Unset, nothing or false for a failure has
// already told the Runtime why.
//
// A Dict or Set holds each key followed by its value (None in a set), in the order added. One more cell at
// the end marks a collection whose order in CPython cannot be known. A list or tuple made from one is
// marked `unordered`, and can be used in any way that does not show its order.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/python/classes.h"
#include "language/python/nodes.h"
#include "machine/runtime.h"

namespace arcade::python {

// The first cell of a Tag::Other. The comments give the rest.
enum class Kind : std::uint8_t {
    Keys,  // The dict, as for the next two.
    Values,
    Items,
    Type,       // Its name.
    Exception,  // Its message.
    Enumerate,  // What is looped over, and the first number.
    Zip,        // Each thing that is looped over.
    Reversed,   // A list, and its length at the start.
    Walk,       // A loop over a dict or set: that, the Kind of item, and its keys at the start.
    Spread,     // The items of `*items`.
    Keywords,   // Names and values, in turn.
    File,       // See files.cpp.
    Verbatim,   // What a `__repr__` gave.
    Function,   // How it was written, in quotation marks.
    Regex,      // Its text and flags.
    Match,      // That one fitted, and no more.
    AnyValue,   // Patterns.
    SameValue,
    EitherValue,
    Sequence,
    NotOther,
};

using Values = std::vector<Value>;

Value other(Runtime& runtime, Kind kind, const Arguments& cells);
Value pair(Runtime& runtime, const Value& first, const Value& second);
Kind kindOf(const Value& value);
inline bool isWhole(const Value& value) {
    return value.tag == Tag::Integer || value.tag == Tag::Boolean;
}
inline bool isNumeric(const Value& value) {
    return isWhole(value) || value.tag == Tag::Real;
}
inline bool isKeyed(const Value& value) {
    return value.tag == Tag::Dict || value.tag == Tag::Set;
}
inline bool isCounter(const Value& value) {
    return value.tag == Tag::Dict && value.list->counts != 0;
}
inline bool isView(const Value& value) {
    return kindOf(value) <= Kind::Items;
}
std::string_view typeName(const Value& value);
std::string described(const Value& value);  // As in "text" and "a list".
std::optional<std::uint64_t> lengthOf(const Value& value);
bool isTrue(const Value& value);

// None if it was left out.
Value argument(const Arguments& arguments, std::size_t index);
// Removes any named arguments from the end, and gives their names and values in turn.
Arguments takeKeywords(Arguments& arguments);
Values withSpreadItems(const Arguments& arguments);

// CPython's own wording of most errors is not kept, so a program that prints one of those is refused.
constexpr const char* kUnknownWording = "\x01?";
Value raise(Runtime& runtime, Words exception, Words message, Words advice = {},
            Words wording = kUnknownWording);
Value unsupported(Runtime& runtime, Words construct, Words advice = {});
Value refuseUncalled(Runtime& runtime, const Value& function);
Value wrongType(Runtime& runtime, Words wanted, const Value& given);
Value wrongValue(Runtime& runtime, Words message, Words wording = kUnknownWording);
Value noSuchMethod(Runtime& runtime, const Value& receiver);
Value tooLarge(Runtime& runtime);
Value integerOrTooLarge(Runtime& runtime, std::optional<std::int64_t> number);
Value unknownOrder(Runtime& runtime);
// Guards a walk through nested values, which may hold themselves, or each other many times over.
bool mayDescend(Runtime& runtime, int depth);

bool wholeNumber(Runtime& runtime, const Value& value, std::int64_t& number);
// Leaves `number` as it is for None.
bool optionalWholeNumber(Runtime& runtime, const Value& value, std::int64_t& number);
bool realNumber(Runtime& runtime, const Value& value, double& number);
bool needText(Runtime& runtime, const Value& value);

// comparison.cpp
std::optional<bool> equal(Runtime& runtime, const Value& left, const Value& right, int depth = 0);
std::optional<bool> sameItem(Runtime& runtime, const Value& left, const Value& right, int depth = 0);
std::optional<bool> ordered(Runtime& runtime, Operator op, const Value& left, const Value& right,
                            int depth = 0);
std::optional<bool> contains(Runtime& runtime, Value collection, const Value& item);
Value compare(Runtime& runtime, Operator op, const Value& left, const Value& right);

// iteration.cpp
enum class Order : std::uint8_t { Needed, Any };
bool hasKnownOrder(Value value);
bool needOrder(Runtime& runtime, const Value& value);
// Gives `made`, a list or tuple, having noted whether the order of what it was made from is known.
Value orderedAs(const Value& source, const Value& made);
Values keysInOrder(const Value& keyed);  // CPython's order, if that is known.
Value iterable(Runtime& runtime, Value value);
Value nextItem(Runtime& runtime, Value sequence, std::uint64_t index);
bool collect(Runtime& runtime, const Value& value, Values& items, Order order = Order::Needed);
Value unpack(Runtime& runtime, Value value, std::size_t count);

// operators.cpp
Value unary(Runtime& runtime, Operator op, Value value);
Value binary(Runtime& runtime, Operator op, Value left, Value right);
Value update(Runtime& runtime, Operator op, Value left, Value right);

// items.cpp
Value item(Runtime& runtime, Value sequence, Value index);
Value setItem(Runtime& runtime, Value sequence, Value index, Value value);
bool replaceItems(Runtime& runtime, const Value& list, std::size_t start, std::size_t count,
                  const Arguments& items);
// Counts a negative index from the end, and then keeps it from 0 to `length`.
std::int64_t clampedIndex(std::int64_t index, std::int64_t length);

// keyed.cpp
constexpr std::size_t kMissing = SIZE_MAX;
inline std::size_t keyCount(const Value& keyed) {
    return keyed.list->size / 2;
}
inline bool isScrambled(const Value& keyed) {
    return keyed.list->size % 2 == 1;
}
// The cell that holds the key, or kMissing.
std::optional<std::size_t> findKey(Runtime& runtime, const Value& keyed, const Value& key, int depth = 0);
bool putKey(Runtime& runtime, const Value& keyed, const Value& key, const Value& value);
void removeKeyAt(Runtime& runtime, const Value& keyed, std::size_t cell);
// Removes a key and gives its value. A missing one is an error unless `fallback` is set.
Value takeKey(Runtime& runtime, const Value& keyed, const Value& key, const Value& fallback = {});
void scramble(Runtime& runtime, const Value& keyed);
Value missingKey(Runtime& runtime, const Value& key);
// `symbol` is one of | & - ^. The right side may be anything that has items.
Value combineSets(Runtime& runtime, char symbol, const Value& left, Value right);
std::optional<bool> isSubset(Runtime& runtime, const Value& part, const Value& whole, int depth = 0);
bool addEntries(Runtime& runtime, const Value& keyed, Value source);
Value newSet(Runtime& runtime, const Value& source);

// counter.cpp. This is for what a Counter does differently from a dict, other than looking up a key.
Value refuseCounter(Runtime& runtime);

// printing.cpp
bool appendText(Runtime& runtime, std::string& text, Value value, bool asCode = false);
void show(std::string& text, Value value, std::size_t limit);
std::string shown(const Value& value);  // Briefly, for a message.

// objects.cpp
// Whether a class, or an object's class, has that method or is marked as if it had.
bool classDefines(const Class& type, std::string_view method);
inline bool defines(const Value& value, std::string_view method) {
    return value.tag == Tag::Object && classDefines(classOf(value), method);
}
// An IntEnum's number, or else the value unchanged.
inline Value numberIfAny(const Value& value) {
    return defines(value, kActsAsNumber) ? *fieldOf(value, "value") : value;
}
std::optional<bool> equalObjects(Runtime& runtime, const Value& left, const Value& right, int depth);
void failMember(Runtime& runtime, Value holder, std::string_view name, Lack lack);

// files.cpp. It gives Unset at the end, too.
Value nextLine(Runtime& runtime, const Value& file);

// formatting.cpp
Value percentFormat(Runtime& runtime, std::string_view format, const Value& values);

// conversions.cpp
Value characterOf(Runtime& runtime, const Value& number);
Value wholePart(Runtime& runtime, double number);

// text_methods.cpp
std::string_view withoutSpaces(std::string_view text);
// Refuses text with letters or digits that characters.h does not know.
bool needKnownCharacters(Runtime& runtime, std::string_view text);
// Charges for the slowest that the search could be.
bool maySearch(Runtime& runtime, std::string_view text, std::string_view part);
Value countInText(Runtime& runtime, const Arguments& arguments);
Value findInText(Runtime& runtime, const Arguments& arguments, bool fromEnd);

// The built-ins of each file.
std::span<const Builtin> conversionBuiltins();
std::span<const Builtin> counterBuiltins();
std::span<const Builtin> fileBuiltins();
std::span<const Builtin> formattingBuiltins();
std::span<const Builtin> itemBuiltins();
std::span<const Builtin> iterationBuiltins();
std::span<const Builtin> keyedBuiltins();
std::span<const Builtin> listBuiltins();
std::span<const Builtin> numberBuiltins();
std::span<const Builtin> objectBuiltins();
std::span<const Builtin> operatorBuiltins();
std::span<const Builtin> randomBuiltins();
std::span<const Builtin> regexBuiltins();
std::span<const Builtin> systemBuiltins();
std::span<const Builtin> textBuiltins();

}  // namespace arcade::python
