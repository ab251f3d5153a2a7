// Objects: their errors, their equality, and what language/python/special_methods.cpp calls.

#include <algorithm>

#include "language/limits.h"
#include "language/python/library.h"
#include "machine/python/values.h"

namespace arcade::python {
namespace {

bool hasRoutine(const Value& value, std::string_view method) {
    return value.tag == Tag::Object && classOf(value).routineFor(method) >= 0;
}

bool showsItems(const Value& value) {
    return value.isSequence() || value.tag == Tag::Dict;
}

// In the order that they are printed.
bool findObjectsWithRepr(Runtime& runtime, const Value& value, Values& found, int depth) {
    if (hasRoutine(value, "__repr__")) found.push_back(value);
    if (!showsItems(value)) return runtime.roomForList(found.size());
    return std::ranges::all_of(value.items(), [&](const Value& item) {
        return mayDescend(runtime, depth) && findObjectsWithRepr(runtime, item, found, depth + 1);
    });
}

Value ownText(Runtime& runtime, const Value& value) {
    if (value.isText()) return value;
    return raise(runtime, "TypeError",
                 phrase({"__str__ and __repr__ must return text, not ", described(value), "."}),
                 "Return the text instead of printing it, with str( ) around any number.");
}

// A copy to print, which uses up `texts` from the front.
Value withReprs(Runtime& runtime, const Value& value, Arguments& texts, int depth) {
    if (hasRoutine(value, "__repr__") && !texts.empty()) {
        const Value text = ownText(runtime, texts.front());
        texts = texts.subspan(1);
        return text.isSet() ? other(runtime, Kind::Verbatim, {&text, 1}) : text;
    }
    if (!showsItems(value)) return value;
    if (!mayDescend(runtime, depth) || !needOrder(runtime, value)) return {};
    if (isCounter(value)) return refuseCounter(runtime);
    const Value copy = runtime.list(value.items(), value.tag);
    for (std::size_t cell = 0; copy.isSet() && cell < copy.list->size; cell++) {
        copy.items()[cell] = withReprs(runtime, value.items()[cell], texts, depth + 1);
        if (!copy.items()[cell].isSet()) return {};
    }
    return copy;
}

// A Forgotten field was set.
Value callHasAttribute(Runtime&, Arguments arguments) {
    const Value* field =
        arguments[0].tag == Tag::Object ? fieldOf(arguments[0], arguments[1].view()) : nullptr;
    return Value::ofBoolean(field != nullptr && field->tag != Tag::Unset);
}

Value callHoldsRepr(Runtime& runtime, Arguments arguments) {
    Values found;
    return findObjectsWithRepr(runtime, arguments[0], found, 0) ? Value::ofBoolean(!found.empty()) : Value{};
}

Value callObjectsWithRepr(Runtime& runtime, Arguments arguments) {
    Values found;
    return findObjectsWithRepr(runtime, arguments[0], found, 0) ? runtime.list(found) : Value{};
}

Value callWithReprs(Runtime& runtime, Arguments arguments) {
    Arguments texts = arguments[1].items();
    return withReprs(runtime, arguments[0], texts, 0);
}

Value callNameOfType(Runtime& runtime, Arguments arguments) {
    if (kindOf(arguments[0]) != Kind::Type) return unsupported(runtime, "This __name__");
    const std::string_view name = arguments[0].items()[1].view();
    return runtime.text(name.substr(name.rfind('.') + 1));
}

// What is wanted, the members, and which of their fields it is.
Value callEnumMember(Runtime& runtime, Arguments arguments) {
    const bool byName = arguments[2].view() == "name";
    std::string_view type;
    for (const Value& member : arguments[1].items()) {
        type = classOf(member).name;
        if (!byName && arguments[0].tag == Tag::Object && arguments[0].list == member.list) return member;
        const std::optional<bool> same = equal(runtime, *fieldOf(member, arguments[2].view()), arguments[0]);
        if (same != false) return same ? member : Value{};
    }
    if (byName) return missingKey(runtime, arguments[0]);
    const std::string wording = phrase({shown(arguments[0]), " is not a valid ", type});
    return wrongValue(runtime, wording + ".", wording);
}

constexpr Builtin kObjectBuiltins[] = {
    {"hasMethod", [](Runtime&, Arguments a) { return Value::ofBoolean(hasRoutine(a[0], a[1].view())); }},
    {"hasAttribute", callHasAttribute},
    {"ownText", [](Runtime& r, Arguments a) { return ownText(r, a[0]); }},
    {"holdsRepr", callHoldsRepr},
    {"objectsWithRepr", callObjectsWithRepr},
    {"withReprs", callWithReprs},
    {"nameOfType", callNameOfType},
    {"enumMember", callEnumMember},
};

}  // namespace

bool classDefines(const Class& type, std::string_view method) {
    return std::ranges::count(type.methods, method, &Class::Method::name) > 0;
}

std::optional<bool> equalObjects(Runtime& runtime, const Value& left, const Value& right, int depth) {
    if (defines(left, "__eq__") || defines(right, "__eq__")) {
        unsupported(runtime, "Comparing these objects in this way", "Compare their attributes instead.");
        return std::nullopt;
    }
    if (!mayDescend(runtime, depth)) return std::nullopt;
    if (defines(left, kActsAsNumber) || defines(right, kActsAsNumber))
        return equal(runtime, numberIfAny(left), numberIfAny(right), depth + 1);
    if (left.tag != right.tag || layoutOf(left).id != layoutOf(right).id) return false;
    if (classOf(left).kind != Class::Kind::Record) return left.list == right.list;
    for (std::size_t cell = 1; cell < left.list->size; cell++) {
        const std::optional<bool> same =
            sameItem(runtime, left.items()[cell], right.items()[cell], depth + 1);
        if (same != true) return same;
    }
    return true;
}

void failMember(Runtime& runtime, Value holder, std::string_view name, Lack lack) {
    if (name.starts_with('.')) name.remove_prefix(1);
    if (lack == Lack::Arguments) {
        raise(runtime, "TypeError",
              phrase({typeName(holder), ".", name, " is given the wrong number of values."}),
              "Compare this call with its def line. A method's first parameter, self, is given the object.");
        return;
    }
    // It may have something of that name that the arcade cannot give.
    const bool mayHaveIt =
        holder.tag == Tag::Object
            ? defines(holder, name) || name.ends_with('=') || (lack == Lack::Method && fieldOf(holder, name))
            : holder.tag == Tag::Other || findLibraryFunction(phrase({".", name})) ||
                  ((holder.isNumber() || holder.tag == Tag::Range) && isMissingAttribute(name) &&
                   name != "name");
    if (mayHaveIt && holder.tag != Tag::None) {
        unsupported(runtime, phrase({"This use of .", name}), "If it is a method, put () after it.");
        return;
    }
    raise(runtime, "AttributeError",
          phrase({"Python finds nothing called .", name, " in ", described(holder), "."}),
          lack == Lack::Value ? "Give it a value in __init__."
                              : "Check its spelling, and which object this is.",
          phrase({"'", typeName(holder), "' object has no attribute '", name, "'"}));
}

std::span<const Builtin> objectBuiltins() {
    return kObjectBuiltins;
}

}  // namespace arcade::python
