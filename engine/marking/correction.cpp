#include "marking/correction.h"

#include <algorithm>

#include "marking/task/task.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade {

std::string correctionProblem(const Game& game, const Correction& correction) {
    if (correction.what == kDecoration)
        return isAmong(correction.value, "yes no") ? "" : "The answer for decoration is yes or no.";
    if (tasks::isTask(game)) {
        const std::string kind = correction.what.substr(0, correction.what.find(':'));
        if (kind.size() < correction.what.size() && isAmong(kind, "says rule key answer")) return {};
        return "A task takes says:LINE, rule:NAME, key:ANSWER or answer:LINE-NUMBER, as its reports give "
               "them.";
    }
    const bool moves = std::ranges::count(game.binding.prompts, PromptKind::Move, &PromptRule::kind) > 0;
    std::vector<std::string> known;
    for (int role = 0; role < kRoleCount; ++role) {
        if (!game.binding.variables[role].empty()) known.emplace_back(roleName(static_cast<Role>(role)));
    }
    if (game.binding[Role::Credit].empty()) {
        known.insert(known.end(), {"win", "lose", "player"});
    } else {
        known.emplace_back("unit");
    }
    if (moves) known.emplace_back("moves");
    known.insert(known.end(), {"play", "quit"});
    for (const Symbol& symbol : game.symbols) known.push_back(symbol.name);

    const auto same = [&](const std::string& what) {
        return what == correction.what ||
               (!roleNamed(what) && utf8::lower(what) == utf8::lower(correction.what));
    };
    if (std::ranges::none_of(known, same))
        return "This game has no " + quoted(correction.what) + ". It has " + joined(known) + ".";
    if (same("unit") && unitNamed(correction.value) == 0) return "The unit is pounds, pence, euros or cents.";
    if (same("player") && !isAmong(correction.value, "1 2")) return "The player is 1 or 2.";
    if (same("moves") && trimmedPieces(correction.value, ',').size() != game.symbols.size())
        return "Give " + std::to_string(game.symbols.size()) + " moves, with commas between them.";
    if (correction.value.empty() && !same("play") && !same("quit"))
        return "Say what " + correction.what + " is.";
    return {};
}

const std::string* corrected(std::span<const Correction> corrections, std::string_view what) {
    const std::string* value = nullptr;
    for (const Correction& correction : corrections) {
        if (utf8::lower(correction.what) == utf8::lower(what)) value = &correction.value;
    }
    return value;
}

double unitNamed(std::string_view name) {
    const std::string word = utf8::lower(utf8::trimmed(name));
    if (isAmong(word, "pounds euros dollars")) return 100;
    if (isAmong(word, "pence pennies cents")) return 1;
    const double number = parseReal(name).value_or(0);
    return number > 0 && number < 1e6 ? number : 0;
}

}  // namespace arcade
