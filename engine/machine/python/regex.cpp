// The part of `re` that checks an answer: whether a text fits a pattern, but not where or by which groups.

#include <algorithm>
#include <bitset>

#include "machine/python/values.h"

namespace arcade::python {
namespace {

constexpr std::size_t kLongestPattern = 200;
constexpr std::size_t kLongestSubject = 255;
constexpr std::int64_t kIgnoreCase = 2;

using Characters = std::bitset<128>;
using Places = std::bitset<kLongestSubject + 1>;

Characters between(char low, char high) {
    Characters set;
    for (int code = low; code <= high; ++code) set.set(static_cast<std::size_t>(code));
    return set;
}

Characters only(char character) {
    return between(character, character);
}

// Each part of the pattern takes the places that the text may have reached to those that it may reach next,
// so nothing is ever tried twice over.
class PatternRun {
public:
    PatternRun(std::string_view pattern, std::string_view subject, bool anyCase)
        : pattern_(pattern), subject_(subject), anyCase_(anyCase) {}

    // Nothing if the pattern is not understood.
    std::optional<Places> from(const Places& starts) {
        const Places ends = alternatives(starts);
        return understood_ && at_ == pattern_.size() ? std::optional(ends) : std::nullopt;
    }

    std::size_t work = 0;

private:
    char peek() const { return at_ < pattern_.size() ? pattern_[at_] : '\0'; }
    char next() {
        understood_ &= at_ < pattern_.size();
        return understood_ ? pattern_[at_++] : '\0';
    }
    bool take(std::string_view text) {
        const bool found = pattern_.substr(at_).starts_with(text);
        at_ += found ? text.size() : 0;
        return found;
    }

    Places alternatives(const Places& starts) {
        Places ends;
        do {
            Places reached = starts;
            while (understood_ && peek() != '\0' && peek() != '|' && peek() != ')')
                reached = repeated(reached);
            ends |= reached;
        } while (understood_ && take("|"));
        return ends;
    }

    std::optional<std::size_t> number() {
        std::optional<std::size_t> found;
        while (peek() >= '0' && peek() <= '9' && found.value_or(0) <= kLongestSubject)
            found = found.value_or(0) * 10 + static_cast<std::size_t>(next() - '0');
        return found;
    }

    Places repeated(const Places& starts) {
        constexpr std::size_t kMostWork = 200'000;
        const std::size_t first = at_;
        const Places once = atom(starts);
        std::size_t fewest = 0;
        std::size_t most = SIZE_MAX;
        if (take("{")) {
            fewest = number().value_or(0);
            most = take(",") ? number().value_or(SIZE_MAX) : fewest;
            understood_ &= take("}") && fewest <= most && pattern_[at_ - 2] != '{';
        } else if (take("+")) {
            fewest = 1;
        } else if (take("?")) {
            most = 1;
        } else if (!take("*")) {
            return once;
        }
        take("?");
        const std::size_t after = at_;
        Places ends = fewest == 0 ? starts : Places();
        Places reached = once;
        for (std::size_t count = 1; understood_ && count <= most && reached.any(); ++count) {
            if (count >= fewest) {
                if ((reached & ~ends).none() && count > fewest) break;
                ends |= reached;
            }
            understood_ &= work < kMostWork;
            at_ = first;
            reached = atom(reached);
        }
        at_ = after;
        return ends;
    }

    Places atom(const Places& starts) {
        work += subject_.size() + 1;
        if (take("(?:") || take("(")) {
            const Places ends = alternatives(starts);
            understood_ &= take(")");
            return ends;
        }
        if (take("^") || take("\\A")) return starts & Places(1);
        if (take("$") || take("\\Z")) return starts & Places().set(subject_.size());
        understood_ &= std::string_view("*+?{").find(peek()) == std::string_view::npos;
        const Characters set = take(".") ? ~Characters() : take("[") ? listed() : inEitherCase(single());
        Places ends;
        for (std::size_t place = 0; place < subject_.size(); ++place)
            ends[place + 1] = starts[place] && set[static_cast<std::size_t>(subject_[place])];
        return ends;
    }

    Characters listed() {
        const bool negated = take("^");
        Characters set;
        do {
            const bool plain = peek() != '\\';
            const char low = peek();
            set |= single();
            if (pattern_.substr(at_).starts_with("-]") || !take("-")) continue;
            understood_ &= plain && peek() != '\\' && peek() >= low;
            set |= between(low, next());
        } while (understood_ && !take("]"));
        return negated ? ~inEitherCase(set) : inEitherCase(set);
    }

    Characters single() {
        if (!take("\\")) return only(next());
        const Characters digits = between('0', '9');
        const Characters letters = between('a', 'z') | between('A', 'Z');
        const Characters spaces = between('\t', '\r') | between('\x1C', ' ');
        const char letter = next();
        switch (letter) {
            case 'd': return digits;
            case 'D': return ~digits;
            case 'w': return digits | letters | only('_');
            case 'W': return ~(digits | letters | only('_'));
            case 's': return spaces;
            case 'S': return ~spaces;
            default: understood_ &= ((digits | letters) & only(letter)).none(); return only(letter);
        }
    }

    Characters inEitherCase(const Characters& set) const {
        constexpr std::size_t kApart = 'a' - 'A';
        return anyCase_ ? set | (set & between('A', 'Z')) << kApart | (set & between('a', 'z')) >> kApart
                        : set;
    }

    std::string_view pattern_;
    std::string_view subject_;
    bool anyCase_;
    std::size_t at_ = 0;
    bool understood_ = true;
};

bool isPlain(std::string_view text, std::size_t longest) {
    const auto plain = [](unsigned char code) { return code > 0 && code < 128 && code != '\n'; };
    return text.size() <= longest && std::ranges::all_of(text, plain);
}

// The pattern and its flags.
Value callCompile(Runtime& runtime, Arguments arguments) {
    std::int64_t flags = 0;
    if (!needText(runtime, arguments[0]) || !optionalWholeNumber(runtime, argument(arguments, 1), flags))
        return {};
    if ((flags != 0 && flags != kIgnoreCase) || !isPlain(arguments[0].view(), kLongestPattern) ||
        !PatternRun(arguments[0].view(), "", false).from(Places(1)))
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
    Places starts(1);
    for (std::size_t place = 0; !kFromStart && place <= subject.size(); ++place) starts.set(place);
    PatternRun run(regex.items()[1].view(), subject, regex.items()[2].integer == kIgnoreCase);
    const std::optional<Places> ends = run.from(starts);
    if (!runtime.spend(run.work)) return {};
    if (!ends) return unsupported(runtime, "This pattern");
    return (kToEnd ? (*ends)[subject.size()] : ends->any()) ? other(runtime, Kind::Match, {}) : Value::none();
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
