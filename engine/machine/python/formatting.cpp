// f-strings, `format`, `.format` and `%`, which all come down to one format specification.

#include <cmath>
#include <cstdio>

#include "machine/arithmetic.h"
#include "machine/python/values.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::python {
namespace {

struct Format {
    std::string_view fill = " ";
    char align = 0;
    char sign = 0;
    bool alternate = false;
    std::size_t width = 0;
    char grouping = 0;
    int precision = -1;
    char type = 0;
};

bool isOneOf(char character, const char* characters) {
    while (*characters != 0 && *characters != character) ++characters;
    return *characters != 0;
}

// Each of these two reads from the start of `text`, and gives 0 or -1 if what it wants is not there.
char takeOneOf(std::string_view& text, const char* characters) {
    if (text.empty() || !isOneOf(text[0], characters)) return 0;
    const char taken = text[0];
    text.remove_prefix(1);
    return taken;
}

int takeNumber(std::string_view& text) {
    constexpr int kPastEveryLimit = 100'000'000;
    int number = -1;
    while (const char digit = takeOneOf(text, "0123456789")) {
        number = std::min(std::max(number, 0) * 10 + (digit - '0'), kPastEveryLimit);
    }
    return number;
}

bool badFormat(Runtime& runtime) {
    return raise(runtime, "ValueError",
                 "This format is not one that Python knows, or does not suit its value.",
                 "For two decimal places, write {price:.2f} with a number.")
        .isSet();
}

bool readFormat(Runtime& runtime, std::string_view text, bool forText, Format& format) {
    const std::size_t first = utf8::offsetOf(text, 1);
    const bool hasFill = first < text.size() && isOneOf(text[first], "<>^=");
    if (hasFill) {
        format.fill = text.substr(0, first);
        text.remove_prefix(first);
    }
    format.align = takeOneOf(text, "<>^=");
    format.sign = takeOneOf(text, "+- ");
    if (text.starts_with('z')) return unsupported(runtime, "z in a format").isSet();
    format.alternate = takeOneOf(text, "#") != 0;
    if (!hasFill && takeOneOf(text, "0")) {
        format.fill = "0";
        if (!format.align && !forText) format.align = '=';
    }
    format.width = std::max(takeNumber(text), 0);
    format.grouping = takeOneOf(text, ",_");
    if (takeOneOf(text, ".")) {
        format.precision = takeNumber(text);
        if (format.precision < 0) return badFormat(runtime);
    }
    format.type = takeOneOf(text, "sdboxXcneEfFgG%");
    return text.empty() || badFormat(runtime);
}

void appendPadded(std::string& text, std::string_view sign, std::string_view body, const Format& format) {
    const std::size_t length = sign.size() + utf8::length(body);
    const std::size_t padding = format.width - std::min(format.width, length);
    const std::size_t before = format.align == '<' ? 0 : format.align == '^' ? padding / 2 : padding;
    if (format.align == '=') text += sign;
    for (std::size_t i = 0; i < before; i++) text += format.fill;
    if (format.align != '=') text += sign;
    text += body;
    for (std::size_t i = before; i < padding; i++) text += format.fill;
}

std::string printed(char type, int precision, double number) {
    if (type == 'f') return formatFixed(number, precision);
    const char format[] = {'%', '.', '*', type, '\0'};
    std::string text(std::snprintf(nullptr, 0, format, precision, number), '\0');
    std::snprintf(text.data(), text.size() + 1, format, precision, number);
    return text;
}

std::string realDigits(double size, const Format& format) {
    const int precision = format.precision < 0 ? 6 : format.precision;
    if (format.type == '%') return printed('f', precision, size * 100) + "%";
    if (format.type != 0) return printed(format.type == 'n' ? 'g' : format.type, precision, size);
    if (format.precision < 0 || !std::isfinite(size)) return formatReal(size);

    // Like `g`, but it keeps a digit after the point, and so turns to an exponent one digit sooner.
    const std::string general = printed('g', precision, size);
    if (general.find_first_of(".e") != std::string::npos) return general;
    if (static_cast<int>(general.size()) < precision) return general + ".0";
    return printed('e', static_cast<int>(std::max(general.find_last_not_of('0') + 1, std::size_t{1})) - 1,
                   size);
}

bool appendNumber(Runtime& runtime, std::string& text, const Value& value, Format format) {
    const bool whole = isWhole(value) && (format.type == 0 || isOneOf(format.type, "dboxXn"));
    const int base = !whole                      ? 10
                     : format.type == 'b'        ? 2
                     : format.type == 'o'        ? 8
                     : (format.type | 32) == 'x' ? 16
                                                 : 10;
    if (format.type == 'c' || (format.alternate && !whole) || (format.grouping && base != 10)) {
        return unsupported(runtime, "This format").isSet();
    }
    if ((whole ? format.precision >= 0 : isOneOf(format.type, "sdboxX")) ||
        (format.grouping && format.type == 'n')) {
        return badFormat(runtime);
    }
    const bool negative = std::signbit(value.number()) && !std::isnan(value.number());
    std::string sign = negative ? "-" : isOneOf(format.sign, "+ ") ? std::string(1, format.sign) : "";
    std::string body;
    if (whole) {
        const auto bits = static_cast<std::uint64_t>(value.integer);
        const std::string_view digits = format.type == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
        for (std::uint64_t rest = negative ? 0 - bits : bits; rest > 0 || body.empty(); rest /= base)
            body.insert(body.begin(), digits[rest % base]);
        if (format.alternate && base != 10) sign += {'0', format.type};
    } else {
        runtime.charge(workOfWriting(value.number(), format.precision));
        body = realDigits(std::fabs(value.number()), format);
    }

    if (format.grouping && std::isfinite(value.number())) {
        if (format.align == '=' && format.fill == "0") return unsupported(runtime, "This format").isSet();
        for (std::size_t at = std::min(body.find_first_not_of("0123456789"), body.size()); at > 3;) {
            body.insert(at -= 3, 1, format.grouping);
        }
    }
    runtime.charge(body.size() / 2);
    appendPadded(text, sign, body, format);
    return true;
}

bool appendFormatted(Runtime& runtime, std::string& text, const Value& value, Format format) {
    if (!runtime.roomForText(text.size() + format.width + std::max(format.precision, 0))) return false;
    runtime.charge(std::max(format.precision, 0));
    if (isNumeric(value)) return appendNumber(runtime, text, value, format);
    if (format.sign || format.alternate || format.grouping || format.align == '=' ||
        (format.type && format.type != 's')) {
        return badFormat(runtime);
    }
    if (!format.align) format.align = '<';
    appendPadded(text, {}, value.view().substr(0, utf8::offsetOf(value.view(), format.precision)), format);
    return true;
}

bool appendField(Runtime& runtime, std::string& text, const Value& value, std::string_view specification) {
    if (specification.empty()) return appendText(runtime, text, value);
    if (value.tag == Tag::Object && classOf(value).kind == Class::Kind::Enumeration)
        return unsupported(runtime, "A format for an enumeration's member", "Put .name or .value after it.")
            .isSet();
    if (!isNumeric(value) && !value.isText())
        return wrongType(runtime, "a number or text for its format", value).isSet();
    Format format;
    return readFormat(runtime, specification, value.isText(), format) &&
           appendFormatted(runtime, text, value, format);
}

Value asText(Runtime& runtime, const Value& value, bool asCode) {
    std::string text;
    return appendText(runtime, text, value, asCode) ? runtime.text(text) : Value{};
}

Value formatted(Runtime& runtime, const Value& value, std::string_view specification) {
    if (value.isText() && specification.empty()) return value;
    std::string text;
    return appendField(runtime, text, value, specification) ? runtime.text(text) : Value{};
}

Value callFormat(Runtime& runtime, Arguments arguments) {
    if (arguments.size() == 1) return formatted(runtime, arguments[0], {});
    return needText(runtime, arguments[1]) ? formatted(runtime, arguments[0], arguments[1].view()) : Value{};
}

Value callFString(Runtime& runtime, Arguments arguments) {
    std::string text;
    for (const Value& part : arguments) {
        if (!appendText(runtime, text, part)) return {};
    }
    return runtime.text(text);
}

// Fills the fields of `"{} and {name:>5}".format(…)`.
struct FieldFiller {
    Runtime& runtime;
    Values values;
    Arguments keywords;
    std::size_t unnumbered = 0;
    bool anyNumbered = false;

    Value find(std::string_view name) {
        const std::size_t bracket = std::min(name.find_first_of("[."), name.size());
        if (bracket < name.size()) {
            const std::string_view key = name.substr(bracket + 1, name.size() - bracket - 2);
            if (name[bracket] == '.' || name.find(']') != name.size() - 1 || key.empty()) {
                return unsupported(runtime, "This field of a format");
            }
            const Value collection = find(name.substr(0, bracket));
            std::string_view rest = key;
            const int number = takeNumber(rest);
            const Value index = rest.empty() ? Value::ofInteger(number) : runtime.text(key);
            return collection.isSet() && index.isSet() ? item(runtime, collection, index) : Value{};
        }
        std::string_view rest = name;
        const int number = takeNumber(rest);
        if (!rest.empty()) {
            for (std::size_t i = 0; i < keywords.size(); i += 2) {
                if (keywords[i].view() == name) return keywords[i + 1];
            }
            return raise(runtime, "KeyError", phrase({"format is given nothing called ", quoted(name), "."}));
        }
        anyNumbered = anyNumbered || number >= 0;
        const std::size_t index = number >= 0 ? number : unnumbered++;
        if (anyNumbered && unnumbered > 0) return wrongValue(runtime, "Number all the { } or none of them.");
        return index < values.size() ? values[index]
                                     : raise(runtime, "IndexError", "There are more { } than values.");
    }

    bool field(std::string& text, std::string_view field, bool nested) {
        const std::size_t end = std::min(field.find_first_of("!:"), field.size());
        Value value = find(field.substr(0, end));
        field.remove_prefix(end);
        if (value.isSet() && takeOneOf(field, "!")) {
            if (field.starts_with('a')) return unsupported(runtime, "!a").isSet();
            const char conversion = takeOneOf(field, "rs");
            if (!conversion || (!field.empty() && field[0] != ':')) return badFormat(runtime);
            value = asText(runtime, value, conversion == 'r');
        }
        takeOneOf(field, ":");
        std::string specification;
        if (nested && field.find('{') != std::string_view::npos) return badFormat(runtime);
        return value.isSet() && fill(specification, field, true) &&
               appendField(runtime, text, value, specification);
    }

    bool fill(std::string& text, std::string_view rest, bool nested) {
        while (!rest.empty()) {
            if (!isOneOf(rest[0], "{}") || (rest.size() > 1 && rest[1] == rest[0])) {
                text += rest[0];
                rest.remove_prefix(isOneOf(rest[0], "{}") ? 2 : 1);
                continue;
            }
            std::size_t end = 1;
            int open = 1;
            for (; end < rest.size() && open > 0; end++)
                open += rest[end] == '{' ? 1 : rest[end] == '}' ? -1 : 0;
            if (rest[0] == '}' || open > 0)
                return wrongValue(runtime, "The { and } in this text do not pair up.").isSet();
            if (!field(text, rest.substr(1, end - 2), nested)) return false;
            rest.remove_prefix(end);
        }
        return true;
    }
};

Value callFormatText(Runtime& runtime, Arguments arguments) {
    if (!arguments[0].isText()) return noSuchMethod(runtime, arguments[0]);
    const Arguments keywords = takeKeywords(arguments);
    std::string text;
    FieldFiller filler{runtime, withSpreadItems(arguments.subspan(1)), keywords};
    return filler.fill(text, arguments[0].view(), false) ? runtime.text(text) : Value{};
}

// Reads what follows a `%` and any key, and writes the value in that way.
bool appendConversion(Runtime& runtime, std::string& text, std::string_view& rest, Value value) {
    Format format{.align = '>'};
    bool zeros = false;
    while (const char flag = takeOneOf(rest, "-+ 0#")) {
        if (flag == '-') format.align = '<';
        if (flag == '+' || (flag == ' ' && !format.sign)) format.sign = flag;
        format.alternate = format.alternate || flag == '#';
        zeros = zeros || flag == '0';
    }
    format.width = std::max(takeNumber(rest), 0);
    if (takeOneOf(rest, ".")) format.precision = std::max(takeNumber(rest), 0);
    if (takeOneOf(rest, "*ahlL")) return unsupported(runtime, "This format").isSet();
    const char type = takeOneOf(rest, "csrdiuoxXeEfFgG");
    if (!type) return badFormat(runtime);
    if (type == 'c' && isWhole(value) && value.integer >= 0 && value.integer <= 0x10FFFF)
        value = characterOf(runtime, value);
    if (!value.isSet()) return false;
    if (type == 'c' && (!value.isText() || value.text->length != 1 || format.precision >= 0))
        return unsupported(runtime, "This format").isSet();
    if (isOneOf(type, "csr")) {
        value = asText(runtime, value, type == 'r');
        return value.isSet() &&
               appendFormatted(runtime, text, value,
                               {.align = format.align, .width = format.width, .precision = format.precision});
    }
    if (isOneOf(type, "oxX") ? !isWhole(value) : !isNumeric(value))
        return wrongType(runtime, "a number", value).isSet();
    format.type = isOneOf(type, "iu") ? 'd' : type;
    if (isOneOf(format.type, "doxX") && format.precision >= 0)
        return unsupported(runtime, "This format").isSet();
    if (format.type == 'd' && value.tag == Tag::Real) value = wholePart(runtime, value.real);
    if (zeros && format.align == '>') {
        format.fill = "0";
        format.align = '=';
    }
    return value.isSet() && appendFormatted(runtime, text, value, format);
}

Value inBase(Runtime& runtime, const Value& value, std::string_view specification) {
    return isWhole(value) ? formatted(runtime, value, specification)
                          : wrongType(runtime, "a whole number", value);
}

constexpr Builtin kFormattingBuiltins[] = {
    {"str", callFString},
    {"repr", [](Runtime& r, Arguments a) { return asText(r, a[0], true); }},
    {"fstring", callFString},
    {"format", callFormat},
    {"formatText", callFormatText},
    {"bin", [](Runtime& r, Arguments a) { return inBase(r, a[0], "#b"); }},
    {"hex", [](Runtime& r, Arguments a) { return inBase(r, a[0], "#x"); }},
};

}  // namespace

Value percentFormat(Runtime& runtime, std::string_view rest, const Value& values) {
    if (values.tag == Tag::Tuple && !needOrder(runtime, values)) return {};
    Arguments unused = values.tag == Tag::Tuple ? values.items() : Arguments(&values, 1);
    std::string text;
    while (!rest.empty()) {
        if (!takeOneOf(rest, "%") || rest.starts_with('%')) {
            text += rest[0];
            rest.remove_prefix(1);
            continue;
        }
        Value value;
        if (takeOneOf(rest, "(")) {
            const std::size_t end = rest.find(')');
            if (end == std::string_view::npos || values.tag != Tag::Dict)
                return unsupported(runtime, "This format");
            const Value key = runtime.text(rest.substr(0, end));
            value = key.isSet() ? item(runtime, values, key) : key;
            rest.remove_prefix(end + 1);
            unused = {};
        } else if (unused.empty()) {
            if (rest.empty()) return wrongValue(runtime, "This text ends with a lone %.");
            return raise(runtime, "TypeError", "There are more % signs than values.",
                         "Write %% to print one.");
        } else {
            value = unused[0];
            unused = unused.subspan(1);
        }
        if (!value.isSet() || !appendConversion(runtime, text, rest, value)) return {};
    }
    // CPython takes anything with [ ] to be a mapping, of which no part need be used.
    const bool mapping = values.tag == Tag::Dict || values.tag == Tag::List || values.tag == Tag::Range;
    if (unused.empty() || mapping) return runtime.text(text);
    return raise(runtime, "TypeError", "There are more values than % signs in this text.",
                 "For a remainder, turn the text into a number with int( ).");
}

std::span<const Builtin> formattingBuiltins() {
    return kFormattingBuiltins;
}

}  // namespace arcade::python
