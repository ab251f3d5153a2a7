// Lists' methods, those that other collections share with them, and the built-ins that sum up a sequence.

#include <algorithm>
#include <cmath>

#include "machine/python/values.h"

namespace arcade::python {
namespace {

bool needList(Runtime& runtime, const Value& value) {
    return value.tag == Tag::List || noSuchMethod(runtime, value).isSet();
}

Value noneIf(bool done) {
    return done ? Value::none() : Value{};
}

Value wrongCount(Runtime& runtime) {
    return raise(runtime, "TypeError", "This is given the wrong number of values.");
}

// Gives the number of matches, or the first one's index (-1 for none).
Value search(Runtime& runtime, const Arguments& arguments, bool counting) {
    const Value& sequence = arguments[0];
    if (!sequence.isSequence() && sequence.tag != Tag::Range) return noSuchMethod(runtime, sequence);
    if (arguments.size() > 2 && (counting || sequence.tag == Tag::Range)) return wrongCount(runtime);
    const auto length = static_cast<std::int64_t>(*lengthOf(sequence));
    std::int64_t bounds[] = {0, length};
    for (std::size_t i = 2; i < arguments.size(); i++) {
        if (!wholeNumber(runtime, arguments[i], bounds[i - 2])) return {};
    }
    std::int64_t count = 0;
    for (std::int64_t i = clampedIndex(bounds[0], length); i < clampedIndex(bounds[1], length); i++) {
        const std::optional<bool> same = sameItem(runtime, nextItem(runtime, sequence, i), arguments[1]);
        if (!same) return {};
        if (*same && !counting) return Value::ofInteger(i);
        if (*same) count++;
    }
    return Value::ofInteger(counting ? count : -1);
}

Value callIndex(Runtime& runtime, Arguments arguments) {
    const bool inText = arguments[0].isText();
    if (arguments[0].isSequence() && !needOrder(runtime, arguments[0])) return {};
    const Value index = inText ? findInText(runtime, arguments, false) : search(runtime, arguments, false);
    if (!index.isSet() || index.integer >= 0) return index;
    const std::string wanted = shown(arguments[1]);
    const bool wordable =
        arguments[0].tag == Tag::List && !arguments[1].holdsList() && !wanted.ends_with("…");
    return raise(runtime, "ValueError", phrase({wanted, " is not there."}), "Check for it first with in.",
                 inText     ? "substring not found"
                 : wordable ? phrase({wanted, " is not in list"})
                            : kUnknownWording);
}

Value callRemove(Runtime& runtime, Arguments arguments) {
    const Value& collection = arguments[0];
    if (collection.tag == Tag::Set) return noneIf(takeKey(runtime, collection, arguments[1]).isSet());
    const Value index = needList(runtime, collection) ? search(runtime, arguments, false) : Value{};
    if (!index.isSet()) return {};
    if (index.integer >= 0) return noneIf(replaceItems(runtime, collection, index.integer, 1, {}));
    return wrongValue(runtime, phrase({shown(arguments[1]), " is not there."}),
                      "list.remove(x): x not in list");
}

Value callPop(Runtime& runtime, Arguments arguments) {
    const Value& collection = arguments[0];
    if (collection.tag == Tag::Dict) {
        if (arguments.size() == 1) return wrongCount(runtime);
        // CPython does not look at the key if the dict is empty.
        if (keyCount(collection) == 0)
            return arguments.size() > 2 ? arguments[2] : missingKey(runtime, arguments[1]);
        return takeKey(runtime, collection, arguments[1], arguments.size() > 2 ? arguments[2] : Value{});
    }
    if (collection.tag == Tag::Set) {
        if (arguments.size() > 1) return wrongCount(runtime);
        if (keyCount(collection) == 0) return raise(runtime, "KeyError", "The set is empty.");
        if (keyCount(collection) > 1) return unknownOrder(runtime);
        const Value only = collection.items()[0];
        removeKeyAt(runtime, collection, 0);
        return only;
    }
    std::int64_t index = -1;
    if (!needList(runtime, collection) || !needOrder(runtime, collection)) return {};
    if (arguments.size() > 2) return wrongCount(runtime);
    if (arguments.size() > 1 && !wholeNumber(runtime, arguments[1], index)) return {};
    const std::int64_t length = collection.list->size;
    if (index < -length || index >= length) {
        return raise(runtime, "IndexError", "The list has no such item to take out.", {},
                     length == 0 ? "pop from empty list" : "pop index out of range");
    }
    const Value taken = collection.items()[clampedIndex(index, length)];
    return replaceItems(runtime, collection, clampedIndex(index, length), 1, {}) ? taken : Value{};
}

Value callInsert(Runtime& runtime, Arguments arguments) {
    std::int64_t index = 0;
    const Value& list = arguments[0];
    return noneIf(needList(runtime, list) && wholeNumber(runtime, arguments[1], index) &&
                  replaceItems(runtime, list, clampedIndex(index, list.list->size), 0, arguments.subspan(2)));
}

Value callExtend(Runtime& runtime, Arguments arguments) {
    return noneIf(needList(runtime, arguments[0]) &&
                  update(runtime, Operator::Add, arguments[0], arguments[1]).isSet());
}

Value callClear(Runtime& runtime, Arguments arguments) {
    if (!isKeyed(arguments[0]) && !needList(runtime, arguments[0])) return {};
    arguments[0].list->size = 0;
    arguments[0].list->forgotten = 0;
    arguments[0].list->unordered = 0;
    return Value::none();
}

Value callCopy(Runtime& runtime, Arguments arguments) {
    if (!isKeyed(arguments[0]) && !needList(runtime, arguments[0])) return {};
    const Value copy = orderedAs(arguments[0], runtime.list(arguments[0].items(), arguments[0].tag));
    if (copy.isSet()) copy.list->counts = arguments[0].list->counts;
    return copy;
}

Value callReverse(Runtime& runtime, Arguments arguments) {
    if (!needList(runtime, arguments[0])) return {};
    std::reverse(arguments[0].items().begin(), arguments[0].items().end());
    return noneIf(runtime.spend(arguments[0].list->size / 8));
}

// With a `key=`, each item arrives paired with its key.
struct Ranking {
    Runtime& runtime;
    bool paired;
    bool descending;
    bool tiesShow = false;  // The items came from a set, so a tie would be settled by its order.

    Value keyOf(const Value& entry) const { return paired ? entry.items()[0] : entry; }
    Value itemOf(const Value& entry) const { return paired ? entry.items()[1] : entry; }

    std::optional<bool> precedes(const Value& first, const Value& second) const {
        if (!runtime.spend(1)) return std::nullopt;
        return ordered(runtime, descending ? Operator::Greater : Operator::Less, keyOf(first), keyOf(second));
    }

    // Neither comes first. That is settled by their order only if they are equal, as nan and sets may not be.
    bool mayTie(const Value& first, const Value& second) const {
        const std::optional<bool> same = sameItem(runtime, keyOf(first), keyOf(second));
        if (same == false) unsupported(runtime, "Sorting values that have no order");
        if (same == true && tiesShow) unknownOrder(runtime);
        return !runtime.failed();
    }

    // A merge sort, since a comparison may fail part of the way through.
    bool sort(std::span<Value> entries) const {
        if (entries.size() < 2) return true;
        const std::size_t half = entries.size() / 2;
        if (!sort(entries.first(half)) || !sort(entries.subspan(half))) return false;
        const Values left(entries.begin(), entries.begin() + half);
        for (std::size_t taken = 0, right = half, to = 0; taken < left.size(); to++) {
            const std::optional<bool> overtakes =
                right < entries.size() ? precedes(entries[right], left[taken]) : false;
            if (!overtakes) return false;
            entries[to] = *overtakes ? entries[right++] : left[taken++];
        }
        return true;
    }
};

Value sorted(Runtime& runtime, const Value& source, bool paired, const Value& reverse) {
    Values entries;
    std::int64_t descending = 0;
    if (!collect(runtime, source, entries, Order::Any) || !optionalWholeNumber(runtime, reverse, descending))
        return {};
    const Ranking ranking{runtime, paired, descending != 0, paired && !hasKnownOrder(source)};
    if (!ranking.sort(entries)) return {};
    for (std::size_t i = 1; i < entries.size(); i++) {
        const std::optional<bool> inOrder = ranking.precedes(entries[i - 1], entries[i]);
        if (!inOrder || (!*inOrder && !ranking.mayTie(entries[i - 1], entries[i]))) return {};
    }
    for (Value& entry : entries) entry = ranking.itemOf(entry);
    return runtime.list(entries);
}

Value sortInPlace(Runtime& runtime, const Value& list, const Value& source, bool paired,
                  const Value& reverse) {
    const Value result = needList(runtime, list) ? sorted(runtime, source, paired, reverse) : Value{};
    if (result.isSet()) list.list->unordered = 0;
    return noneIf(result.isSet() && replaceItems(runtime, list, 0, list.list->size, result.items()));
}

// With pairs, the arguments are those and any default.
Value extreme(Runtime& runtime, Arguments arguments, bool largest, bool paired) {
    if (!takeKeywords(arguments).empty()) return wrongCount(runtime);
    Values entries = withSpreadItems(paired ? arguments.first(1) : arguments);
    if (entries.empty()) return wrongCount(runtime);
    if (entries.size() == 1) {
        const Value source = entries.back();
        entries.clear();
        if (!collect(runtime, source, entries, Order::Any)) return {};
    }
    if (entries.empty())
        return paired && arguments.size() > 1 ? arguments[1]
                                              : wrongValue(runtime, "There are no items to choose from.");

    const Ranking ranking{runtime, paired, largest, paired && !hasKnownOrder(arguments[0])};
    const Value* best = &entries[0];
    for (const Value& entry : std::span(entries).subspan(1)) {
        const std::optional<bool> better = ranking.precedes(entry, *best);
        if (!better) return {};
        if (*better) best = &entry;
    }
    for (const Value& entry : entries) {
        if (ranking.tiesShow && &entry != best && ranking.precedes(*best, entry) == false)
            return unknownOrder(runtime);
    }
    return runtime.failed() ? Value{} : ranking.itemOf(*best);
}

Value callSum(Runtime& runtime, Arguments arguments) {
    Values items;
    Value total = arguments.size() > 1 ? arguments[1] : Value::ofInteger(0);
    if (!collect(runtime, arguments[0], items, Order::Any)) return {};
    if (total.isText()) return raise(runtime, "TypeError", "sum cannot join text.", "Use \"\".join( ).");
    const bool inOrder = hasKnownOrder(arguments[0]);
    for (const Value& each : items) {
        if (!inOrder && !isWhole(each) && !each.isText()) return unknownOrder(runtime);
        if (total.isSet()) total = binary(runtime, Operator::Add, total, each);
    }
    return total;
}

Value anyIs(Runtime& runtime, const Value& source, bool wanted) {
    Values items;
    if (!collect(runtime, source, items, Order::Any)) return {};
    for (const Value& each : items) {
        if (isTrue(each) == wanted) return Value::ofBoolean(wanted);
    }
    return Value::ofBoolean(!wanted);
}

constexpr Builtin kListBuiltins[] = {
    {"append", [](Runtime& r, Arguments a) { return needList(r, a[0]) ? r.append(a[0], a[1]) : Value{}; }},
    {"extend", callExtend},
    {"insert", callInsert},
    {"remove", callRemove},
    {"pop", callPop},
    {"clear", callClear},
    {"reverse", callReverse},
    {"sort", [](Runtime& r, Arguments a) { return sortInPlace(r, a[0], a[0], false, argument(a, 1)); }},
    {"sortBy", [](Runtime& r, Arguments a) { return sortInPlace(r, a[0], a[1], true, argument(a, 2)); }},
    {"copy", callCopy},
    {"count", [](Runtime& r, Arguments a) { return a[0].isText() ? countInText(r, a) : search(r, a, true); }},
    {"index", callIndex},
    {"sorted", [](Runtime& r, Arguments a) { return sorted(r, a[0], false, argument(a, 1)); }},
    {"sortedBy", [](Runtime& r, Arguments a) { return sorted(r, a[0], true, argument(a, 1)); }},
    {"min", [](Runtime& r, Arguments a) { return extreme(r, a, false, false); }},
    {"max", [](Runtime& r, Arguments a) { return extreme(r, a, true, false); }},
    {"minBy", [](Runtime& r, Arguments a) { return extreme(r, a, false, true); }},
    {"maxBy", [](Runtime& r, Arguments a) { return extreme(r, a, true, true); }},
    {"sum", callSum},
    {"any", [](Runtime& r, Arguments a) { return anyIs(r, a[0], true); }},
    {"all", [](Runtime& r, Arguments a) { return anyIs(r, a[0], false); }},
};

}  // namespace

std::span<const Builtin> listBuiltins() {
    return kListBuiltins;
}

}  // namespace arcade::python
