#include "machine/java/values.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

// Real Java's differs from run to run.
constexpr std::string_view kAddress = "@5e91993f";
// A student's own objects are never gone into, so no collection can hold itself; this is for safety's sake.
constexpr int kDeepestCollection = 60;

bool hasLetter(Value value, char letter) {
    switch (letter) {
        case 't': return value.isText();
        case 'i': return value.tag == Tag::Integer;
        case 'n': return value.isNumber();
        case 's': return value.isSequence();
        case 'c': return value.isSequence() || isKeyed(value);
        case 'b': return isKind(value, Kind::Builder);
        case 'm': return isKind(value, Kind::Map);
        case 'r': return isKind(value, Kind::Reader);
        case 'w': return isKind(value, Kind::Writer);
        case 'o': return value.tag != Tag::None;
        default: return true;
    }
}

bool appendSimple(std::string& text, Value value) {
    if (value.holdsList() && !isKind(value, Kind::Builder)) return false;
    if (value.tag == Tag::None) text += "null";
    if (value.tag == Tag::Boolean) text += value.integer != 0 ? "true" : "false";
    if (value.tag == Tag::Integer) text += std::to_string(value.integer);
    if (value.tag == Tag::Real) text += realText(value.real);
    if (value.isText() || value.holdsList()) text += (value.isText() ? value : value.items()[1]).view();
    return true;
}

bool appendNested(Runtime& runtime, std::string& text, Value value, int depth) {
    constexpr std::size_t kWorkOfReal = 50;
    if (!runtime.spend(value.tag == Tag::Real ? kWorkOfReal : 1) || !runtime.roomForText(text.size()))
        return false;
    if (appendSimple(text, value)) return true;
    if (value.tag == Tag::Object) {
        runtime.hint(classOf(value).name + " has no toString method, so Java prints its class and a code.",
                     "Give it public String toString() { … }, or print its fields.");
        text += phrase({classOf(value).name, kAddress});
        return true;
    }
    if (isKind(value, Kind::Entry)) {
        return appendNested(runtime, text, entryPart(runtime, value, 0), depth + 1) &&
               appendNested(runtime, text += '=', entryPart(runtime, value, 1), depth + 1);
    }
    if (depth > kDeepestCollection || !(value.isSequence() || isKeyed(value)))
        return unsupported(runtime, {"the printing of this value"}).isSet();
    const bool isMap = isKind(value, Kind::Map);
    text += isMap ? '{' : '[';
    const char* separator = "";
    for (const Value& part : itemsOf(runtime, value)) {
        if (!appendNested(runtime, text += std::exchange(separator, ", "), part, depth + 1)) return false;
    }
    text += isMap ? '}' : ']';
    return !runtime.failed();
}

}  // namespace

Value other(Runtime& runtime, Kind kind, std::initializer_list<Value> cells) {
    const Value made = runtime.list(cells.size() + 1, Tag::Other);
    if (!made.isSet()) return {};
    made.items()[0] = Value::ofInteger(static_cast<int>(kind));
    std::ranges::copy(cells, made.items().begin() + 1);
    return runtime.failed() ? Value{} : made;
}

bool isKind(Value value, Kind kind) {
    return value.tag == Tag::Other && value.items()[0].integer == static_cast<int>(kind);
}

Value newString(Runtime& runtime, std::string_view bytes) {
    if (bytes.size() != 1) return runtime.text(bytes);
    // The heap would give the one copy that it keeps of each character.
    Text empty;
    return Value::ofText(runtime.heap().join(empty, bytes, 1));
}

std::u16string unitsOf(Runtime& runtime, Value text) {
    runtime.charge(text.text->size / 8);
    std::u16string units;
    for (std::size_t at = 0; at < text.text->size;) {
        const char32_t code = utf8::next(text.view(), at);
        if (code > 0xFFFF) units += static_cast<char16_t>(0xD7C0 + (code >> 10));
        units += static_cast<char16_t>(code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code);
    }
    return units;
}

std::size_t unitCount(std::string_view text) {
    std::size_t count = 0;
    for (const unsigned char byte : text) count += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
    return count;
}

Value stringOf(Runtime& runtime, std::u16string_view units) {
    std::string bytes;
    for (std::size_t at = 0; at < units.size(); at++) {
        char32_t code = units[at];
        if (code >> 10 == 0x36 && at + 1 < units.size() && units[at + 1] >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (units[++at] & 0x3FF);
        } else if (code >> 11 == 0x1B) {
            return unsupported(runtime, {"half of an emoji, which Java counts as two chars"},
                               {"Keep emoji whole, in Strings."});
        }
        utf8::append(bytes, code);
    }
    return newString(runtime, bytes);
}

std::int32_t hashOf(Runtime& runtime, Value value) {
    if (value.tag == Tag::Boolean) return value.integer != 0 ? 1231 : 1237;
    if (!value.isText()) return value.tag == Tag::Integer ? static_cast<std::int32_t>(value.integer) : 0;
    std::uint32_t hash = 0;
    for (const char16_t unit : unitsOf(runtime, value)) hash = hash * 31 + unit;
    return static_cast<std::int32_t>(hash);
}

Decimal decimalOf(double number, bool isFloat) {
    number = std::fabs(number);
    std::string written = isFloat ? "" : formatReal(number);
    // Java always writes two digits, and the nearest two.
    for (int places = 1; isFloat && (written.empty() || std::strtof(written.c_str(), nullptr) != number);
         places++) {
        char scientific[32];
        std::snprintf(scientific, sizeof scientific, "%.*e", places, number);
        written = scientific;
        if (places > 8) break;
    }
    const std::size_t mark = std::min(written.find('e'), written.size());
    Decimal decimal{written.substr(0, mark), static_cast<int>(std::min(written.find('.'), mark))};
    if (mark < written.size())
        decimal.exponent += static_cast<int>(parseInteger(written.substr(mark + 1)).value_or(0));
    std::erase(decimal.digits, '.');
    const std::size_t zeros = std::min(decimal.digits.find_first_not_of('0'), decimal.digits.size());
    decimal.digits.erase(0, zeros).erase(decimal.digits.find_last_not_of('0') + 1);
    decimal.exponent = decimal.digits.empty() ? 1 : decimal.exponent - static_cast<int>(zeros);
    return decimal;
}

std::string realText(double number, bool isFloat) {
    if (std::isnan(number)) return "NaN";
    const std::string sign = std::signbit(number) ? "-" : "";
    if (std::isinf(number)) return sign + "Infinity";
    auto [digits, exponent] = decimalOf(number, isFloat);
    const bool isPlain = exponent >= -2 && exponent <= 7;
    if (isPlain && exponent <= 0) return sign + "0." + std::string(-exponent, '0') + digits;
    const std::size_t whole = isPlain ? exponent : 1;
    if (digits.size() <= whole) digits.resize(whole + 1, '0');
    return sign + digits.insert(whole, ".") + (isPlain ? "" : "E" + std::to_string(exponent - 1));
}

bool appendText(Runtime& runtime, std::string& text, Value value) {
    return appendNested(runtime, text, value, 0);
}

void show(std::string& text, Value value, std::size_t limit) {
    if (value.isText()) {
        text += phrase({"\"", value.view().substr(0, utf8::offsetOf(value.view(), limit)), "\""});
        return;
    }
    if (value.tag == Tag::Object) return showObject(text, value, limit, show);
    if (!value.isSet() || appendSimple(text, value)) return;
    const bool isMap = isKind(value, Kind::Map);
    if (!value.isSequence() && !isMap && !isKind(value, Kind::Set)) {
        text += isKind(value, Kind::Generator) ? "(a Random)"
                : isKind(value, Kind::Reader)  ? "(a reader)"
                : isKind(value, Kind::Writer)  ? "(a writer)"
                                               : "(part of a map)";
        return;
    }
    // A map's keys and values are its last cells, in pairs.
    const std::span<const Value> cells = value.items().last(sizeOf(value) * (value.isSequence() ? 1 : 2));
    text += value.isSequence() ? '[' : '{';
    for (std::size_t at = 0; at < cells.size() && text.size() <= limit; at += value.isSequence() ? 1 : 2) {
        show(text += at > 0 ? ", " : "", cells[at], limit);
        if (isMap) show(text += '=', cells[at + 1], limit);
    }
    text += value.isSequence() ? ']' : '}';
}

bool areEqual(Value left, Value right) {
    const auto isList = [](Value value) { return value.tag == Tag::Tuple || canGrow(value); };
    if (isList(left) && isList(right))
        return left.list == right.list || std::ranges::equal(left.items(), right.items(), areEqual);
    if (left.tag != right.tag) return false;
    if (left.isText()) return left.view() == right.view();
    return left.tag == Tag::None ||
           (left.holdsList() ? left.list == right.list : left.integer == right.integer);
}

std::int64_t compared(Runtime& runtime, Value left, Value right) {
    if (left.isText() && right.isText()) {
        const std::u16string first = unitsOf(runtime, left);
        const std::u16string second = unitsOf(runtime, right);
        const auto [one, another] = std::ranges::mismatch(first, second);
        return one != first.end() && another != second.end() ? *one - *another
                                                             : std::ssize(first) - std::ssize(second);
    }
    if (left.tag != Tag::Real && right.tag != Tag::Real)
        return left.integer < right.integer ? -1 : left.integer > right.integer ? 1 : 0;
    const double first = left.number();
    const double second = right.number();
    if (std::isnan(first) || std::isnan(second)) return int{std::isnan(first)} - int{std::isnan(second)};
    return first < second ? -1 : first > second ? 1 : int{std::signbit(second)} - int{std::signbit(first)};
}

Value throwing(Runtime& runtime, std::string_view exception, Wording detail, Wording message,
               Wording advice) {
    const std::string_view name = exception.substr(exception.find_last_of(".$") + 1);
    return runtime.raise(name, phrase({exception, detail.size() > 0 ? ": " : "", phrase(detail)}),
                         phrase({name, ": ", phrase(message)}), phrase(advice));
}

Value failNull(Runtime& runtime) {
    return throwing(runtime, "java.lang.NullPointerException", {},
                    {"This line uses something that is null, which is no value at all."},
                    {"Give it one first, with new if it is an object or an array."});
}

Value failUnchangeable(Runtime& runtime) {
    return throwing(runtime, "java.lang.UnsupportedOperationException", {},
                    {"What List.of, Map.of or Arrays.asList makes cannot be changed in this way."},
                    {"Copy it first, as in new ArrayList<>(…)."});
}

Value unsupported(Runtime& runtime, Wording construct, Wording advice) {
    return runtime.fail(phrase({"The arcade cannot run ", phrase(construct), "."}), phrase(advice),
                        Cause::Unsupported);
}

bool fits(Runtime& runtime, Arguments arguments, std::string_view letters) {
    for (std::size_t i = 0; i < arguments.size(); i++) {
        if (hasLetter(arguments[i], letters[std::min(i, letters.size() - 1)])) continue;
        return (arguments[i].tag == Tag::None ? failNull(runtime)
                                              : unsupported(runtime, {"this with a value of that kind"}))
            .isSet();
    }
    return true;
}

}  // namespace arcade::java
