// printf, String.format and DecimalFormat, as they are where the language is English.

#include <charconv>
#include <cmath>

#include "machine/java/values.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

constexpr int kWidestField = 100'000;

struct Conversion {
    std::string_view before;  // The plain text in front of it.
    std::string_view written;
    int argument = 0;  // From 1, or 0 for the next.
    std::string_view flags;
    int width = 0;
    int precision = -1;
    char letter = 0;  // 0 after the last.

    bool has(char flag) const { return flags.find(flag) != std::string_view::npos; }
};

int takeNumber(std::string_view& text, int otherwise) {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::optional<std::int64_t> number = parseInteger(text.substr(0, count));
    text.remove_prefix(count);
    return count == 0 ? otherwise
                      : static_cast<int>(std::min<std::int64_t>(number.value_or(kWidestField), kWidestField));
}

// Java reads the whole format before it writes anything.
bool readFormat(Runtime& runtime, std::string_view rest, std::vector<Conversion>& conversions) {
    while (true) {
        Conversion& made = conversions.emplace_back(Conversion{rest.substr(0, rest.find('%'))});
        if (made.before.size() == rest.size()) return true;
        const std::string_view whole = rest.substr(made.before.size());
        rest = whole.substr(1);
        if (const std::size_t sign = rest.find_first_not_of("0123456789");
            sign > 0 && sign < rest.size() && rest[sign] == '$') {
            made.argument = takeNumber(rest, 0);
            rest.remove_prefix(1);
        }
        made.flags = rest.substr(0, rest.find_first_not_of("-#+ 0,(<"));
        rest.remove_prefix(made.flags.size());
        made.width = takeNumber(rest, 0);
        if (rest.size() > 1 && rest[0] == '.' && rest[1] >= '0' && rest[1] <= '9') {
            rest.remove_prefix(1);
            made.precision = takeNumber(rest, 0);
        }
        made.letter = rest.empty() ? '?' : rest[0];
        const bool isLetter = (made.letter | 0x20) >= 'a' && (made.letter | 0x20) <= 'z';
        if (std::string_view("sSdfeEcCbBnxXo%gGaAhHtT").find(made.letter) == std::string_view::npos) {
            const std::string_view named = isLetter ? rest.substr(0, 1)
                                           : whole.size() > 1
                                               ? whole.substr(1, utf8::offsetOf(whole.substr(1), 1))
                                               : "%";
            return throwing(
                       runtime, "java.util.UnknownFormatConversionException", {"Conversion = '", named, "'"},
                       {"This format has a % that is not followed by one of Java's letters."},
                       {"Use %d for an int, %.2f for a double, %s for text, and %% for a per cent sign."})
                .isSet();
        }
        rest.remove_prefix(1);
        made.written = whole.substr(0, whole.size() - rest.size());
        const bool isWhole = std::string_view("dxXoc").find(made.letter) != std::string_view::npos;
        if (isWhole && made.precision >= 0) {
            return throwing(runtime, "java.util.IllegalFormatPrecisionException",
                            {std::to_string(made.precision)},
                            {made.written, " asks for decimal places, which a whole number has not."},
                            {"Use %d, or %.2f with a double."})
                .isSet();
        }
        const std::string_view allowed = made.letter == 'd' || made.letter == 'f' ? "-+ 0,("
                                         : (made.letter | 0x20) == 'e'            ? "-+ 0("
                                         : isWhole && made.letter != 'c'          ? "-0"
                                                                                  : "-";
        const bool clashes = (made.has('-') && made.has('0')) || (made.has('+') && made.has(' ')) ||
                             (made.width == 0 && (made.has('-') || made.has('0')));
        if (clashes || made.flags.find_first_not_of(allowed) != std::string_view::npos ||
            std::string_view("gGaAhHtT").find(made.letter) != std::string_view::npos)
            return unsupported(runtime, {"the format ", quoted(made.written)},
                               {"Check it. For a per cent sign, write %%."})
                .isSet();
    }
}

// Java rounds the digits that it would print, a half upwards, and not the exact value.
void roundDigits(Decimal& decimal, int kept) {
    if (kept >= std::ssize(decimal.digits)) return;
    const bool up = kept >= 0 && decimal.digits[kept] >= '5';
    decimal.digits.resize(std::max(kept, 0));
    if (!up) return;
    while (decimal.digits.ends_with('9')) decimal.digits.pop_back();
    if (decimal.digits.empty()) {
        decimal = {"1", decimal.exponent + 1};
    } else {
        decimal.digits.back()++;
    }
}

std::string fixedDigits(const Decimal& decimal, int places) {
    std::string text;
    for (int at = std::min(0, decimal.exponent - 1); at < decimal.exponent + places; at++) {
        if (at == decimal.exponent) text += '.';
        text += at >= 0 && at < std::ssize(decimal.digits) ? decimal.digits[at] : '0';
    }
    return text;
}

void groupDigits(std::string& text, std::size_t size) {
    for (std::size_t at = std::min(text.find('.'), text.size()); at > size;) text.insert(at -= size, 1, ',');
}

std::string realDigits(double number, const Conversion& conversion) {
    const int places = conversion.precision < 0 ? 6 : conversion.precision;
    Decimal decimal = decimalOf(number);
    roundDigits(decimal, places + (conversion.letter == 'f' ? decimal.exponent : 1));
    if (conversion.letter == 'f') return fixedDigits(decimal, places);
    const int exponent = std::exchange(decimal.exponent, 1) - 1;
    return phrase({fixedDigits(decimal, places), exponent < 0 ? "e-" : "e+",
                   std::abs(exponent) < 10 ? "0" : "", std::to_string(std::abs(exponent))});
}

std::string numberField(Value number, char type, const Conversion& conversion) {
    const bool isReal = number.tag == Tag::Real;
    if (isReal && std::isnan(number.real)) return "NaN";
    const bool isDecimal = isReal || conversion.letter == 'd';
    const bool negative = isDecimal && (isReal ? std::signbit(number.real) : number.integer < 0);
    const bool finite = !isReal || std::isfinite(number.real);
    std::string digits = !finite  ? "Infinity"
                         : isReal ? realDigits(number.real, conversion)
                                  : std::to_string(number.integer).substr(negative ? 1 : 0);
    if (!isDecimal) {
        const int spare = type == 'b' ? 56 : type == 's' ? 48 : type == 'i' ? 32 : 0;
        char buffer[24];
        digits.assign(buffer, std::to_chars(buffer, std::end(buffer),
                                            static_cast<std::uint64_t>(number.integer) << spare >> spare,
                                            conversion.letter == 'o' ? 8 : 16)
                                  .ptr);
    }
    if (finite && conversion.has(',')) groupDigits(digits, 3);
    const bool brackets = negative && conversion.has('(');
    const std::string sign = brackets              ? "("
                             : negative            ? "-"
                             : conversion.has('+') ? "+"
                             : conversion.has(' ') ? " "
                                                   : "";
    if (brackets) digits += ')';
    const std::ptrdiff_t room = conversion.width - std::ssize(sign) - std::ssize(digits);
    return sign + std::string(finite && conversion.has('0') && room > 0 ? room : 0, '0') + digits;
}

Value wrongConversion(Runtime& runtime, const Conversion& conversion, char type) {
    constexpr std::string_view kClasses[] = {"Boolean", "Byte",  "Short",  "Character", "Integer",
                                             "Long",    "Float", "Double", "String"};
    const std::string_view actual = kClasses[std::string_view("zbscilfdt").find(type)];
    return throwing(runtime, "java.util.IllegalFormatConversionException",
                    {std::string(1, conversion.letter), " != java.lang.", actual},
                    {conversion.written, " cannot show a value of type ", actual, "."},
                    {"Use %d for an int, %.2f for a double, and %s for text."});
}

// `type` is the letter that lowering/library_calls.cpp gave the value.
bool writeField(Runtime& runtime, std::string& field, Value value, char type, const Conversion& conversion) {
    const char letter = static_cast<char>(conversion.letter | 0x20);
    if (letter == 'b') {
        field =
            value.tag == Tag::None || (value.tag == Tag::Boolean && value.integer == 0) ? "false" : "true";
    } else if (letter == 's' && type == 'f' && value.tag == Tag::Real) {
        field = realText(value.real, true);
    } else if (letter == 's' || value.tag == Tag::None || (letter == 'c' && type == 'c')) {
        if (!appendText(runtime, field, value)) return false;
    } else if (letter == 'c' && value.tag == Tag::Integer && type != 'l') {
        if (value.integer < 0 || value.integer >= 0xD800)
            return unsupported(runtime, {"%c with this number"}).isSet();
        utf8::append(field, value.integer);
    } else if (letter != 'c' && value.tag == (letter == 'f' || letter == 'e' ? Tag::Real : Tag::Integer)) {
        runtime.charge(50 + conversion.precision);
        field = numberField(value, type, conversion);
        return true;
    } else {
        return wrongConversion(runtime, conversion, type).isSet();
    }
    if (conversion.precision >= 0) field.resize(utf8::offsetOf(field, conversion.precision));
    return true;
}

// The format, a letter for each value, and the values. What was written before a failure stays in `text`.
bool writeFormatted(Runtime& runtime, Arguments arguments, std::string& text) {
    std::vector<Conversion> conversions;
    if (!readFormat(runtime, arguments[0].view(), conversions)) return false;
    const Arguments values = arguments.subspan(2);
    std::size_t next = 0;
    for (const Conversion& conversion : conversions) {
        text += conversion.before;
        std::string field = conversion.letter == 'n' ? "\n" : conversion.letter == '%' ? "%" : "";
        if (conversion.letter != 0 && field.empty()) {
            const std::size_t place = conversion.argument > 0 ? conversion.argument - 1 : next++;
            if (place >= values.size()) {
                return throwing(runtime, "java.util.MissingFormatArgumentException",
                                {"Format specifier '", conversion.written, "'"},
                                {"There is no value for ", conversion.written, " in this format."},
                                {"Put the values after it, with commas between."})
                    .isSet();
            }
            if (!writeField(runtime, field, values[place], arguments[1].view()[place], conversion))
                return false;
            if (conversion.letter < 'a') field = utf8::upper(field);
        }
        const std::string padding(
            std::max<std::ptrdiff_t>(0, conversion.width - static_cast<std::ptrdiff_t>(unitCount(field))),
            ' ');
        text += conversion.has('-') ? field + padding : padding + field;
        if (!runtime.roomForText(text.size())) return false;
    }
    return true;
}

Value formattedText(Runtime& runtime, Arguments arguments) {
    std::string text;
    return writeFormatted(runtime, arguments, text) ? newString(runtime, text) : Value{};
}

Value printFormatted(Runtime& runtime, Arguments arguments) {
    std::string text;
    const bool whole = writeFormatted(runtime, arguments, text);
    return runtime.print(text).isSet() && whole ? Value::none() : Value{};
}

// A pattern such as "£#,##0.00", and a number.
Value formatByPattern(Runtime& runtime, Arguments arguments) {
    constexpr std::string_view kNumberSigns = "#0,.";
    const std::string_view pattern = arguments[0].view();
    const std::string_view prefix = pattern.substr(0, pattern.find_first_of(kNumberSigns));
    const std::string_view middle =
        pattern.substr(prefix.size(), pattern.find_first_not_of(kNumberSigns, prefix.size()) - prefix.size());
    const std::string_view suffix = pattern.substr(prefix.size() + middle.size());
    const std::string_view whole = middle.substr(0, middle.find('.'));
    const std::string_view fraction = middle.substr(std::min(whole.size() + 1, middle.size()));
    const bool perCent = pattern.find('%') != std::string_view::npos;
    const double number = arguments[1].number() * (perCent ? 100 : 1);
    const bool isPlain = middle.find_first_of("#0") != std::string_view::npos && !middle.ends_with('.') &&
                         !whole.ends_with(',') && pattern.size() < 100 &&
                         pattern.find_first_of("';") == std::string_view::npos &&
                         pattern.find("¤") == std::string_view::npos &&
                         suffix.find_first_of("#0,.E") == std::string_view::npos &&
                         fraction.find_first_of(",.") == std::string_view::npos &&
                         fraction.find("#0") == std::string_view::npos &&
                         whole.find('#', whole.find('0')) == std::string_view::npos;
    if (!isPlain || !std::isfinite(number))
        return unsupported(runtime, {"the pattern ", quoted(pattern), " with this number"},
                           {"Use String.format."});

    // Unlike printf, this rounds the exact value.
    const auto places = static_cast<int>(fraction.size());
    const Decimal decimal = decimalOf(number);
    runtime.charge(50);
    std::string digits = std::ssize(decimal.digits) - decimal.exponent <= places
                             ? fixedDigits(decimal, places)
                             : formatFixed(std::fabs(number), places);
    if (arguments[1].tag == Tag::Integer && !perCent)
        digits = std::to_string(arguments[1].integer).substr(number < 0 ? 1 : 0) +
                 (places > 0 ? "." + std::string(places, '0') : "");
    const bool noZeros = middle.find('0') == std::string_view::npos;
    const std::ptrdiff_t keptPlaces = noZeros && whole.empty() ? 1 : std::ranges::count(fraction, '0');
    for (int left = places; left > keptPlaces && digits.ends_with('0'); left--) digits.pop_back();
    if (digits.ends_with('.')) digits.pop_back();
    const std::ptrdiff_t least = noZeros && !whole.empty() ? 1 : std::ranges::count(whole, '0');
    if (least == 0 && digits.starts_with("0.")) digits.erase(0, 1);
    digits.insert(0,
                  std::max<std::ptrdiff_t>(
                      0, least - static_cast<std::ptrdiff_t>(std::min(digits.find('.'), digits.size()))),
                  '0');
    if (const std::size_t comma = whole.rfind(','); comma != std::string_view::npos)
        groupDigits(digits, whole.size() - comma - 1);
    return newString(runtime, phrase({std::signbit(number) ? "-" : "", prefix, digits, suffix}));
}

constexpr Builtin kJavaFormatting[] = {
    {"formatText", checked<"tt?", formattedText>},
    {"printf", checked<"tt?", printFormatted>},
    {"formatDecimal", checked<"tn", formatByPattern>},
};

}  // namespace

std::span<const Builtin> formattingBuiltins() {
    return kJavaFormatting;
}

}  // namespace arcade::java
