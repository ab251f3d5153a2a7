// The part of `re` that checks an answer: whether a text fits a pattern, but not where or by which groups.

#include <algorithm>

#include "machine/pattern.h"
#include "machine/python/values.h"

namespace arcade::python {
namespace {

constexpr std::size_t kLongestPattern = 200;
constexpr std::size_t kLongestSubject = 255;
constexpr std::int64_t kIgnoreCase = 2;

// Python's classes, unlike Java's, know accents and more kinds of space.
bool isPlain(std::string_view text, std::size_t longest) {
    const auto plain = [](unsigned char code) { return code == '\t' || (code >= ' ' && code < 128); };
    return text.size() <= longest && std::ranges::all_of(text, plain);
}

// The pattern and its flags.
Value callCompile(Runtime& runtime, Arguments arguments) {
    std::int64_t flags = 0;
    if (!needText(runtime, arguments[0]) || !optionalWholeNumber(runtime, argument(arguments, 1), flags))
        return {};
    if ((flags != 0 && flags != kIgnoreCase) || !isPlain(arguments[0].view(), kLongestPattern) ||
        !Pattern(arguments[0].view(), Language::Python).isUnderstood())
        return unsupported(runtime, "This pattern");
    const Value cells[] = {arguments[0], Value::ofInteger(flags)};
    return other(runtime, Kind::Regex, cells);
}

// The pattern, the text and any flags.
template <bool kFromStart, bool kToEnd>
Value callMatch(Runtime& runtime, Arguments arguments) {
    const Value written[] = {arguments[0], argument(arguments, 2)};
    const Value regex = kindOf(arguments[0]) == Kind::Regex ? arguments[0] : callCompile(runtime, written);
    if (!regex.isSet() || !needText(runtime, arguments[1])) return {};
    const std::string_view subject = arguments[1].view();
    if (!isPlain(subject, kLongestSubject))
        return unsupported(runtime, "A pattern on text that is long, or has accents or several lines,");
    const Pattern pattern(regex.items()[1].view(), Language::Python, regex.items()[2].integer == kIgnoreCase);
    const Pattern::Characters characters = Pattern::decoded(subject);
    for (std::size_t from = 0; from <= (kFromStart ? 0 : subject.size()) && !runtime.failed(); ++from) {
        if (pattern.match(runtime, characters, from, kToEnd)) return other(runtime, Kind::Match, {});
    }
    return runtime.failed() ? Value{} : Value::none();
}

constexpr Builtin kRegexBuiltins[] = {
    {"compileRegex", callCompile},
    {"match", callMatch<true, false>},
    {"fullmatch", callMatch<true, true>},
    {"search", callMatch<false, false>},
};

}  // namespace

std::span<const Builtin> regexBuiltins() {
    return kRegexBuiltins;
}

}  // namespace arcade::python
