// Looping. A view such as `enumerate(items)` reads its source afresh at each index, as CPython's iterators
// do.

#include <algorithm>
#include <numeric>
#include "machine/arithmetic.h"
#include "machine/python/values.h"
#include "text/utf8.h"

namespace arcade::python {
namespace {

// CPython's table has at least this many slots, and puts a smaller whole number in the slot of that number.
std::int64_t fewestSlots(std::size_t count) {
    std::size_t slots = 8;
    while (count * 5 >= (slots - 1) * 3) slots *= 2;
    return static_cast<std::int64_t>(slots);
}

Value walk(Runtime& runtime, const Value& value) {
    const Value keyed = isView(value) ? value.items()[1] : value;
    const Value cells[] = {keyed, Value::ofInteger(isView(value) ? static_cast<int>(kindOf(value)) : 0),
                           runtime.list(keysInOrder(keyed), Tag::Tuple)};
    return cells[2].isSet() ? other(runtime, Kind::Walk, cells) : Value{};
}

Value nextEntry(Runtime& runtime, const Arguments& parts, std::uint64_t index) {
    const Value& keyed = parts[0];
    const Arguments keys = parts[2].items();
    if (keyCount(keyed) != keys.size()) {
        return raise(runtime, "RuntimeError",
                     phrase({"The ", typeName(keyed), " changed size during the loop."}),
                     "Loop over list( ) of it instead.");
    }
    if (index >= keys.size()) return {};
    const std::optional<bool> unchanged = keyed.tag == Tag::Set
                                              ? contains(runtime, keyed, keys[index])
                                              : equal(runtime, keyed.items()[2 * index], keys[index]);
    if (unchanged != true)
        return unchanged ? unsupported(runtime, "Changing the keys during a loop over them") : Value{};
    const auto kind = static_cast<Kind>(parts[1].integer);
    if (kind == Kind::Keys) return keys[index];
    const Value value = keyed.items()[2 * index + 1];
    return kind == Kind::Values ? value : pair(runtime, keys[index], value);
}

// Like `iterable`, but what it gives can be read with nextItem.
Value indexable(Runtime& runtime, const Value& value, Order order = Order::Needed) {
    if (order == Order::Needed && !needOrder(runtime, value)) return {};
    if (isKeyed(value) || isView(value)) return walk(runtime, value);
    if (value.isText()) {
        const Value characters = runtime.list(value.text->length, Tag::Tuple);
        for (std::size_t i = 0, offset = 0; characters.isSet() && i < value.text->length; i++) {
            const std::size_t start = offset;
            utf8::next(value.view(), offset);
            characters.items()[i] =
                Value::ofText(runtime.heap().newText(value.view().substr(start, offset - start)));
        }
        return characters;
    }
    if (value.holdsList() && value.tag != Tag::Object && kindOf(value) != Kind::Type &&
        kindOf(value) != Kind::Exception)
        return value;
    return raise(runtime, "TypeError",
                 phrase({"Python cannot go through the items of ", described(value), "."}),
                 value.tag == Tag::Integer ? "To repeat something, put range( ) around the number." : "");
}

Value callRange(Runtime& runtime, Arguments arguments) {
    Value parts[] = {Value::ofInteger(0), Value::ofInteger(0), Value::ofInteger(1)};
    for (std::size_t i = 0; i < arguments.size(); i++) {
        if (!wholeNumber(runtime, arguments[i], parts[arguments.size() == 1 ? 1 : i].integer)) return {};
    }
    if (parts[2].integer == 0) return wrongValue(runtime, "A range's step cannot be 0.");
    const Value range = runtime.list(parts, Tag::Range);
    return range.isSet() && *lengthOf(range) > INT64_MAX ? tooLarge(runtime) : range;
}

Value callEnumerate(Runtime& runtime, Arguments arguments) {
    Value parts[] = {indexable(runtime, arguments[0]), Value::ofInteger(0)};
    if (!parts[0].isSet() || !optionalWholeNumber(runtime, argument(arguments, 1), parts[1].integer))
        return {};
    return other(runtime, Kind::Enumerate, parts);
}

Value callZip(Runtime& runtime, Arguments arguments) {
    Values parts = withSpreadItems(arguments);
    for (Value& part : parts) {
        part = indexable(runtime, part);
        if (!part.isSet()) return {};
    }
    return other(runtime, Kind::Zip, parts);
}

Value callReversed(Runtime& runtime, Arguments arguments) {
    const std::optional<std::uint64_t> length = lengthOf(arguments[0]);
    if (!length || arguments[0].tag == Tag::Set) return wrongType(runtime, "a list or text", arguments[0]);
    const Value parts[] = {indexable(runtime, arguments[0]),
                           Value::ofInteger(static_cast<std::int64_t>(*length))};
    return parts[0].isSet() ? other(runtime, Kind::Reversed, parts) : Value{};
}

// A range that no program could reach the end of.
Value callCountFrom(Runtime& runtime, Arguments arguments) {
    const Value start = argument(arguments, 0).tag == Tag::None ? Value::ofInteger(0) : arguments[0];
    const Value step = argument(arguments, 1).tag == Tag::None ? Value::ofInteger(1) : arguments[1];
    const auto isSmall = [](const Value& value) {
        return value.tag == Tag::Integer && value.integer == static_cast<std::int32_t>(value.integer);
    };
    if (!isSmall(start) || !isSmall(step) || step.integer == 0)
        return unsupported(runtime, "This use of count");
    const Value parts[] = {start, Value::ofInteger(step.integer > 0 ? INT64_MAX / 2 : INT64_MIN / 2), step};
    return runtime.list(parts, Tag::Range);
}

// Adds a tuple of one item of each pool. False if the machine has failed.
bool addPicks(Runtime& runtime, const Value& rows, const std::vector<Values>& pools,
              const std::vector<std::size_t>& places) {
    Values row;
    for (std::size_t i = 0; i < places.size(); i++) row.push_back(pools[i % pools.size()][places[i]]);
    const Value tuple = runtime.spend(1 + row.size()) ? runtime.list(row, Tag::Tuple) : Value{};
    return tuple.isSet() && runtime.append(rows, tuple).isSet();
}

// This and `combinations` read all that they are given at once, as CPython's do.
Value callProduct(Runtime& runtime, Arguments arguments) {
    const Arguments keywords = takeKeywords(arguments);
    std::int64_t repeat = 1;
    if (keywords.size() > 2 || (!keywords.empty() && keywords[0].view() != "repeat"))
        return raise(runtime, "TypeError", "The only value that product takes by name is repeat.");
    if (!keywords.empty() && !wholeNumber(runtime, keywords[1], repeat)) return {};
    if (repeat < 0) return wrongValue(runtime, "This cannot be negative.");
    std::vector<Values> pools;
    for (const Value& source : repeat == 0 ? Values() : withSpreadItems(arguments)) {
        if (!collect(runtime, source, pools.emplace_back())) return {};
    }
    const Value rows = runtime.list(0);
    if (!rows.isSet() || std::ranges::any_of(pools, &Values::empty)) return rows;
    const auto width = static_cast<std::size_t>(
        std::min<std::int64_t>(std::min<std::int64_t>(repeat, INT32_MAX) * std::ssize(pools), INT32_MAX));
    if (!runtime.roomForList(width)) return {};
    for (std::vector<std::size_t> places(width); addPicks(runtime, rows, pools, places);) {
        std::size_t i = width;
        while (i > 0 && ++places[i - 1] == pools[(i - 1) % pools.size()].size()) places[--i] = 0;
        if (i == 0) return rows;
    }
    return {};
}

Value callCombinations(Runtime& runtime, Arguments arguments) {
    std::vector<Values> pools(1);
    std::int64_t count = 0;
    if (!wholeNumber(runtime, arguments[1], count) || !collect(runtime, arguments[0], pools[0])) return {};
    if (count < 0) return wrongValue(runtime, "This cannot be negative.");
    const Value rows = runtime.list(0);
    if (!rows.isSet() || count > std::ssize(pools[0])) return rows;
    std::vector<std::size_t> places(static_cast<std::size_t>(count));
    std::iota(places.begin(), places.end(), 0);
    while (addPicks(runtime, rows, pools, places)) {
        std::size_t i = places.size();
        while (i > 0 && places[i - 1] == pools[0].size() - places.size() + i - 1) i--;
        if (i == 0) return rows;
        std::iota(places.begin() + static_cast<std::ptrdiff_t>(i - 1), places.end(), places[i - 1] + 1);
    }
    return {};
}

Value inAnyOrder(Runtime& runtime, const Value& source, Tag tag) {
    Values items;
    return collect(runtime, source, items, Order::Any) ? runtime.list(items, tag) : Value{};
}

Value gathered(Runtime& runtime, const Arguments& arguments, Tag tag) {
    if (arguments.empty()) return runtime.list(0, tag);
    return orderedAs(arguments[0], inAnyOrder(runtime, arguments[0], tag));
}

Value callSpread(Runtime& runtime, Arguments arguments) {
    Values items;
    return collect(runtime, arguments[0], items) ? other(runtime, Kind::Spread, items) : Value{};
}

// The items, an index, and how many the function takes.
Value callSpreadItem(Runtime& runtime, Arguments arguments) {
    Values items;
    if (!collect(runtime, arguments[0], items)) return {};
    if (items.size() == static_cast<std::size_t>(arguments[2].integer)) return items[arguments[1].integer];
    return raise(runtime, "TypeError", "The * gives the function the wrong number of values.");
}

Value callInOrderOf(Runtime& runtime, Arguments arguments) {
    const Value& result = arguments[0];
    if (hasKnownOrder(arguments[1]) || *lengthOf(result) < 2) return result;
    if (result.tag != Tag::Dict) return orderedAs(arguments[1], result);
    scramble(runtime, result);
    return result;
}

constexpr Builtin kIterationBuiltins[] = {
    {"range", callRange},
    {"enumerate", callEnumerate},
    {"zip", callZip},
    {"reversed", callReversed},
    {"countFrom", callCountFrom},
    {"product", callProduct},
    {"combinations", callCombinations},
    {"list", [](Runtime& r, Arguments a) { return gathered(r, a, Tag::List); }},
    {"tuple", [](Runtime& r, Arguments a) { return gathered(r, a, Tag::Tuple); }},
    {"anyOrder",
     [](Runtime& r, Arguments a) { return hasKnownOrder(a[0]) ? a[0] : inAnyOrder(r, a[0], Tag::Tuple); }},
    {"hasOrder", [](Runtime&, Arguments a) { return Value::ofBoolean(hasKnownOrder(a[0])); }},
    {"inOrderOf", callInOrderOf},
    {"listOf", [](Runtime& r, Arguments a) { return r.list(withSpreadItems(a)); }},
    {"spread", callSpread},
    {"spreadItem", callSpreadItem},
};

}  // namespace

bool hasKnownOrder(Value value) {
    if (isView(value)) value = value.items()[1];
    if (value.isSequence()) return !value.list->unordered || value.list->size < 2;
    if (!isKeyed(value) || keyCount(value) < 2) return true;
    if (isScrambled(value)) return false;
    const std::int64_t slots = fewestSlots(keyCount(value));
    for (std::size_t cell = 0; value.tag == Tag::Set && cell < value.list->size; cell += 2) {
        const Value key = value.items()[cell];
        if (!isWhole(key) || key.integer < 0 || key.integer >= slots) return false;
    }
    return true;
}

bool needOrder(Runtime& runtime, const Value& value) {
    return hasKnownOrder(value) || unknownOrder(runtime).isSet();
}

Value orderedAs(const Value& source, const Value& made) {
    if (made.isSet() && made.isSequence()) made.list->unordered = hasKnownOrder(source) ? 0 : 1;
    return made;
}

Values keysInOrder(const Value& keyed) {
    const bool ascending = keyed.tag == Tag::Set && keyCount(keyed) > 1 && hasKnownOrder(keyed);
    Values keys(ascending ? fewestSlots(keyCount(keyed)) : keyCount(keyed));
    for (std::size_t i = 0; i < keyCount(keyed); i++) {
        const Value key = keyed.items()[2 * i];
        keys[ascending ? key.integer : i] = key;
    }
    std::erase_if(keys, [](Value key) { return !key.isSet(); });
    return keys;
}

Value iterable(Runtime& runtime, Value value) {
    return value.isText() ? value : indexable(runtime, value);
}

// Gives Unset at the end, too.
Value nextItem(Runtime& runtime, Value sequence, std::uint64_t index) {
    if (sequence.isSequence()) return index < sequence.list->size ? sequence.list->cells[index] : Value{};
    if (sequence.tag != Tag::Other) {
        if (index >= *lengthOf(sequence)) return {};
        const Arguments cells = sequence.items();
        return sequence.tag == Tag::Range
                   ? Value::ofInteger(rangeItem(cells[0].integer, cells[2].integer, index))
                   : cells[index];
    }
    const Arguments parts = sequence.items().subspan(1);
    switch (kindOf(sequence)) {
        case Kind::Enumerate: {
            const Value next = nextItem(runtime, parts[0], index);
            if (!next.isSet()) return {};
            const Value offset = Value::ofInteger(static_cast<std::int64_t>(index));
            return pair(runtime, binary(runtime, Operator::Add, parts[1], offset), next);
        }
        case Kind::File: return nextLine(runtime, sequence);
        case Kind::Reversed:
            // Past the start, the index wraps round to one that is past the end.
            return nextItem(runtime, parts[0], static_cast<std::uint64_t>(parts[1].integer) - 1 - index);
        case Kind::Zip: {
            Values row;
            for (const Value& part : parts) {
                row.push_back(nextItem(runtime, part, index));
                if (!row.back().isSet()) return {};
            }
            return row.empty() ? Value{} : runtime.list(row, Tag::Tuple);
        }
        default: return nextEntry(runtime, parts, index);
    }
}

bool collect(Runtime& runtime, const Value& value, Values& items, Order order) {
    const Value sequence = indexable(runtime, value, order);
    if (!sequence.isSet() ||
        !runtime.roomForList(std::min<std::uint64_t>(lengthOf(sequence).value_or(0), SIZE_MAX))) {
        return false;
    }
    if (sequence.isSequence()) {
        items.insert(items.end(), sequence.items().begin(), sequence.items().end());
        return runtime.roomForList(items.size()) && runtime.spend(sequence.list->size / 4);
    }
    for (std::uint64_t index = 0; runtime.roomForList(items.size()); index++) {
        const Value next = nextItem(runtime, sequence, index);
        if (!next.isSet()) return !runtime.failed() && runtime.spend(index / 4);
        items.push_back(next);
    }
    return false;
}

Value unpack(Runtime& runtime, Value value, std::size_t count) {
    const Value items = value.isSequence() ? value : gathered(runtime, {&value, 1}, Tag::Tuple);
    if (!items.isSet()) return {};
    if (items.list->size == count) return needOrder(runtime, items) ? items : Value{};
    const std::string wanted = std::to_string(count);
    const std::string given = std::to_string(items.list->size);
    return wrongValue(runtime, phrase({"This needs ", wanted, " values to share out, but has ", given, "."}),
                      items.list->size > count
                          ? phrase({"too many values to unpack (expected ", wanted, ")"})
                          : phrase({"not enough values to unpack (expected ", wanted, ", got ", given, ")"}));
}

std::span<const Builtin> iterationBuiltins() {
    return kIterationBuiltins;
}

}  // namespace arcade::python
