// From one type to another, and asking what type a value is.

#include <cmath>

#include "machine/arithmetic.h"
#include "machine/python/values.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::python {
namespace {

bool isDigitAt(std::string_view text, std::size_t offset) {
    return offset < text.size() && text[offset] >= '0' && text[offset] <= '9';
}

// Without outer spaces, or the underscores that may stand between digits.
std::string numeral(std::string_view text) {
    text = withoutSpaces(text);
    std::string digits;
    for (std::size_t i = 0; i < text.size(); i++) {
        if (text[i] != '_' || !isDigitAt(text, i - 1) || !isDigitAt(text, i + 1)) digits += text[i];
    }
    return digits;
}

std::string_view withoutSign(std::string_view text) {
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

Value notANumber(Runtime& runtime, const Value& text, std::string_view wanted, std::string_view wording) {
    constexpr std::size_t kLongestQuoted = 190;  // CPython cuts a longer one short.
    std::string full(wording);
    if (!needKnownCharacters(runtime, text.view()) || !appendText(runtime, full, text, true)) return {};
    return raise(runtime, "ValueError", phrase({shown(text), " is not ", wanted, "."}),
                 "Check the text first, or catch this with try and except.",
                 full.size() > kLongestQuoted ? kUnknownWording : full);
}

Value callInt(Runtime& runtime, Arguments arguments) {
    if (arguments.empty()) return Value::ofInteger(0);
    const Value value = numberIfAny(arguments[0]);
    if (arguments.size() > 1 && (!value.isText() || !isWhole(arguments[1]))) {
        return raise(runtime, "TypeError", "int is given too many values.");
    }
    if (arguments.size() > 1 && arguments[1].integer != 10) return unsupported(runtime, "int with a base");
    if (isWhole(value)) return Value::ofInteger(value.integer);
    if (value.tag == Tag::Real) return wholePart(runtime, value.real);
    if (!value.isText()) return wrongType(runtime, "a number or text", value);
    runtime.charge(value.text->size / 8);
    const std::string text = numeral(value.view());
    const std::string_view digits = withoutSign(text);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return notANumber(runtime, value, "a whole number", "invalid literal for int() with base 10: ");
    }
    return integerOrTooLarge(runtime, parseInteger(text));
}

Value callFloat(Runtime& runtime, Arguments arguments) {
    if (arguments.empty()) return Value::ofReal(0);
    const Value& value = arguments[0];
    if (isNumeric(value)) return Value::ofReal(value.number());
    if (!value.isText()) return wrongType(runtime, "a number or text", value);
    runtime.charge(value.text->size);
    const std::string text = utf8::lower(numeral(value.view()));
    const std::string_view word = withoutSign(text);
    if (word == "nan") return Value::ofReal(NAN);
    if (word == "inf" || word == "infinity") return Value::ofReal(text[0] == '-' ? -INFINITY : INFINITY);
    if (const std::optional<double> number = parseReal(text)) return Value::ofReal(*number);
    return notANumber(runtime, value, "a number", "could not convert string to float: ");
}

// Some textbooks ask for a number with `eval(input())`.
Value callEval(Runtime& runtime, Arguments arguments) {
    if (!needText(runtime, arguments[0])) return {};
    const std::string_view text = arguments[0].view();
    const std::string_view digits = withoutSign(text);
    runtime.charge(text.size());
    if (arguments.size() == 1 && digits.find_first_not_of("0123456789.") == std::string_view::npos) {
        const bool isReal = digits.find('.') != std::string_view::npos;
        if (const std::optional<double> real = isReal ? parseReal(text) : std::nullopt)
            return Value::ofReal(*real);
        const std::optional<std::int64_t> whole = parseInteger(text);
        if (whole && (*whole == 0 || digits[0] != '0')) return Value::ofInteger(*whole);
    }
    return unsupported(runtime, "eval of anything but a plain number", "Use int( ) or float( ).");
}

Value callLength(Runtime& runtime, Arguments arguments) {
    const std::optional<std::uint64_t> length = lengthOf(arguments[0]);
    return length ? Value::ofInteger(static_cast<std::int64_t>(*length))
                  : wrongType(runtime, "a list or text", arguments[0]);
}

Value callOrd(Runtime& runtime, Arguments arguments) {
    if (!arguments[0].isText() || arguments[0].text->length != 1)
        return wrongType(runtime, "one character", arguments[0]);
    std::size_t offset = 0;
    return Value::ofInteger(utf8::next(arguments[0].view(), offset));
}

Value callType(Runtime& runtime, Arguments arguments) {
    if (kindOf(arguments[0]) == Kind::Exception) return unsupported(runtime, "The type of an exception");
    if (isCounter(arguments[0])) return refuseCounter(runtime);
    if (const Kind kind = kindOf(arguments[0]); kind >= Kind::File && kind <= Kind::Match)
        return unsupported(runtime, phrase({"The type of a ", typeName(arguments[0])}));
    const bool isObject = arguments[0].tag == Tag::Object;
    if (isObject && classOf(arguments[0]).kind == Class::Kind::Enumeration)
        return unsupported(runtime, "The type of an enumeration's member");
    const Value name = runtime.text(phrase({isObject ? "__main__." : "", typeName(arguments[0])}));
    return name.isSet() ? other(runtime, Kind::Type, {&name, 1}) : name;
}

bool isOfClassNamed(const Value& value, std::string_view name) {
    if (value.tag != Tag::Object) return name == typeName(value) || (name == "int" && isWhole(value));
    const std::vector<Class>& classes = layoutOf(value).tree->classes;
    for (ClassId type = layoutOf(value).id; type >= 0; type = classes[type].parent) {
        if (name == "__main__." + classes[type].name) return true;
    }
    return name == "int" && defines(value, kActsAsNumber);
}

Value callIsInstance(Runtime& runtime, Arguments arguments) {
    for (const Value& type : arguments[1].tag == Tag::Tuple ? arguments[1].items() : arguments.subspan(1)) {
        if (type.tag == Tag::Tuple) return unsupported(runtime, "A nested tuple of types");
        // An enumeration stands for its members.
        if (type.tag == Tag::Object && classOf(type).kind == Class::Kind::Enumeration)
            return Value::ofBoolean(isInstance(arguments[0], layoutOf(type).id));
        if (kindOf(type) != Kind::Type) return wrongType(runtime, "a type, such as int", type);
        if (isOfClassNamed(arguments[0], type.items()[1].view())) return Value::ofBoolean(true);
    }
    return Value::ofBoolean(false);
}

constexpr Builtin kConversionBuiltins[] = {
    {"int", callInt},
    {"float", callFloat},
    {"eval", callEval},
    {"bool", [](Runtime&, Arguments a) { return Value::ofBoolean(isTrue(argument(a, 0))); }},
    {"length", callLength},
    {"asc", callOrd},
    {"chr", [](Runtime& r, Arguments a) { return characterOf(r, a[0]); }},
    {"type", callType},
    {"typeNamed", [](Runtime& r, Arguments a) { return other(r, Kind::Type, a); }},
    {"isinstance", callIsInstance},
};

}  // namespace

Value characterOf(Runtime& runtime, const Value& number) {
    std::int64_t code = 0;
    if (!wholeNumber(runtime, number, code)) return {};
    if (code != static_cast<std::int32_t>(code))
        return raise(runtime, "OverflowError", "No character has this code.");
    if (code < 0 || code > 0x10FFFF) return wrongValue(runtime, "No character has this code.");
    if (code >= 0xD800 && code <= 0xDFFF) return unsupported(runtime, "Half of a surrogate pair");
    std::string text;
    utf8::append(text, static_cast<char32_t>(code));
    return runtime.text(text);
}

Value wholePart(Runtime& runtime, double number) {
    if (std::isfinite(number)) return integerOrTooLarge(runtime, truncated(number));
    return raise(runtime, std::isnan(number) ? "ValueError" : "OverflowError",
                 phrase({formatReal(number), " cannot be made a whole number."}));
}

std::span<const Builtin> conversionBuiltins() {
    return kConversionBuiltins;
}

}  // namespace arcade::python
