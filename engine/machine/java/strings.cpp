// String, Character and StringBuilder. Where Java gives back the very same String, so do these.

#include "machine/java/values.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

constexpr std::string_view kOutsideString = "java.lang.StringIndexOutOfBoundsException";

char32_t codeOf(Value character) {
    std::size_t at = 0;
    return character.text->size == 0 ? 0 : utf8::next(character.view(), at);
}

Value unlessSame(Runtime& runtime, Value old, std::string_view bytes) {
    runtime.charge(bytes.size() / 16);
    return bytes == old.view() ? old : newString(runtime, bytes);
}

Value anyText(Runtime& runtime, Arguments arguments) {
    std::string text;
    return appendText(runtime, text, arguments[0]) ? newString(runtime, text) : Value{};
}

Value arrayText(Runtime& runtime, Arguments arguments) {
    if (arguments[0].tag == Tag::None) return runtime.text("null");
    runtime.hint("Java prints an array as its type and a code, not as its items.",
                 "Print Arrays.toString(…), or go through it with a loop.");
    return runtime.text(phrase({arguments[1].view(), "@1b6d3586"}));
}

Value lengthOfAny(Runtime& runtime, Arguments arguments) {
    const Value value = arguments[0];
    if (!value.isText())
        return fits(runtime, arguments, "c") ? Value::ofInteger(static_cast<std::int64_t>(sizeOf(value)))
                                             : Value{};
    if (value.text->size == value.text->length) return Value::ofInteger(value.text->size);
    runtime.charge(value.text->size / 16);
    return Value::ofInteger(static_cast<std::int64_t>(unitCount(value.view())));
}

Value noCharacterAt(Runtime& runtime, std::int64_t place, std::size_t size) {
    return throwing(runtime, kOutsideString, {"String index out of range: ", std::to_string(place)},
                    {"There is no character number ", std::to_string(place), " in ",
                     size == 0 ? "an empty text." : "a text of length " + std::to_string(size) + "."},
                    {size == 0 ? "Check isEmpty() first." : "The first is number 0."});
}

Value characterAt(Runtime& runtime, Arguments arguments) {
    const std::string_view bytes = arguments[0].view();
    const auto place = static_cast<std::uint64_t>(arguments[1].integer);
    if (bytes.size() == arguments[0].text->length && place < bytes.size())
        return runtime.text(bytes.substr(place, 1));
    const std::u16string units = unitsOf(runtime, arguments[0]);
    return place < units.size() ? stringOf(runtime, units.substr(place, 1))
                                : noCharacterAt(runtime, arguments[1].integer, units.size());
}

bool isPartOf(Runtime& runtime, std::int64_t start, std::int64_t end, std::int64_t size) {
    if (start >= 0 && start <= end && end <= size) return true;
    return throwing(runtime, kOutsideString,
                    {"begin ", std::to_string(start), ", end ", std::to_string(end), ", length ",
                     std::to_string(size)},
                    {"A text of length ", std::to_string(size), " has no part from ", std::to_string(start),
                     " up to ", std::to_string(end), "."},
                    {"Check its length first."})
        .isSet();
}

Value partBetween(Runtime& runtime, Arguments arguments) {
    const std::u16string units = unitsOf(runtime, arguments[0]);
    const std::int64_t start = arguments[1].integer;
    const std::int64_t end = arguments.size() > 2 ? arguments[2].integer : std::ssize(units);
    if (!isPartOf(runtime, start, end, std::ssize(units))) return {};
    return end - start == std::ssize(units) ? arguments[0]
                                            : stringOf(runtime, units.substr(start, end - start));
}

Value pastTheText(Runtime& runtime) {
    return throwing(runtime, "java.lang.IndexOutOfBoundsException", {}, {"That place is outside the text."},
                    {"Check its length first."});
}

bool splitsEmoji(std::u16string_view units, std::int64_t place) {
    return place > 0 && place < std::ssize(units) && units[place] >> 10 == 0x37;
}

Value codePointsBetween(Runtime& runtime, Arguments arguments) {
    const std::u16string units = unitsOf(runtime, arguments[0]);
    const std::int64_t start = arguments[1].integer;
    const std::int64_t end = arguments[2].integer;
    if (start < 0 || start > end || end > std::ssize(units)) return pastTheText(runtime);
    std::int64_t count = 0;
    for (std::int64_t place = start; place < end; ++place)
        count += place == start || !splitsEmoji(units, place) ? 1 : 0;
    return Value::ofInteger(count);
}

Value placeAfterCodePoints(Runtime& runtime, Arguments arguments) {
    const std::u16string units = unitsOf(runtime, arguments[0]);
    const auto within = [&](std::int64_t place) { return place >= 0 && place <= std::ssize(units); };
    std::int64_t place = arguments[1].integer;
    const int step = arguments[2].integer < 0 ? -1 : 1;
    for (std::int64_t left = arguments[2].integer * step; left > 0 && within(place); --left)
        place += splitsEmoji(units, place + step) ? 2 * step : step;
    return within(place) ? Value::ofInteger(place) : pastTheText(runtime);
}

// In a text or a list.
template <bool fromEnd>
Value placeOf(Runtime& runtime, Arguments arguments) {
    if (!fits(runtime, arguments, arguments[0].isText() ? "tti" : "s?")) return {};
    if (!arguments[0].isText()) {
        std::int64_t found = -1;
        const std::span<const Value> items = arguments[0].items();
        runtime.charge(items.size());
        for (std::int64_t at = 0; at < std::ssize(items) && (fromEnd || found < 0); at++)
            found = areEqual(items[at], arguments[1]) ? at : found;
        return Value::ofInteger(found);
    }
    const std::u16string units = unitsOf(runtime, arguments[0]);
    const std::u16string part = unitsOf(runtime, arguments[1]);
    if (!runtime.spend(units.size() / 64 * part.size())) return {};
    const std::size_t found =
        fromEnd ? units.rfind(part)
                : units.find(part, arguments.size() > 2
                                       ? std::clamp<std::int64_t>(arguments[2].integer, 0, std::ssize(units))
                                       : 0);
    return Value::ofInteger(found == std::u16string::npos ? -1 : static_cast<std::int64_t>(found));
}

Value containsItem(Runtime& runtime, Arguments arguments) {
    if (isKind(arguments[0], Kind::Map) || isKind(arguments[0], Kind::Set)) {
        const bool found = hasKey(runtime, arguments[0], arguments[1]);
        return runtime.failed() ? Value{} : Value::ofBoolean(found);
    }
    const Value searched[] = {
        isKeyed(arguments[0]) ? runtime.list(itemsOf(runtime, arguments[0])) : arguments[0], arguments[1]};
    const Value place = runtime.failed() ? Value{} : placeOf<false>(runtime, searched);
    return place.isSet() ? Value::ofBoolean(place.integer >= 0) : place;
}

bool isJavaSpace(char32_t code) {
    return code == ' ' || (code >= 9 && code <= 13) || (code >= 28 && code <= 31) || code == 0x1680 ||
           code == 0x2028 || code == 0x2029 || code == 0x205F || code == 0x3000 ||
           (code >= 0x2000 && code <= 0x200A && code != 0x2007);
}

// `trim`, or with a second argument `strip`.
Value trimmedText(Runtime& runtime, Arguments arguments) {
    const std::u16string units = unitsOf(runtime, arguments[0]);
    const auto goes = [&](char16_t unit) { return arguments.size() > 1 ? isJavaSpace(unit) : unit <= ' '; };
    std::u16string_view kept = units;
    while (!kept.empty() && goes(kept.front())) kept.remove_prefix(1);
    while (!kept.empty() && goes(kept.back())) kept.remove_suffix(1);
    return kept.size() == units.size() ? arguments[0] : stringOf(runtime, kept);
}

Value isEqualIgnoringCase(Runtime& runtime, Arguments arguments) {
    runtime.charge(arguments[0].text->size / 8);
    return Value::ofBoolean(arguments[1].isText() &&
                            utf8::lower(arguments[0].view()) == utf8::lower(arguments[1].view()));
}

Value repeatedText(Runtime& runtime, Arguments arguments) {
    const std::int64_t count = arguments[1].integer;
    if (count < 0) {
        return throwing(runtime, "java.lang.IllegalArgumentException",
                        {"count is negative: ", std::to_string(count)},
                        {"A text cannot be repeated ", std::to_string(count), " times."});
    }
    if (!runtime.roomForText(std::min<std::int64_t>(count * arguments[0].text->size, INT32_MAX))) return {};
    std::string text;
    for (std::int64_t i = 0; i < count && arguments[0].text->size > 0; i++) text += arguments[0].view();
    return unlessSame(runtime, arguments[0], text);
}

Value replacedText(Runtime& runtime, Arguments arguments) {
    const std::string_view whole = arguments[0].view();
    const std::string_view old = arguments[1].view();
    if (!runtime.spend(whole.size() / 64 * old.size())) return {};
    std::string text;
    for (std::size_t at = 0; at < whole.size() || (at == whole.size() && old.empty());) {
        const bool matches = whole.substr(at).starts_with(old);
        if (matches) text += arguments[2].view();
        const std::size_t start = at;
        if (matches && !old.empty()) {
            at += old.size();
        } else if (at == whole.size()) {
            break;
        } else {
            utf8::next(whole, at);
            text += whole.substr(start, at - start);
        }
        if (!runtime.roomForText(text.size())) return {};
    }
    return unlessSame(runtime, arguments[0], text);
}

Value joinedItems(Runtime& runtime, Arguments arguments) {
    std::string text;
    std::string_view separator;
    for (const Value& part : itemsOf(runtime, arguments[1])) {
        if (!appendText(runtime, text += std::exchange(separator, arguments[0].view()), part)) return {};
    }
    return newString(runtime, text);
}

Value charactersOf(Runtime& runtime, Arguments arguments) {
    std::vector<Value> characters;
    for (const char16_t unit : unitsOf(runtime, arguments[0])) {
        if (!characters.emplace_back(stringOf(runtime, {&unit, 1})).isSet()) return {};
    }
    return runtime.list(characters);
}

Value characterOfCode(Runtime& runtime, Arguments arguments) {
    const auto unit = static_cast<char16_t>(arguments[0].integer);
    return stringOf(runtime, {&unit, 1});
}

// Whether a character is a capital (U), a small letter (L), a digit (D) or a space (S).
template <Letters classes>
Value isOfClasses(Runtime& runtime, Arguments arguments) {
    if (!fits(runtime, arguments, "t")) return {};
    const std::string_view character = arguments[0].view();
    const char32_t code = codeOf(arguments[0]);
    const char own = utf8::lower(character) != character   ? 'U'
                     : utf8::upper(character) != character ? 'L'
                     : code >= '0' && code <= '9'          ? 'D'
                     : isJavaSpace(code)                   ? 'S'
                                                           : ' ';
    const bool isSymbol = (code < 0x100 && code != 0xAA && code != 0xBA && code != 0xDF) ||
                          (code >= 0x2000 && code < 0x2070) || (code >= 0x20A0 && code < 0x2100) ||
                          (code >= 0x2500 && code < 0x2C00);
    if (own == ' ' && !isSymbol)
        return unsupported(runtime, {"a test of what kind of character ", quoted(character), " is"});
    return Value::ofBoolean(std::string_view(classes.text).find(own) != std::string_view::npos);
}

Value digitValue(Runtime&, Arguments arguments) {
    const std::int64_t code = codeOf(arguments[0]);
    const std::int64_t letter = (code | 0x20) - 'a';
    return Value::ofInteger(code >= '0' && code <= '9'   ? code - '0'
                            : letter >= 0 && letter < 26 ? letter + 10
                                                         : -1);
}

// Gives the builder, having put a text in it.
Value rebuilt(Value builder, Value text) {
    if (!text.isSet()) return {};
    builder.items()[1] = text;
    return builder;
}

Value appendToBuilder(Runtime& runtime, Arguments arguments) {
    const Value more = anyText(runtime, arguments.subspan(1));
    return rebuilt(arguments[0], more.isSet() ? runtime.join(arguments[0].items()[1], more) : more);
}

Value spliced(Runtime& runtime, Value builder, std::int64_t start, std::int64_t end, Value part,
              bool mayPassEnd) {
    std::u16string units = unitsOf(runtime, builder.items()[1]);
    if (mayPassEnd) end = std::min<std::int64_t>(end, std::ssize(units));
    const Value text =
        isPartOf(runtime, start, end, std::ssize(units)) ? anyText(runtime, {&part, 1}) : Value{};
    return rebuilt(builder, text.isSet()
                                ? stringOf(runtime, units.replace(start, end - start, unitsOf(runtime, text)))
                                : text);
}

Value resizeBuilder(Runtime& runtime, Arguments arguments) {
    std::u16string units = unitsOf(runtime, arguments[0].items()[1]);
    if (arguments[1].integer < 0) return noCharacterAt(runtime, arguments[1].integer, units.size());
    if (!runtime.roomForText(arguments[1].integer)) return {};
    units.resize(arguments[1].integer);
    return rebuilt(arguments[0], stringOf(runtime, units));
}

Value reverseBuilder(Runtime& runtime, Arguments arguments) {
    const std::string_view old = arguments[0].items()[1].view();
    std::string text(old.size(), ' ');
    for (std::size_t at = 0; at < old.size();) {
        const std::size_t start = at;
        utf8::next(old, at);
        old.copy(text.data() + old.size() - at, at - start, start);
    }
    return rebuilt(arguments[0], runtime.text(text));
}

constexpr Builtin kJavaStrings[] = {
    {"str", anyText},
    {"listText", anyText},
    {"arrayText", arrayText},
    {"length", lengthOfAny},
    {"charAt", checked<"ti", characterAt>},
    {"between", checked<"ti", partBetween>},
    {"codePointCount", checked<"tii", codePointsBetween>},
    {"offsetByCodePoints", checked<"tii", placeAfterCodePoints>},
    {"indexOf", placeOf<false>},
    {"index", placeOf<false>},
    {"lastIndexOf", placeOf<true>},
    {"contains", containsItem},
    {"startswith",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? Value::ofBoolean(a[0].view().starts_with(a[1].view())) : Value{};
     }},
    {"endswith",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? Value::ofBoolean(a[0].view().ends_with(a[1].view())) : Value{};
     }},
    {"upper",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? unlessSame(r, a[0], utf8::upper(a[0].view())) : Value{};
     }},
    {"lower",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? unlessSame(r, a[0], utf8::lower(a[0].view())) : Value{};
     }},
    {"strip", checked<"t?", trimmedText>},
    {"equalsIgnoreCase", checked<"t?", isEqualIgnoringCase>},
    {"repeat", checked<"ti", repeatedText>},
    {"replace", checked<"t", replacedText>},
    {"join", checked<"tc", joinedItems>},
    {"characters", checked<"t", charactersOf>},
    {"hashCode",
     [](Runtime& r, Arguments a) { return fits(r, a, "t") ? Value::ofInteger(hashOf(r, a[0])) : Value{}; }},

    {"asc",
     [](Runtime& r, Arguments a) { return fits(r, a, "t") ? Value::ofInteger(codeOf(a[0])) : Value{}; }},
    {"chr", checked<"i", characterOfCode>},
    {"isdigit", isOfClasses<"D">},
    {"isalpha", isOfClasses<"UL">},
    {"isalnum", isOfClasses<"ULD">},
    {"isspace", isOfClasses<"S">},
    {"isupper", isOfClasses<"U">},
    {"islower", isOfClasses<"L">},
    {"digitValue", checked<"t", digitValue>},

    {"builder",
     [](Runtime& r, Arguments a) { return fits(r, a, "t") ? other(r, Kind::Builder, {a[0]}) : Value{}; }},
    {"appendText", checked<"b?", appendToBuilder>},
    {"insertText",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "bi?") ? spliced(r, a[0], a[1].integer, a[1].integer, a[2], false) : Value{};
     }},
    {"replaceText",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "biit") ? spliced(r, a[0], a[1].integer, a[2].integer, a[3], true) : Value{};
     }},
    {"replaceCharacter",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "bit") ? spliced(r, a[0], a[1].integer, a[1].integer + 1, a[2], false) : Value{};
     }},
    {"setLength", checked<"bi", resizeBuilder>},
    {"reverseText", checked<"b", reverseBuilder>},
};

}  // namespace

std::span<const Builtin> stringBuiltins() {
    return kJavaStrings;
}

}  // namespace arcade::java
