// `matches`, `split` and `replaceAll`.

#include <optional>

#include "machine/java/values.h"
#include "machine/pattern.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

std::string encoded(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) utf8::append(text, character);
    return text;
}

Value notUnderstood(Runtime& runtime, Value pattern) {
    return unsupported(runtime, {"the pattern ", quoted(pattern.view())},
                       {"To mean a sign such as * or + itself, put \\\\ before it."});
}

// The pieces between the first `most` matches, or nothing if the machine has failed.
std::optional<std::vector<std::string>> betweenMatches(Runtime& runtime, Arguments arguments,
                                                       std::int64_t most, bool splits) {
    const Pattern pattern(arguments[1].view(), Language::Java);
    if (!pattern.isUnderstood()) notUnderstood(runtime, arguments[1]);
    const Pattern::Characters subject = Pattern::decoded(arguments[0].view());
    std::vector<std::string> pieces;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= subject.size() && std::ssize(pieces) < most && !runtime.failed();) {
        const std::optional<std::size_t> end = pattern.match(runtime, subject, at, false);
        if (end && !(splits && *end == 0)) {
            pieces.push_back(encoded(std::u32string_view(subject).substr(start, at - start)));
            start = *end;
        }
        at = std::max(at + 1, end.value_or(0));
    }
    pieces.push_back(encoded(std::u32string_view(subject).substr(start)));
    return runtime.failed() ? std::nullopt : std::optional(std::move(pieces));
}

Value matchesWhole(Runtime& runtime, Arguments arguments) {
    const Pattern pattern(arguments[1].view(), Language::Java);
    if (!pattern.isUnderstood()) return notUnderstood(runtime, arguments[1]);
    const bool matches = pattern.match(runtime, Pattern::decoded(arguments[0].view()), 0, true).has_value();
    return runtime.failed() ? Value{} : Value::ofBoolean(matches);
}

Value splitAtMatches(Runtime& runtime, Arguments arguments) {
    const std::int64_t limit = arguments[2].integer;
    std::optional<std::vector<std::string>> pieces =
        betweenMatches(runtime, arguments, limit > 0 ? limit - 1 : INT32_MAX, true);
    if (!pieces) return {};
    if (pieces->size() == 1) return runtime.list(arguments.first(1));
    while (limit == 0 && !pieces->empty() && pieces->back().empty()) pieces->pop_back();
    std::vector<Value> texts;
    for (const std::string& piece : *pieces) texts.push_back(newString(runtime, piece));
    return runtime.failed() ? Value{} : runtime.list(texts);
}

Value replaceMatches(Runtime& runtime, Arguments arguments) {
    const std::string_view replacement = arguments[2].view();
    const std::optional<std::vector<std::string>> pieces =
        betweenMatches(runtime, arguments, arguments[3].integer, false);
    if (!pieces || pieces->size() == 1) return pieces ? arguments[0] : Value{};
    if (replacement.find_first_of("$\\") != std::string_view::npos)
        return unsupported(runtime, {"a replacement with $ or \\ in it"}, {"Use replace."});
    std::string text;
    for (const std::string& piece : *pieces) {
        if (!runtime.roomForText(
                text.append(&piece == pieces->data() ? "" : replacement).append(piece).size()))
            return {};
    }
    return newString(runtime, text);
}

constexpr Builtin kJavaPatterns[] = {
    {"matches", checked<"t", matchesWhole>},
    {"splitAtMatches", checked<"tti", splitAtMatches>},
    {"replaceMatches", checked<"ttti", replaceMatches>},
};

}  // namespace

std::span<const Builtin> patternBuiltins() {
    return kJavaPatterns;
}

}  // namespace arcade::java
