// Arrays, ArrayList, Arrays and Collections.

#include "machine/java/values.h"

namespace arcade::java {
namespace {

Value outsideList(Runtime& runtime, Value list, std::int64_t index, bool inserting = false) {
    const bool isArray = list.tag == Tag::List && !canGrow(list);
    const std::string place = std::to_string(index);
    const std::string size = std::to_string(list.list->size);
    return throwing(
        runtime, isArray ? "java.lang.ArrayIndexOutOfBoundsException" : "java.lang.IndexOutOfBoundsException",
        {inserting ? "Index: " : "Index ", place, inserting ? ", Size: " : " out of bounds for length ",
         size},
        {"There is no item number ", place, " in ", isArray ? "an array" : "a list", " of length ", size,
         "."},
        {list.list->size == 0
             ? "It is empty."
             : "Its items are numbered from 0 to " + std::to_string(list.list->size - 1) + "."});
}

bool hasPlace(Runtime& runtime, Value list, Value index) {
    return static_cast<std::uint64_t>(index.integer) < list.list->size ||
           outsideList(runtime, list, index.integer).isSet();
}

bool mayGrow(Runtime& runtime, Value list) {
    return canGrow(list) || failUnchangeable(runtime).isSet();
}

bool mayChange(Runtime& runtime, Value list) {
    runtime.charge(list.list->size / 4);
    return list.tag == Tag::List || failUnchangeable(runtime).isSet();
}

Value negativeSize(Runtime& runtime, std::int64_t size) {
    return throwing(runtime, "java.lang.NegativeArraySizeException", {std::to_string(size)},
                    {"An array cannot have ", std::to_string(size), " items."});
}

Value filledArray(Runtime& runtime, Value cell, Arguments sizes) {
    const Value array = runtime.spend(sizes[0].integer / 4 + 1) ? runtime.list(sizes[0].integer) : Value{};
    if (!array.isSet()) return {};
    for (Value& place : array.items()) {
        place = sizes.size() == 1 ? cell : filledArray(runtime, cell, sizes.subspan(1));
        if (!place.isSet()) return {};
    }
    return array;
}

// What each cell holds, then the sizes.
Value makeArray(Runtime& runtime, Arguments arguments) {
    for (const Value& size : arguments.subspan(1)) {
        if (size.integer < 0) return negativeSize(runtime, size.integer);
    }
    return filledArray(runtime, arguments[0], arguments.subspan(1));
}

Value makeArrayList(Runtime& runtime, Arguments arguments) {
    const Value list = runtime.list(itemsOf(runtime, arguments[0]));
    if (list.isSet()) list.list->counts = 1;
    return list;
}

// The collection, and a new array whose size is the least that is wanted.
Value toArray(Runtime& runtime, Arguments arguments) {
    std::vector<Value> items = itemsOf(runtime, arguments[0]);
    items.resize(std::max(items.size(), sizeOf(arguments[1])), Value::none());
    return runtime.list(items);
}

Value makeFixedList(Runtime& runtime, Arguments arguments) {
    const std::vector<Value> items = itemsOf(runtime, arguments[0]);
    return fits(runtime, items, "o") ? runtime.list(items, Tag::Tuple) : Value{};
}

Value addToCollection(Runtime& runtime, Arguments arguments) {
    if (isKeyed(arguments[0])) return addKey(runtime, arguments[0], arguments[1]);
    return mayGrow(runtime, arguments[0]) && runtime.append(arguments[0], arguments[1]).isSet()
               ? Value::ofBoolean(true)
               : Value{};
}

Value addEach(Runtime& runtime, Arguments arguments) {
    const std::size_t before = sizeOf(arguments[0]);
    for (const Value& next : itemsOf(runtime, arguments[1])) {
        const Value both[] = {arguments[0], next};
        if (!addToCollection(runtime, both).isSet()) return {};
    }
    return Value::ofBoolean(sizeOf(arguments[0]) != before);
}

Value insertAt(Runtime& runtime, Arguments arguments) {
    const Value list = arguments[0];
    if (!mayGrow(runtime, list) || !mayChange(runtime, list)) return {};
    if (static_cast<std::uint64_t>(arguments[1].integer) > list.list->size)
        return outsideList(runtime, list, arguments[1].integer, true);
    if (!runtime.append(list, arguments[2]).isSet()) return {};
    std::rotate(list.items().begin() + arguments[1].integer, list.items().end() - 1, list.items().end());
    return Value::none();
}

Value removeAt(Runtime& runtime, Arguments arguments) {
    const Value list = arguments[0];
    if (!mayGrow(runtime, list) || !hasPlace(runtime, list, arguments[1])) return {};
    const auto place = list.items().begin() + arguments[1].integer;
    runtime.charge((list.items().end() - place) / 4);
    std::rotate(place, place + 1, list.items().end());
    return list.list->cells[--list.list->size];
}

Value removeEqual(Runtime& runtime, Arguments arguments) {
    const Value list = arguments[0];
    const std::size_t before = sizeOf(list);
    if (isKeyed(list))
        return removeKey(runtime, list, arguments[1]).isSet() ? Value::ofBoolean(sizeOf(list) != before)
                                                              : Value{};
    if (!mayChange(runtime, list)) return {};
    const auto found =
        std::ranges::find_if(list.items(), [&](Value held) { return areEqual(held, arguments[1]); });
    if (found == list.items().end()) return Value::ofBoolean(false);
    const Value place[] = {list, Value::ofInteger(found - list.items().begin())};
    return removeAt(runtime, place).isSet() ? Value::ofBoolean(true) : Value{};
}

Value clearCollection(Runtime& runtime, Arguments arguments) {
    if (isKeyed(arguments[0])) return clearKeys(runtime, arguments[0]);
    if (!mayGrow(runtime, arguments[0])) return {};
    arguments[0].list->size = 0;
    arguments[0].list->forgotten = 0;
    return Value::none();
}

Value replaceAt(Runtime& runtime, Arguments arguments) {
    if (arguments[0].tag != Tag::List) return failUnchangeable(runtime);
    return hasPlace(runtime, arguments[0], arguments[1])
               ? std::exchange(arguments[0].items()[arguments[1].integer], arguments[2])
               : Value{};
}

Value swapItems(Runtime& runtime, Arguments arguments) {
    const Value list = arguments[0];
    if (list.tag != Tag::List) return failUnchangeable(runtime);
    if (!hasPlace(runtime, list, arguments[1]) || !hasPlace(runtime, list, arguments[2])) return {};
    std::swap(list.items()[arguments[1].integer], list.items()[arguments[2].integer]);
    return Value::none();
}

// In Java's own order, from the last item down.
Value shuffleItems(Runtime& runtime, Arguments arguments) {
    if (!mayChange(runtime, arguments[0])) return {};
    std::vector<Value> items(arguments[0].items().begin(), arguments[0].items().end());
    for (std::size_t count = items.size(); count > 1; count--) {
        const std::optional<std::uint64_t> place = runtime.draw(count - 1);
        if (!place) return {};
        std::swap(items[count - 1], items[*place]);
    }
    std::ranges::copy(items, arguments[0].items().begin());
    return Value::none();
}

Value sortItems(Runtime& runtime, Arguments arguments) {
    const std::span<Value> items = arguments[0].items();
    if (!mayChange(runtime, arguments[0]) || (items.size() > 1 && !fits(runtime, items, "o")) ||
        !runtime.spend(items.size() * 10))
        return {};
    std::ranges::stable_sort(items,
                             [&](Value left, Value right) { return compared(runtime, left, right) < 0; });
    return Value::none();
}

Value reverseItems(Runtime& runtime, Arguments arguments) {
    if (!mayChange(runtime, arguments[0])) return {};
    std::ranges::reverse(arguments[0].items());
    return Value::none();
}

Value fillItems(Runtime& runtime, Arguments arguments) {
    if (!mayChange(runtime, arguments[0])) return {};
    std::ranges::fill(arguments[0].items(), arguments[1]);
    return Value::none();
}

// The array, where to start and end, and what to put past its end.
Value copyRange(Runtime& runtime, Arguments arguments) {
    const std::span<const Value> items = arguments[0].items();
    const std::int64_t start = arguments[1].integer;
    const std::int64_t size = arguments[2].integer - start;
    if (size < 0)
        return start == 0 ? negativeSize(runtime, size)
                          : throwing(runtime, "java.lang.IllegalArgumentException", {},
                                     {"The range ends before it starts."});
    if (start < 0 || start > std::ssize(items)) return outsideList(runtime, arguments[0], start);
    const Value copy = runtime.list(size);
    for (std::int64_t i = 0; copy.isSet() && i < size; i++)
        copy.items()[i] = start + i < std::ssize(items) ? items[start + i] : arguments[3];
    return copy;
}

// As System.arraycopy, but with the array that changes first.
Value copyCells(Runtime& runtime, Arguments arguments) {
    const std::int64_t count = arguments[4].integer;
    for (const std::size_t side : {0, 2}) {
        const std::int64_t start = arguments[side + 1].integer;
        if (start < 0 || count < 0 || start + count > arguments[side].list->size)
            return outsideList(runtime, arguments[side], start < 0 ? start : start + count - 1);
    }
    const std::vector<Value> cells = itemsOf(runtime, arguments[2]);
    std::copy_n(cells.begin() + arguments[3].integer, count,
                arguments[0].items().begin() + arguments[1].integer);
    return Value::none();
}

Value haveSameItems(Runtime& runtime, Arguments arguments) {
    if (!arguments[0].isSequence() || !arguments[1].isSequence())
        return Value::ofBoolean(arguments[0].tag == arguments[1].tag);
    runtime.charge(arguments[0].list->size);
    return Value::ofBoolean(std::ranges::equal(arguments[0].items(), arguments[1].items(), areEqual));
}

Value countEqual(Runtime& runtime, Arguments arguments) {
    return Value::ofInteger(std::ranges::count_if(itemsOf(runtime, arguments[0]),
                                                  [&](Value held) { return areEqual(held, arguments[1]); }));
}

bool isAmongItems(Runtime& runtime, Value wanted, const std::vector<Value>& items) {
    return runtime.spend(items.size()) &&
           std::ranges::any_of(items, [&](Value held) { return areEqual(held, wanted); });
}

Value containsEach(Runtime& runtime, Arguments arguments) {
    const std::vector<Value> own = itemsOf(runtime, arguments[0]);
    const bool all = std::ranges::all_of(itemsOf(runtime, arguments[1]),
                                         [&](Value next) { return isAmongItems(runtime, next, own); });
    return runtime.failed() ? Value{} : Value::ofBoolean(all);
}

// Keeps the items that are in the second collection, or those that are not.
Value siftItems(Runtime& runtime, Arguments arguments) {
    const std::size_t before = sizeOf(arguments[0]);
    const std::vector<Value> others = itemsOf(runtime, arguments[1]);
    for (const Value& held : itemsOf(runtime, arguments[0])) {
        const Value both[] = {arguments[0], held};
        if (isAmongItems(runtime, held, others) != (arguments[2].integer != 0)) removeEqual(runtime, both);
        if (runtime.failed()) return {};
    }
    return Value::ofBoolean(sizeOf(arguments[0]) != before);
}

// The list, "first" or "last", "take" or "keep", and what to throw if it is empty.
Value endItem(Runtime& runtime, Arguments arguments) {
    const std::int64_t size = arguments[0].list->size;
    if (size == 0)
        return throwing(runtime, arguments[3].view(), {},
                        {"This is empty, so it has no ", arguments[1].view(), " item."},
                        {"Check isEmpty() first."});
    const Value place[] = {arguments[0], Value::ofInteger(arguments[1].view() == "first" ? 0 : size - 1)};
    return arguments[2].view() == "take" ? removeAt(runtime, place) : item(runtime, place[0], place[1]);
}

// An AtomicInteger is an array of one.
Value addToCell(Runtime&, Arguments arguments) {
    Value& cell = arguments[0].items()[0];
    return cell = Value::ofInteger(static_cast<std::int32_t>(cell.integer + arguments[1].integer));
}

constexpr Builtin kJavaLists[] = {
    {"containsAll", checked<"c", containsEach>},
    {"sift", checked<"cc?", siftItems>},
    {"endItem", checked<"st", endItem>},
    {"addToCell", checked<"si", addToCell>},
    {"newArray", checked<"?i", makeArray>},
    {"copy", [](Runtime& r, Arguments a) { return fits(r, a, "s") ? r.list(a[0].items()) : Value{}; }},
    {"list", checked<"c", makeArrayList>},
    {"toArray", checked<"cs", toArray>},
    {"tuple", checked<"c", makeFixedList>},
    {"append",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "s?") && mayGrow(r, a[0]) ? r.append(a[0], a[1]) : Value{};
     }},
    {"addItem", checked<"c?", addToCollection>},
    {"addAll", checked<"c", addEach>},
    {"insert", checked<"si?", insertAt>},
    {"pop", checked<"si", removeAt>},
    {"removeItem", checked<"c?", removeEqual>},
    {"clear", checked<"c", clearCollection>},
    {"replaceItem", checked<"si?", replaceAt>},
    {"swapItems", checked<"si", swapItems>},
    {"shuffle", checked<"so", shuffleItems>},
    {"sort", checked<"s", sortItems>},
    {"reverse", checked<"s", reverseItems>},
    {"fill", checked<"s?", fillItems>},
    {"copyRange", checked<"sii?", copyRange>},
    {"copyCells", checked<"sisii", copyCells>},
    {"sameItems", haveSameItems},
    {"count", checked<"c?", countEqual>},
};

}  // namespace

Value item(Runtime& runtime, Value list, Value index) {
    const Value both[] = {list, index};
    return fits(runtime, both, "si") && hasPlace(runtime, list, index) ? list.items()[index.integer]
                                                                       : Value{};
}

std::span<const Builtin> listBuiltins() {
    return kJavaLists;
}

}  // namespace arcade::java
