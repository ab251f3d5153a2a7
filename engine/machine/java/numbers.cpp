// Casts, parsing and Math.

#include <cmath>
#include <cstdlib>

#include "machine/arithmetic.h"
#include "machine/java/values.h"
#include "text/numbers.h"

namespace arcade::java {
namespace {

std::int64_t cutTo(std::int64_t number, std::int64_t bits) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(number) << (64 - bits)) >> (64 - bits);
}

std::int64_t saturated(double number) {
    return std::isnan(number) ? 0 : truncated(number).value_or(number < 0 ? INT64_MIN : INT64_MAX);
}

Value notANumber(Runtime& runtime, Value text, std::string_view wanted) {
    constexpr std::string_view kException = "java.lang.NumberFormatException";
    if (!text.isText())
        return throwing(runtime, kException, {"Cannot parse null string"}, {"null is not ", wanted, "."});
    const bool saysEmpty =
        wanted == "a number" && text.view().find_first_not_of(" \t\n") == std::string_view::npos;
    return throwing(runtime, kException,
                    {saysEmpty ? "empty String" : phrase({"For input string: \"", text.view(), "\""})},
                    {quoted(text.view()), " is not ", wanted, "."},
                    {"Check it first, or put this in a try with a catch that asks again."});
}

Value wholeFromText(Runtime& runtime, Value text, std::int64_t bits) {
    const std::optional<std::int64_t> number = text.isText() ? parseInteger(text.view()) : std::nullopt;
    if (number && cutTo(*number, bits) == *number) return Value::ofInteger(*number);
    return notANumber(runtime, text, number ? "a whole number small enough for its type" : "a whole number");
}

Value realFromText(Runtime& runtime, Value text, bool isFloat) {
    std::string written(text.view());
    while (!written.empty() && static_cast<unsigned char>(written.back()) <= ' ') written.pop_back();
    written.erase(
        0, std::ranges::find_if(written, [](unsigned char byte) { return byte > ' '; }) - written.begin());
    const std::string_view size = std::string_view(written).substr(written.find_first_of("+-") == 0 ? 1 : 0);
    const bool isWord = size == "NaN" || size == "Infinity";
    if (size.starts_with("0x") || size.starts_with("0X"))
        return unsupported(runtime, {"a real number in hexadecimal"});
    if (!isWord && !written.empty() &&
        std::string_view("fFdD").find(written.back()) != std::string_view::npos)
        written.pop_back();
    runtime.charge(written.size());
    if (!isWord && !parseReal(written)) return notANumber(runtime, text, "a number");
    return Value::ofReal(isFloat ? std::strtof(written.c_str(), nullptr)
                                 : std::strtod(written.c_str(), nullptr));
}

Value toInt(Runtime& runtime, Arguments arguments) {
    if (!arguments[0].isNumber()) return wholeFromText(runtime, arguments[0], 32);
    return Value::ofInteger(std::clamp<std::int64_t>(saturated(arguments[0].number()), INT32_MIN, INT32_MAX));
}

Value toDouble(Runtime& runtime, Arguments arguments) {
    if (arguments[0].isNumber()) return Value::ofReal(arguments[0].number());
    return fits(runtime, arguments, "t") ? realFromText(runtime, arguments[0], false) : Value{};
}

Value toSingle(Runtime&, Arguments arguments) {
    // Halfway between the largest float and the next power of two.
    constexpr double kOverflow = 3.4028235677973366e38;
    const Value number = arguments[0];
    if (number.tag == Tag::Integer) return Value::ofReal(static_cast<float>(number.integer));
    return Value::ofReal(std::fabs(number.real) >= kOverflow ? std::copysign(INFINITY, number.real)
                                                             : static_cast<float>(number.real));
}

// Two numbers, the operator, and the size of the result in bits.
Value onBits(Runtime&, Arguments arguments) {
    const std::string_view op = arguments[2].view();
    const std::int64_t bits = arguments[3].integer;
    const std::int64_t left = arguments[0].integer;
    const std::int64_t right = arguments[1].integer;
    const std::int64_t places = right & (bits - 1);
    const std::uint64_t plain =
        bits == 32 ? static_cast<std::uint32_t>(left) : static_cast<std::uint64_t>(left);
    if (op.size() == 1)
        return Value::ofInteger(op == "&" ? left & right : op == "|" ? left | right : left ^ right);
    if (op == ">>") return Value::ofInteger(left >> places);
    return Value::ofInteger(
        cutTo(static_cast<std::int64_t>(op == "<<" ? plain << places : plain >> places), bits));
}

Value absolute(Runtime&, Arguments arguments) {
    const Value number = arguments[0];
    if (number.tag == Tag::Real) return Value::ofReal(std::fabs(number.real));
    return number.integer >= 0 || number.integer == INT64_MIN ? number : Value::ofInteger(-number.integer);
}

// Of two numbers, or of a collection's items.
template <int sign>
Value extreme(Runtime& runtime, Arguments arguments) {
    if (!fits(runtime, arguments, arguments.size() == 1 ? "c" : "n")) return {};
    const std::vector<Value> items = arguments.size() == 1 ? itemsOf(runtime, arguments[0])
                                                           : std::vector(arguments.begin(), arguments.end());
    if (items.empty())
        return throwing(runtime, "java.util.NoSuchElementException", {},
                        {"An empty list has no greatest or least item."});
    if (!fits(runtime, items, "o")) return {};
    Value best = items[0];
    for (const Value& next : items) {
        if (arguments.size() == 2 && next.tag == Tag::Real && std::isnan(next.real)) return next;
        if (compared(runtime, next, best) * sign > 0) best = next;
    }
    return best;
}

// A map's entries, which part of each to compare, and 1 for the greatest or -1 for the least.
Value extremeEntry(Runtime& runtime, Arguments arguments) {
    const std::vector<Value> entries = itemsOf(runtime, arguments[0]);
    if (entries.empty()) return extreme<1>(runtime, arguments.first(1));
    const auto isPlain = [](Value part) { return part.isNumber() || part.isText(); };
    Value best = entries[0];
    for (const Value& next : entries) {
        const Value part =
            isKind(next, Kind::Entry) ? entryPart(runtime, next, arguments[1].integer) : Value{};
        if (!isPlain(part)) return unsupported(runtime, {"this comparison of entries"}, {"Use a loop."});
        if (compared(runtime, part, entryPart(runtime, best, arguments[1].integer)) * arguments[2].integer >
            0)
            best = next;
    }
    return best;
}

Value sumOfWholes(Runtime& runtime, Arguments arguments) {
    std::uint64_t sum = 0;
    for (const Value& number : itemsOf(runtime, arguments[0])) sum += number.integer;
    return Value::ofInteger(static_cast<std::int64_t>(sum));
}

// A half goes up.
Value nearestWhole(Runtime&, Arguments arguments) {
    const double number = arguments[0].number();
    const double below = std::floor(number);
    return Value::ofInteger(saturated(number - below >= 0.5 ? below + 1 : below));
}

template <Operator op>
Value floored(Runtime& runtime, Arguments arguments) {
    if (arguments[1].integer == 0) return javaRules().binary(runtime, op, arguments[0], arguments[1]);
    return Value::ofInteger(
        integerArithmetic(op, arguments[0].integer, arguments[1].integer).value_or(INT64_MIN));
}

Value power(Runtime&, Arguments arguments) {
    const double base = arguments[0].number();
    const double exponent = arguments[1].number();
    const bool isUndefined = std::isnan(exponent) || (std::fabs(base) == 1 && std::isinf(exponent));
    return Value::ofReal(isUndefined ? NAN : std::pow(base, exponent));
}

template <double (*function)(double)>
Value ofOneReal(Runtime& runtime, Arguments arguments) {
    return fits(runtime, arguments, "n") ? Value::ofReal(function(arguments[0].number())) : Value{};
}

template <int bitsInDigit>
Value unsignedText(Runtime& runtime, Arguments arguments) {
    std::string digits;
    for (auto rest = static_cast<std::uint32_t>(arguments[0].integer); rest != 0 || digits.empty();
         rest >>= bitsInDigit)
        digits.insert(digits.begin(), "0123456789abcdef"[rest & ((1 << bitsInDigit) - 1)]);
    return newString(runtime, digits);
}

constexpr Builtin kJavaNumbers[] = {
    {"int", toInt},
    {"float", toDouble},
    {"single", checked<"n", toSingle>},
    {"trunc",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "n") ? Value::ofInteger(saturated(a[0].number())) : Value{};
     }},
    {"narrow",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "i") ? Value::ofInteger(cutTo(a[0].integer, a[1].integer)) : Value{};
     }},
    {"parseWhole", [](Runtime& r, Arguments a) { return wholeFromText(r, a[0], a[1].integer); }},
    {"parseSingle",
     [](Runtime& r, Arguments a) { return fits(r, a, "t") ? realFromText(r, a[0], true) : Value{}; }},
    {"singleText",
     [](Runtime& r, Arguments a) {
         return newString(r, a[0].isNumber() ? realText(a[0].number(), true) : "null");
     }},
    {"bits", checked<"iiti", onBits>},
    {"all",
     [](Runtime&, Arguments a) {
         return Value::ofBoolean(a[0].items()[0].integer + a[0].items()[1].integer == 2);
     }},
    {"any",
     [](Runtime&, Arguments a) {
         return Value::ofBoolean(a[0].items()[0].integer + a[0].items()[1].integer > 0);
     }},
    {"compare",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "o") ? Value::ofInteger(compared(r, a[0], a[1])) : Value{};
     }},
    {"abs", checked<"n", absolute>},
    {"max", extreme<1>},
    {"min", extreme<-1>},
    {"extremeEntry", checked<"ci", extremeEntry>},
    {"sum", checked<"s", sumOfWholes>},
    {"round", checked<"n", nearestWhole>},
    {"floorMod", checked<"i", floored<Operator::Remainder>>},
    {"floorDiv", checked<"i", floored<Operator::Quotient>>},
    {"realPower", checked<"n", power>},
    {"floorReal", ofOneReal<std::floor>},
    {"ceilReal", ofOneReal<std::ceil>},
    {"roundReal", ofOneReal<std::rint>},
    {"sqrt", ofOneReal<std::sqrt>},
    {"exp", ofOneReal<std::exp>},
    {"log", ofOneReal<std::log>},
    {"log10", ofOneReal<std::log10>},
    {"sin", ofOneReal<std::sin>},
    {"cos", ofOneReal<std::cos>},
    {"tan", ofOneReal<std::tan>},
    {"bin", checked<"i", unsignedText<1>>},
    {"hex", checked<"i", unsignedText<4>>},
};

}  // namespace

std::span<const Builtin> numberBuiltins() {
    return kJavaNumbers;
}

}  // namespace arcade::java
