#include "language/pseudocode/words.h"

#include <algorithm>
#include <utility>

namespace arcade::pseudocode {
namespace {

using Alias = std::pair<std::string_view, std::string_view>;

constexpr Alias kFunctionAliases[] = {
    {"len", "length"}, {"real", "float"}, {"randint", "random"}, {"ord", "asc"}, {"quit", "exit"},
};

constexpr Alias kMethodAliases[] = {
    {"toupper", "upper"},     {"touppercase", "upper"}, {"tolower", "lower"},
    {"tolowercase", "lower"}, {"trim", "strip"},
};

// The list's own copy of the word, which outlives `key`.
std::string_view findWord(std::string_view key, std::string_view list) {
    if (key.empty()) return {};
    for (std::size_t at = list.find(key); at != std::string_view::npos; at = list.find(key, at + 1)) {
        const std::size_t end = at + key.size();
        const bool whole = (at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ');
        if (whole) return list.substr(at, key.size());
    }
    return {};
}

}  // namespace

bool isAmong(std::string_view key, std::string_view list) {
    return !findWord(key, list).empty();
}

std::vector<std::string_view> wordsOf(std::string_view list) {
    std::vector<std::string_view> words;
    while (!list.empty()) {
        words.push_back(list.substr(0, list.find(' ')));
        list.remove_prefix(std::min(list.size(), words.back().size() + 1));
    }
    return words;
}

bool isKeyword(std::string_view key) {
    return isAmong(key, kReservedWords) || isAmong(key, kContextualWords);
}

std::string_view builtinFunction(std::string_view key) {
    for (const auto& [alias, name] : kFunctionAliases) {
        if (key == alias) return name;
    }
    const std::string_view name = findWord(key, kFunctionNames);
    return name.empty() ? findWord(key, kMethodNames) : name;
}

std::string_view builtinMethod(std::string_view key) {
    for (const auto& [alias, name] : kMethodAliases) {
        if (key == alias) return name;
    }
    return findWord(key, kMethodNames);
}

const BuiltinSignature& signatureOf(std::string_view name) {
    return *std::ranges::find(kPseudocodeBuiltins, name, &BuiltinSignature::name);
}

bool givesNoValue(std::string_view name) {
    return isAmong(name, "print exit append sort");
}

bool changesReceiver(std::string_view name) {
    return isAmong(name, "append sort");
}

}  // namespace arcade::pseudocode
