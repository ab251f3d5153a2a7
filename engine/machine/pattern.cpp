#include "machine/pattern.h"

#include <algorithm>
#include <set>

#include "text/utf8.h"

namespace arcade {
namespace {

constexpr std::size_t kMostSteps = 2000;
constexpr int kDeepestGroup = 30;

}  // namespace

Pattern::Characters Pattern::decoded(std::string_view text) {
    Characters characters;
    for (std::size_t at = 0; at < text.size();) characters += utf8::next(text, at);
    return characters;
}

Pattern::Pattern(std::string_view written, Language language, bool anyCase)
    : text_(decoded(written)), language_(language) {
    at_ = text_.starts_with(U"(?i)") ? 4 : 0;
    ignoresCase_ = anyCase || at_ > 0;
    steps_ = choice(0);
    understood_ &= at_ == text_.size();
}

std::optional<std::size_t> Pattern::match(Runtime& runtime, const Characters& subject, std::size_t from,
                                          bool toEnd) const {
    constexpr std::size_t kMostChoices = 200'000;
    // A choice that is met again at the same place has already failed, or is in a loop that takes nothing.
    std::set<std::pair<std::ptrdiff_t, std::size_t>> met;
    std::vector<std::pair<std::ptrdiff_t, std::size_t>> untried{{0, from}};
    while (!untried.empty()) {
        auto [next, at] = untried.back();
        untried.pop_back();
        for (; next < std::ssize(steps_); next++) {
            const Step& step = steps_[next];
            if (!runtime.spend(met.size() > kMostChoices ? INT32_MAX : 1)) return std::nullopt;
            if (step.act == Act::Either && !met.emplace(next, at).second) break;
            if (step.act == Act::Either) untried.emplace_back(next + step.second, at);
            if (step.act == Act::Either || step.act == Act::Go) next += step.first - 1;
            if ((step.act == Act::AtStart && at != 0) || (step.act == Act::AtEnd && at != subject.size() &&
                                                          !(at + 1 == subject.size() && subject[at] == '\n')))
                break;
            if (step.act == Act::Take && (at == subject.size() || !takes(step, subject[at++]))) break;
        }
        if (next == std::ssize(steps_) && (!toEnd || at == subject.size())) return at;
    }
    return std::nullopt;
}

bool Pattern::takes(const Step& step, char32_t character) const {
    const bool isLetter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    bool inside = false;
    for (const char32_t form :
         {character, static_cast<char32_t>(ignoresCase_ && isLetter ? character ^ 0x20 : character)}) {
        for (std::size_t i = 0; i < step.ranges.size(); i += 2)
            inside |= form >= step.ranges[i] && form <= step.ranges[i + 1];
    }
    return inside != step.opposite;
}

char32_t Pattern::take() {
    understood_ &= at_ < text_.size();
    return understood_ ? text_[at_++] : 0;
}

void Pattern::add(Steps& steps, const Steps& more) {
    understood_ &= steps.size() + more.size() <= kMostSteps;
    if (understood_) steps.insert(steps.end(), more.begin(), more.end());
}

Pattern::Steps Pattern::choice(int depth) {
    Steps steps;
    understood_ &= depth <= kDeepestGroup;
    while (understood_ && at_ < text_.size() && text_[at_] != ')') {
        if (!accept('|')) {
            add(steps, counted(atom(depth)));
            continue;
        }
        const Steps rest = choice(depth + 1);
        steps.insert(steps.begin(), {Act::Either, 1, std::ssize(steps) + 2});
        steps.push_back({Act::Go, std::ssize(rest) + 1});
        add(steps, rest);
    }
    return steps;
}

Pattern::Steps Pattern::atom(int depth) {
    const char32_t first = take();
    if (first == '(') {
        if (accept('?')) understood_ &= accept(':');
        Steps inner = choice(depth + 1);
        understood_ &= accept(')');
        return inner;
    }
    if (first == '^' || first == '$') return {{first == '^' ? Act::AtStart : Act::AtEnd}};
    if (first == '.') return {{.ranges = U"\n\n\r\r", .opposite = true}};
    understood_ &= std::u32string_view(U"*+?{").find(first) == std::u32string_view::npos;
    if (first == '\\' && accept('A')) return {{Act::AtStart}};
    if (first == '\\' && accept('Z')) return {{Act::AtEnd}};
    if (first != '[') return {{.ranges = single(first)}};
    Step step{.opposite = accept('^')};
    do {
        understood_ &= !text_.substr(at_, 2).starts_with('[') && text_.substr(at_, 2) != U"&&";
        Characters part = single(take());
        if (part.size() == 2 && text_.substr(at_, 2) != U"-]" && accept('-')) {
            const Characters last = single(take());
            understood_ &= part[0] == part[1] && last[0] == last.back() && part[0] <= last[0];
            part[1] = last[0];
        }
        step.ranges += part;
    } while (understood_ && !accept(']'));
    return {step};
}

// Its ranges.
Pattern::Characters Pattern::single(char32_t first) {
    if (first != '\\') return {first, first};
    const char32_t code = take();
    const char32_t small = code | 0x20;
    if (small == 'd' || small == 's' || small == 'w') {
        Characters ranges = small == 'd' ? U"09" : small == 's' ? U"\t\r  " : U"09AZ__az";
        if (code == small) return ranges;
        // A capital takes the gaps between them.
        for (std::size_t i = 0; i < ranges.size(); i++) ranges[i] += i % 2 == 0 ? -1 : 1;
        return U'\0' + ranges + U'\U0010FFFF';
    }
    const char32_t meant = code == 'n' ? '\n' : code == 't' ? '\t' : code == 'r' ? '\r' : code;
    understood_ &= meant != code || !((small >= 'a' && small <= 'z') || (code >= '0' && code <= '9'));
    return {meant, meant};
}

std::optional<std::size_t> Pattern::number() {
    std::optional<std::size_t> value;
    while (at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9')
        value = std::min(value.value_or(0) * 10 + (text_[at_++] - '0'), kMostSteps);
    return value;
}

Pattern::Steps Pattern::counted(const Steps& once) {
    std::size_t least = 0;
    std::optional<std::size_t> most;
    if (accept('{')) {
        most = number();
        least = most.value_or(0);
        understood_ &= most || (language_ == Language::Python && text_[at_] == ',');
        if (accept(',')) most = number();
        understood_ &= accept('}') && least <= most.value_or(least);
    } else if (accept('+')) {
        least = 1;
    } else if (accept('?')) {
        most = 1;
    } else if (!accept('*')) {
        return once;
    }
    const bool lazy = accept('?');
    const auto optional = [&](std::ptrdiff_t skip) {
        return Steps{{Act::Either, lazy ? skip : 1, lazy ? 1 : skip}};
    };
    Steps steps;
    for (std::size_t i = 0; understood_ && i < most.value_or(least); i++) {
        if (i >= least) add(steps, optional(std::ssize(once) + 1));
        add(steps, once);
    }
    if (most) return steps;
    add(steps, optional(std::ssize(once) + 2));
    add(steps, once);
    add(steps, {{Act::Go, -std::ssize(once) - 1}});
    return steps;
}

}  // namespace arcade
