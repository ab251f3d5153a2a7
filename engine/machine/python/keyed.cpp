// Dicts and sets. They are searched from the start: a first program's are small, and two that hold the same
// entries then have the same cells, so the explorer can merge them.

#include "machine/python/values.h"

namespace arcade::python {
namespace {

bool isHashable(Runtime& runtime, const Value& key, int depth) {
    const bool comparesFields = key.tag == Tag::Object && !defines(key, kFrozen) &&
                                (classOf(key).kind == Class::Kind::Record || defines(key, "__eq__"));
    if (key.tag == Tag::List || comparesFields || isKeyed(key) ||
        (isView(key) && kindOf(key) != Kind::Values)) {
        return raise(runtime, "TypeError",
                     phrase({"A ", typeName(key), " cannot be a key, or an item of a set."}),
                     "Use a tuple, in round brackets.")
            .isSet();
    }
    if (key.tag != Tag::Tuple) return true;
    for (const Value& part : key.items()) {
        if (!mayDescend(runtime, depth) || !isHashable(runtime, part, depth + 1)) return false;
    }
    return true;
}

Value filled(Runtime& runtime, Tag tag, const Arguments& cells) {
    const Value keyed = runtime.list(0, tag);
    const bool isDict = tag == Tag::Dict;
    for (std::size_t i = 0; keyed.isSet() && i < cells.size(); i += isDict ? 2 : 1) {
        if (!putKey(runtime, keyed, cells[i], isDict ? cells[i + 1] : Value::none())) return {};
    }
    return keyed;
}

bool addArguments(Runtime& runtime, const Value& keyed, Arguments arguments) {
    const Arguments keywords = takeKeywords(arguments);
    if (keyed.tag == Tag::Dict ? arguments.size() > 1 : !keywords.empty()) {
        return raise(runtime, "TypeError", "This is given too many values.").isSet();
    }
    for (const Value& source : arguments) {
        if (!addEntries(runtime, keyed, source)) return false;
    }
    for (std::size_t i = 0; i < keywords.size(); i += 2) {
        if (!putKey(runtime, keyed, keywords[i], keywords[i + 1])) return false;
    }
    return true;
}

Value made(Runtime& runtime, Tag tag, const Arguments& arguments) {
    const Value keyed = runtime.list(0, tag);
    return keyed.isSet() && addArguments(runtime, keyed, arguments) ? keyed : Value{};
}

Value callUpdate(Runtime& runtime, Arguments arguments) {
    if (!isKeyed(arguments[0])) return noSuchMethod(runtime, arguments[0]);
    if (isCounter(arguments[0])) return refuseCounter(runtime);
    return addArguments(runtime, arguments[0], arguments.subspan(1)) ? Value::none() : Value{};
}

Value viewOf(Runtime& runtime, const Arguments& arguments, Kind kind) {
    return arguments[0].tag == Tag::Dict ? other(runtime, kind, arguments)
                                         : noSuchMethod(runtime, arguments[0]);
}

Value lookUp(Runtime& runtime, const Arguments& arguments, bool addIfMissing) {
    const Value& dict = arguments[0];
    if (dict.tag != Tag::Dict) return noSuchMethod(runtime, dict);
    const std::optional<std::size_t> cell = findKey(runtime, dict, arguments[1]);
    if (!cell) return {};
    if (*cell != kMissing) return dict.items()[*cell + 1];
    const Value fallback = argument(arguments, 2);
    return !addIfMissing || putKey(runtime, dict, arguments[1], fallback) ? fallback : Value{};
}

Value callPopItem(Runtime& runtime, Arguments arguments) {
    const Value& dict = arguments[0];
    if (dict.tag != Tag::Dict) return noSuchMethod(runtime, dict);
    if (keyCount(dict) == 0) return raise(runtime, "KeyError", "The dictionary is empty.");
    if (!hasKnownOrder(dict)) return unknownOrder(runtime);
    const std::size_t cell = 2 * keyCount(dict) - 2;
    const Value entry = pair(runtime, dict.items()[cell], dict.items()[cell + 1]);
    removeKeyAt(runtime, dict, cell);
    return entry;
}

Value callFromKeys(Runtime& runtime, Arguments arguments) {
    if (arguments[0].tag != Tag::Dict) return noSuchMethod(runtime, arguments[0]);
    if (isCounter(arguments[0])) return refuseCounter(runtime);
    Values keys;
    const Value dict = collect(runtime, arguments[1], keys) ? filled(runtime, Tag::Set, keys) : Value{};
    if (!dict.isSet()) return {};
    for (std::size_t cell = 1; cell < dict.list->size; cell += 2) dict.items()[cell] = argument(arguments, 2);
    return Value::ofList(dict.list, Tag::Dict);
}

Value changeSet(Runtime& runtime, const Arguments& arguments, bool add) {
    const Value& set = arguments[0];
    if (set.tag != Tag::Set) return noSuchMethod(runtime, set);
    if (add) return putKey(runtime, set, arguments[1], Value::none()) ? Value::none() : Value{};
    return takeKey(runtime, set, arguments[1], Value::none());
}

Value combinedWithEach(Runtime& runtime, const Arguments& arguments, char symbol) {
    if (arguments[0].tag != Tag::Set) return noSuchMethod(runtime, arguments[0]);
    Value result = newSet(runtime, arguments[0]);
    for (const Value& each : arguments.subspan(1)) {
        if (result.isSet()) result = combineSets(runtime, symbol, result, each);
    }
    return result;
}

Value nothingLeft(const Value& set) {
    return set.isSet() ? Value::ofBoolean(keyCount(set) == 0) : Value{};
}

Value callIsDisjoint(Runtime& runtime, Arguments arguments) {
    if (isView(arguments[0])) return unsupported(runtime, "isdisjoint on a dictionary");
    return nothingLeft(combinedWithEach(runtime, arguments, '&'));
}

Value callIsSuperset(Runtime& runtime, Arguments arguments) {
    if (arguments[0].tag != Tag::Set) return noSuchMethod(runtime, arguments[0]);
    const std::optional<bool> within = isSubset(runtime, arguments[1], arguments[0]);
    return within ? Value::ofBoolean(*within) : Value{};
}

// Names and values in turn, or the dict after a `**`.
Value callKeywords(Runtime& runtime, Arguments arguments) {
    if (arguments.size() != 1) return other(runtime, Kind::Keywords, arguments);
    const Value& dict = arguments[0];
    if (dict.tag != Tag::Dict) return wrongType(runtime, "a dict", dict);
    if (!needOrder(runtime, dict)) return {};
    for (const Value& key : keysInOrder(dict)) {
        if (!needText(runtime, key)) return {};
    }
    return other(runtime, Kind::Keywords, dict.items().first(2 * keyCount(dict)));
}

// The dict, a parameter's name, and how many entries the function takes.
Value callSpreadEntry(Runtime& runtime, Arguments arguments) {
    const Value& dict = arguments[0];
    if (dict.tag != Tag::Dict) return wrongType(runtime, "a dict", dict);
    const std::optional<std::size_t> cell = findKey(runtime, dict, arguments[1]);
    if (!cell) return {};
    if (*cell != kMissing && keyCount(dict) == static_cast<std::size_t>(arguments[2].integer))
        return dict.items()[*cell + 1];
    return raise(runtime, "TypeError",
                 "The keys after the ** are not the names of the function's parameters.");
}

constexpr Builtin kKeyedBuiltins[] = {
    {"keywords", callKeywords},
    {"spreadEntry", callSpreadEntry},
    {"dictOf", [](Runtime& r, Arguments a) { return filled(r, Tag::Dict, a); }},
    {"setOf", [](Runtime& r, Arguments a) { return filled(r, Tag::Set, a); }},
    {"dict", [](Runtime& r, Arguments a) { return made(r, Tag::Dict, a); }},
    {"set", [](Runtime& r, Arguments a) { return made(r, Tag::Set, a); }},
    {"keys", [](Runtime& r, Arguments a) { return viewOf(r, a, Kind::Keys); }},
    {"values", [](Runtime& r, Arguments a) { return viewOf(r, a, Kind::Values); }},
    {"items", [](Runtime& r, Arguments a) { return viewOf(r, a, Kind::Items); }},
    {"get", [](Runtime& r, Arguments a) { return lookUp(r, a, false); }},
    {"setdefault", [](Runtime& r, Arguments a) { return lookUp(r, a, true); }},
    {"update", callUpdate},
    {"popitem", callPopItem},
    {"fromkeys", callFromKeys},
    {"add", [](Runtime& r, Arguments a) { return changeSet(r, a, true); }},
    {"discard", [](Runtime& r, Arguments a) { return changeSet(r, a, false); }},
    {"union", [](Runtime& r, Arguments a) { return combinedWithEach(r, a, '|'); }},
    {"intersection", [](Runtime& r, Arguments a) { return combinedWithEach(r, a, '&'); }},
    {"difference", [](Runtime& r, Arguments a) { return combinedWithEach(r, a, '-'); }},
    {"symmetric_difference", [](Runtime& r, Arguments a) { return combinedWithEach(r, a, '^'); }},
    {"issubset", [](Runtime& r, Arguments a) { return nothingLeft(combinedWithEach(r, a, '-')); }},
    {"isdisjoint", callIsDisjoint},
    {"issuperset", callIsSuperset},
};

}  // namespace

std::optional<std::size_t> findKey(Runtime& runtime, const Value& keyed, const Value& key, int depth) {
    if (keyed.tag == Tag::Set && key.tag == Tag::Set) {
        unsupported(runtime, "A set inside a set");
        return std::nullopt;
    }
    if (!isHashable(runtime, key, depth) || !runtime.spend(keyCount(keyed) / 16)) return std::nullopt;
    for (std::size_t cell = 0; cell + 1 < keyed.list->size; cell += 2) {
        const Value each = keyed.list->cells[cell];
        if (each.tag == Tag::Integer && key.tag == Tag::Integer && each.integer != key.integer) continue;
        const std::optional<bool> same = sameItem(runtime, each, key, depth);
        if (!same) return std::nullopt;
        if (*same) return cell;
    }
    return kMissing;
}

bool putKey(Runtime& runtime, const Value& keyed, const Value& key, const Value& value) {
    const std::optional<std::size_t> cell = findKey(runtime, keyed, key);
    if (!cell) return false;
    const Value entry[] = {key, value};
    if (*cell == kMissing) return replaceItems(runtime, keyed, 2 * keyCount(keyed), 0, entry);
    keyed.items()[*cell + 1] = value;
    return true;
}

// What is left of a set stays in whichever slots the removed item pushed it to.
void removeKeyAt(Runtime& runtime, const Value& keyed, std::size_t cell) {
    if (!hasKnownOrder(keyed)) scramble(runtime, keyed);
    replaceItems(runtime, keyed, cell, 2, {});
}

Value takeKey(Runtime& runtime, const Value& keyed, const Value& key, const Value& fallback) {
    const std::optional<std::size_t> cell = findKey(runtime, keyed, key);
    if (!cell) return {};
    if (*cell == kMissing) return fallback.isSet() ? fallback : missingKey(runtime, key);
    const Value value = keyed.items()[*cell + 1];
    removeKeyAt(runtime, keyed, *cell);
    return value;
}

void scramble(Runtime& runtime, const Value& keyed) {
    if (!isScrambled(keyed)) runtime.heap().append(*keyed.list, Value::none());
}

Value missingKey(Runtime& runtime, const Value& key) {
    const std::string text = shown(key);
    return raise(runtime, "KeyError", phrase({"There is no key ", text, "."}), "Check for it first with in.",
                 key.holdsList() || text.ends_with("…") ? kUnknownWording : text);
}

bool addEntries(Runtime& runtime, const Value& keyed, Value source) {
    const bool fromDict = keyed.tag == Tag::Dict && source.tag == Tag::Dict;
    if (fromDict) source = other(runtime, Kind::Items, {&source, 1});
    Values entries;
    if (!source.isSet() ||
        !collect(runtime, source, entries, fromDict || keyed.tag == Tag::Set ? Order::Any : Order::Needed)) {
        return false;
    }
    if ((fromDict && !hasKnownOrder(source)) || (isKeyed(source) && isScrambled(source)))
        scramble(runtime, keyed);
    for (Value entry : entries) {
        if (keyed.tag == Tag::Set) {
            if (!putKey(runtime, keyed, entry, Value::none())) return false;
            continue;
        }
        entry = unpack(runtime, entry, 2);
        if (!entry.isSet() || !putKey(runtime, keyed, entry.items()[0], entry.items()[1])) return false;
    }
    return true;
}

Value newSet(Runtime& runtime, const Value& source) {
    return made(runtime, Tag::Set, {&source, 1});
}

Value combineSets(Runtime& runtime, char symbol, const Value& left, Value right) {
    const Value result = newSet(runtime, left);
    if (!result.isSet() || symbol == '|')
        return result.isSet() && addEntries(runtime, result, right) ? result : Value{};
    right = newSet(runtime, right);
    if (!right.isSet()) return {};
    for (std::size_t cell = 2 * keyCount(result); symbol == '&' && cell > 0;) {
        cell -= 2;
        const std::optional<bool> shared = contains(runtime, right, result.items()[cell]);
        if (!shared) return {};
        if (!*shared) removeKeyAt(runtime, result, cell);
    }
    for (std::size_t cell = 0; cell + 1 < right.list->size; cell += 2) {
        const Value key = right.items()[cell];
        const std::optional<std::size_t> found = findKey(runtime, result, key);
        if (!found) return {};
        if (*found == kMissing) {
            if (symbol == '^' && !putKey(runtime, result, key, Value::none())) return {};
        } else if (symbol != '&') {
            removeKeyAt(runtime, result, *found);
        } else if (result.items()[*found].tag != key.tag) {
            return unsupported(runtime, "Intersecting sets that hold equal values of different types");
        }
    }
    if (symbol == '^' && !hasKnownOrder(right)) scramble(runtime, result);
    return result;
}

std::optional<bool> isSubset(Runtime& runtime, const Value& part, const Value& whole, int depth) {
    Values items;
    // A dict's items may hold the dict, so the depth would have to be passed through `contains`.
    if (depth > 0 && kindOf(whole) == Kind::Items)
        unsupported(runtime, "Comparing nested views of a dictionary");
    if (runtime.failed() || !collect(runtime, part, items, Order::Any)) return std::nullopt;
    for (const Value& each : items) {
        const std::optional<bool> found = contains(runtime, whole, each);
        if (found != true) return found;
    }
    return true;
}

std::span<const Builtin> keyedBuiltins() {
    return kKeyedBuiltins;
}

}  // namespace arcade::python
