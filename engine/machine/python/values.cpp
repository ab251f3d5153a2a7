#include "machine/python/values.h"

#include "language/limits.h"
#include "machine/arithmetic.h"

namespace arcade::python {

Value other(Runtime& runtime, Kind kind, const Arguments& cells) {
    const Value result = runtime.list(cells.size() + 1, Tag::Other);
    if (!result.isSet()) return {};
    result.items()[0] = Value::ofInteger(static_cast<int>(kind));
    for (std::size_t i = 0; i < cells.size(); i++) result.items()[i + 1] = cells[i];
    return result;
}

Value pair(Runtime& runtime, const Value& first, const Value& second) {
    const Value cells[] = {first, second};
    return first.isSet() && second.isSet() ? runtime.list(cells, Tag::Tuple) : Value{};
}

Kind kindOf(const Value& value) {
    return value.tag == Tag::Other ? static_cast<Kind>(value.items()[0].integer) : Kind::NotOther;
}

std::string_view typeName(const Value& value) {
    constexpr std::string_view kOthers[] = {"dict_keys", "dict_values", "dict_items", "type", "Exception"};
    switch (value.tag) {
        case Tag::None: return "NoneType";
        case Tag::Boolean: return "bool";
        case Tag::Integer: return "int";
        case Tag::Real: return "float";
        case Tag::Text: return "str";
        case Tag::List: return "list";
        case Tag::Tuple: return "tuple";
        case Tag::Range: return "range";
        case Tag::Dict: return "dict";
        case Tag::Set: return "set";
        case Tag::Object: return classOf(value).name;
        default:
            if (kindOf(value) == Kind::File) return "file";
            if (kindOf(value) == Kind::Function) return "function";
            if (kindOf(value) == Kind::Regex) return "Pattern";
            if (kindOf(value) == Kind::Match) return "Match";
            return kindOf(value) <= Kind::Exception ? kOthers[static_cast<int>(kindOf(value))] : "iterator";
    }
}

std::string described(const Value& value) {
    if (value.isText()) return phrase({"the text ", shown(value)});
    if (value.isNumber()) return phrase({"the number ", shown(value)});
    return value.holdsList() ? phrase({"a ", typeName(value)}) : shown(value);
}

std::optional<std::uint64_t> lengthOf(const Value& value) {
    if (value.isText()) return value.text->length;
    if (value.isSequence()) return value.list->size;
    if (isKeyed(value)) return keyCount(value);
    if (isView(value)) return keyCount(value.items()[1]);
    if (value.tag != Tag::Range) return std::nullopt;
    return rangeLength(value.items()[0].integer, value.items()[1].integer, value.items()[2].integer);
}

bool isTrue(const Value& value) {
    if (defines(value, kActsAsNumber)) return isTrue(numberIfAny(value));
    if (value.tag == Tag::Real) return value.real != 0;
    return value.tag <= Tag::Integer ? value.tag != Tag::None && value.integer != 0 : lengthOf(value) != 0U;
}

Value argument(const Arguments& arguments, std::size_t index) {
    return index < arguments.size() ? arguments[index] : Value::none();
}

Arguments takeKeywords(Arguments& arguments) {
    if (arguments.empty() || kindOf(arguments.back()) != Kind::Keywords) return {};
    const Value keywords = arguments.back();
    arguments = arguments.first(arguments.size() - 1);
    return keywords.items().subspan(1);
}

Values withSpreadItems(const Arguments& arguments) {
    Values values;
    for (const Value& value : arguments) {
        const Arguments items =
            kindOf(value) == Kind::Spread ? value.items().subspan(1) : Arguments(&value, 1);
        for (const Value& each : items) values.push_back(each);
    }
    return values;
}

Value raise(Runtime& runtime, Words exception, Words message, Words advice, Words wording) {
    return runtime.raise(exception.text, wording.text, phrase({exception.text, ": ", message.text}),
                         advice.text);
}

Value unsupported(Runtime& runtime, Words construct, Words advice) {
    return runtime.fail(unsupportedMessage(construct), advice.text, Cause::Unsupported);
}

Value refuseUncalled(Runtime& runtime, const Value& function) {
    return unsupported(runtime, phrase({"Using ", function.items()[1].view(), " without calling it"}),
                       "Put () after it.");
}

Value wrongType(Runtime& runtime, Words wanted, const Value& given) {
    if (defines(given, kActsAsNumber))
        return unsupported(runtime, "This use of an IntEnum", "Put .value after it.");
    const bool convertible = given.isText() && std::string_view(wanted.text).ends_with("number");
    return raise(runtime, "TypeError", phrase({"This needs ", wanted.text, ", not ", described(given), "."}),
                 convertible              ? "Turn text into a number with int( )."
                 : given.tag == Tag::None ? "A function gives None unless it returns something."
                                          : "");
}

Value wrongValue(Runtime& runtime, Words message, Words wording) {
    return raise(runtime, "ValueError", message, {}, wording);
}

Value noSuchMethod(Runtime& runtime, const Value& receiver) {
    if (kindOf(receiver) == Kind::Type)
        return unsupported(runtime, phrase({"This method of ", described(receiver)}));
    return raise(runtime, "AttributeError",
                 phrase({"This method cannot be used on ", described(receiver), "."}));
}

Value tooLarge(Runtime& runtime) {
    return unsupported(runtime, "A whole number past 64 bits");
}

Value integerOrTooLarge(Runtime& runtime, std::optional<std::int64_t> number) {
    return number ? Value::ofInteger(*number) : tooLarge(runtime);
}

Value unknownOrder(Runtime& runtime) {
    return unsupported(runtime, "Relying on the order of a set",
                       "That order can change from one run to the next. Put sorted( ) around the set.");
}

bool mayDescend(Runtime& runtime, int depth) {
    if (depth <= kMaxExpressionDepth) return runtime.spend(1);
    return unsupported(runtime, "A value that holds itself, or is nested this deeply,").isSet();
}

bool wholeNumber(Runtime& runtime, const Value& value, std::int64_t& number) {
    const Value whole = numberIfAny(value);
    if (!isWhole(whole)) return wrongType(runtime, "a whole number", value).isSet();
    number = whole.integer;
    return true;
}

bool optionalWholeNumber(Runtime& runtime, const Value& value, std::int64_t& number) {
    return value.tag == Tag::None || wholeNumber(runtime, value, number);
}

bool realNumber(Runtime& runtime, const Value& value, double& number) {
    if (!isNumeric(value)) return wrongType(runtime, "a number", value).isSet();
    number = value.number();
    return true;
}

bool needText(Runtime& runtime, const Value& value) {
    return value.isText() || wrongType(runtime, "text", value).isSet();
}

}  // namespace arcade::python
