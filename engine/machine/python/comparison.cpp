// Equality, order, `in` and `is`.

#include "machine/arithmetic.h"
#include "machine/python/values.h"

namespace arcade::python {
namespace {

std::optional<bool> refuseComparison(Runtime& runtime, Words construct, Words advice = {}) {
    unsupported(runtime, construct, advice);
    return std::nullopt;
}

std::optional<bool> equalItems(Runtime& runtime, const Value& sequence, const Arguments& right, int depth) {
    const Arguments left = sequence.items();
    if (left.size() != right.size()) return false;
    if (!needOrder(runtime, sequence)) return std::nullopt;
    for (std::size_t i = 0; i < left.size(); i++) {
        const std::optional<bool> same = sameItem(runtime, left[i], right[i], depth + 1);
        if (same != true) return same;
    }
    return true;
}

bool isSetLike(const Value& value) {
    return value.tag == Tag::Set || kindOf(value) == Kind::Keys || kindOf(value) == Kind::Items;
}

std::optional<bool> matches(Runtime& runtime, const Value& subject, const Value& pattern, int depth) {
    const Arguments parts = pattern.items().subspan(1);
    if (kindOf(pattern) == Kind::SameValue)
        return subject.tag == parts[0].tag && isTrue(subject) == isTrue(parts[0]);
    if (kindOf(pattern) == Kind::Sequence) {
        if (subject.tag == Tag::Range) return refuseComparison(runtime, "Matching a range");
        return subject.isSequence() ? equalItems(runtime, subject, parts, depth) : false;
    }
    for (const Value& part : parts) {
        const std::optional<bool> same = equal(runtime, subject, part, depth + 1);
        if (same != false) return same;
    }
    return kindOf(pattern) == Kind::AnyValue;
}

// CPython may or may not share equal numbers, texts and tuples.
std::optional<bool> identical(Runtime& runtime, const Value& left, const Value& right) {
    if (left.tag != right.tag) return false;
    if (left.tag == Tag::List || left.tag == Tag::Object || isKeyed(left)) return left.list == right.list;
    const std::optional<bool> same = sameItem(runtime, left, right);
    const bool smallInteger = left.tag == Tag::Integer && left.integer >= -5 && left.integer <= 256;
    if (same != true || left.tag <= Tag::Boolean || smallInteger || kindOf(left) == Kind::Type) return same;
    return refuseComparison(runtime, "Comparing equal values with \"is\"",
                            "Its answer can vary. Write == instead.");
}

}  // namespace

std::optional<bool> equal(Runtime& runtime, const Value& left, const Value& right, int depth) {
    if (kindOf(right) >= Kind::AnyValue && right.tag == Tag::Other)
        return matches(runtime, left, right, depth);
    if (isNumeric(left) && isNumeric(right)) return std::is_eq(compareNumbers(left, right));
    if (left.isText() && right.isText()) {
        if (!runtime.spend(left.text->size / 256)) return std::nullopt;
        return left.view() == right.view();
    }
    if (left.tag == Tag::Object || right.tag == Tag::Object) return equalObjects(runtime, left, right, depth);
    if (!left.holdsList() || !right.holdsList()) return left.tag == right.tag;
    if (!mayDescend(runtime, depth)) return std::nullopt;
    if (isCounter(left) && isCounter(right)) return refuseComparison(runtime, "Comparing two Counters");
    if (isSetLike(left) && isSetLike(right)) {
        return lengthOf(left) == lengthOf(right) ? isSubset(runtime, left, right, depth) : false;
    }
    if (left.tag != right.tag || kindOf(left) != kindOf(right)) return false;
    if (kindOf(left) == Kind::Function) return refuseComparison(runtime, "Comparing two functions");
    if (left.isSequence() || kindOf(left) == Kind::Type) {
        if (left.list->size == right.list->size && !needOrder(runtime, right)) return std::nullopt;
        return equalItems(runtime, left, right.items(), depth);
    }
    if (lengthOf(left) != lengthOf(right)) return false;
    if (left.tag == Tag::Range) {
        return lengthOf(left) == 0U ||
               (left.items()[0].integer == right.items()[0].integer &&
                (lengthOf(left) == 1U || left.items()[2].integer == right.items()[2].integer));
    }
    if (left.tag != Tag::Dict) return left.list == right.list;
    for (std::size_t cell = 0; cell + 1 < left.list->size; cell += 2) {
        const std::optional<std::size_t> found = findKey(runtime, right, left.items()[cell], depth + 1);
        if (!found) return std::nullopt;
        if (*found == kMissing) return false;
        const auto same = sameItem(runtime, left.items()[cell + 1], right.items()[*found + 1], depth + 1);
        if (same != true) return same;
    }
    return true;
}

// Collections count an object as equal to itself without looking.
std::optional<bool> sameItem(Runtime& runtime, const Value& left, const Value& right, int depth) {
    if (left.holdsList() && right.holdsList() && left.list == right.list) return true;
    if (left.tag == Tag::Real && right.tag == Tag::Real && std::isnan(left.real) && std::isnan(right.real)) {
        return refuseComparison(runtime, "Looking for nan");
    }
    return runtime.spend(1) ? equal(runtime, left, right, depth) : std::nullopt;
}

std::optional<bool> ordered(Runtime& runtime, Operator op, const Value& left, const Value& right, int depth) {
    if (isNumeric(left) && isNumeric(right)) return satisfies(op, compareNumbers(left, right));
    if (left.isText() && right.isText()) {
        if (!runtime.spend(left.text->size / 256)) return std::nullopt;
        return satisfies(op, left.view().compare(right.view()) <=> 0);
    }
    if (!mayDescend(runtime, depth)) return std::nullopt;
    if (defines(left, kActsAsNumber) || defines(right, kActsAsNumber))
        return ordered(runtime, op, numberIfAny(left), numberIfAny(right), depth + 1);
    for (const char* method : {"__lt__", "__le__", "__gt__", "__ge__"}) {
        if (defines(left, method) || defines(right, method))
            return refuseComparison(runtime, phrase({"Using ", method, " in this way"}),
                                    "Compare just two at a time, or give a key=.");
    }
    if (isSetLike(left) && isSetLike(right)) {
        if (!satisfies(op, *lengthOf(left) <=> *lengthOf(right))) return false;
        return op <= Operator::LessEqual ? isSubset(runtime, left, right) : isSubset(runtime, right, left);
    }
    if (isCounter(left) && isCounter(right)) return refuseComparison(runtime, "Comparing two Counters");
    if (!left.isSequence() || left.tag != right.tag) {
        raise(runtime, "TypeError",
              phrase({"Python cannot put ", described(left), " and ", described(right), " in order."}),
              left.isText() || right.isText() ? "Turn text into a number with int( )." : "");
        return std::nullopt;
    }
    if (!needOrder(runtime, left) || !needOrder(runtime, right)) return std::nullopt;
    for (std::size_t i = 0; i < left.list->size && i < right.list->size; i++) {
        const std::optional<bool> same = sameItem(runtime, left.items()[i], right.items()[i], depth + 1);
        if (!same) return std::nullopt;
        if (!*same) return ordered(runtime, op, left.items()[i], right.items()[i], depth + 1);
    }
    return satisfies(op, left.list->size <=> right.list->size);
}

std::optional<bool> contains(Runtime& runtime, Value collection, const Value& item) {
    if (collection.isText()) {
        if (!needText(runtime, item) || !maySearch(runtime, collection.view(), item.view()))
            return std::nullopt;
        return collection.view().find(item.view()) != std::string_view::npos;
    }
    if (kindOf(collection) == Kind::Keys) collection = collection.items()[1];
    if (isKeyed(collection)) {
        const std::optional<std::size_t> cell = findKey(runtime, collection, item);
        return cell ? std::optional(*cell != kMissing) : std::nullopt;
    }
    if (collection.tag == Tag::Range && isWhole(item)) {
        const std::int64_t start = collection.items()[0].integer;
        const std::int64_t step = collection.items()[2].integer;
        const std::uint64_t index = rangeLength(start, item.integer, step);
        return index < *lengthOf(collection) && rangeItem(start, step, index) == item.integer;
    }
    Values collected;
    if (!collection.isSequence() && !collect(runtime, collection, collected, Order::Any)) return std::nullopt;
    for (const Value& each : collection.isSequence() ? collection.items() : std::span(collected)) {
        const std::optional<bool> same = sameItem(runtime, each, item);
        if (same != false) return same;
    }
    return false;
}

Value compare(Runtime& runtime, Operator op, const Value& left, const Value& right) {
    const std::optional<bool> holds = op >= Operator::Is     ? identical(runtime, left, right)
                                      : op >= Operator::In   ? contains(runtime, right, left)
                                      : op >= Operator::Less ? ordered(runtime, op, left, right)
                                                             : equal(runtime, left, right);
    const bool negated = op == Operator::NotEqual || op == Operator::NotIn || op == Operator::IsNot;
    return holds ? Value::ofBoolean(*holds != negated) : Value{};
}

}  // namespace arcade::python
