#include "marking/facts/exercise.h"

#include <algorithm>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

// In the order of Topic.
constexpr std::string_view kTopicNames =
    "start symbols pays wins losses ties ends endsUnasked runs quit validates name showsSymbols showsTotal";

std::vector<ChecklistRule> plainChecklist(bool moves) {
    return {
        {"start", moves ? "Both scores start as they should" : "The player starts with the right credit", 10},
        {"symbols", moves ? "The computer picks its move as it should" : "Every symbol has its proper chance",
         25},
        {"pays", moves ? "Every round is scored by the rules" : "Every result pays what the rules say", 40},
        {"ends", "Play goes on for as long as it should", 15},
        {"runs", "It never crashes or gets stuck", 10},
    };
}

void addRule(Exercise& exercise, const ChecklistRule& written) {
    const std::vector<std::string> topics = trimmedPieces(kTopicNames, ' ');
    const auto topic = std::ranges::find(topics, written.check);
    Rule& rule = exercise.rules.emplace_back(
        Rule{.text = written.text, .weight = written.weight, .alike = written.count});
    if (topic == topics.end()) {
        exercise.problem = "The checklist in game.json has no check called " + quoted(written.check) +
                           ". Use one of " + joined(topics) + ".";
        return;
    }
    rule.topic = static_cast<Topic>(topic - topics.begin());
    const std::vector<Symbol>& symbols = exercise.game.symbols;
    for (const std::string& name : written.symbols) {
        const auto same = [&](const Symbol& symbol) { return utf8::lower(symbol.name) == utf8::lower(name); };
        const auto symbol = std::ranges::find_if(symbols, same);
        rule.symbols.push_back(static_cast<int>(symbol - symbols.begin()));
        if (symbol != symbols.end()) continue;
        exercise.problem =
            "The checklist in game.json names " + quoted(name) + ", which is not one of the game's symbols.";
    }
}

bool answersFor(const Rule& rule, Topic topic, std::span<const int> symbols, std::ptrdiff_t alike) {
    const bool scoring = topic == Topic::Wins || topic == Topic::Losses || topic == Topic::Ties;
    if (rule.topic != topic && !(scoring && rule.topic == Topic::Pays) &&
        !(topic == Topic::Ends && rule.topic == Topic::EndsUnasked)) {
        return false;
    }
    if (rule.alike != 0 && rule.alike != alike) return false;
    return rule.symbols.empty() || std::ranges::any_of(rule.symbols, [&](int symbol) {
               const std::ptrdiff_t shown = std::ranges::count(symbols, symbol);
               return rule.alike == 0 ? shown > 0 : shown == alike;
           });
}

}  // namespace

bool Exercise::asks(Topic topic) const {
    return std::ranges::count(rules, topic, &Rule::topic) > 0;
}

std::size_t Exercise::ruleFor(Topic topic, std::span<const int> symbols) const {
    const auto detail = [&](const Rule& rule) {
        return std::array{!rule.symbols.empty(), rule.alike != 0, rule.topic == topic};
    };
    std::ptrdiff_t alike = 0;
    for (const int symbol : symbols) alike = std::max(alike, std::ranges::count(symbols, symbol));
    std::size_t best = rules.size();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (!answersFor(rules[index], topic, symbols, alike)) continue;
        if (best == rules.size() || detail(rules[index]) > detail(rules[best])) best = index;
    }
    return best;
}

bool Exercise::singlesOut(int symbol) const {
    return moves > 0 || std::ranges::any_of(rules, [&](const Rule& rule) {
               return std::ranges::count(rule.symbols, symbol) > 0;
           });
}

Exercise exerciseOf(const Game& game) {
    const Binding& binding = game.binding;
    const auto asked = [&](PromptKind kind) {
        return std::ranges::count(binding.prompts, kind, &PromptRule::kind) > 0;
    };
    Exercise exercise{.game = game, .names = SymbolNames(game), .money = !binding[Role::Credit].empty()};
    if (exercise.money) {
        exercise.totals = {Role::Credit};
    } else if (!binding[Role::HumanScore].empty()) {
        exercise.totals = {Role::HumanScore};
        if (!binding[Role::ComputerScore].empty()) exercise.totals.push_back(Role::ComputerScore);
    }
    if (asked(PromptKind::Move)) {
        exercise.moves = exercise.names.count();
        exercise.symbolRole = Role::ComputerMove;
    }
    if (!binding[exercise.symbolRole].empty()) exercise.width = exercise.moves > 0 ? 1 : game.reelCount;
    for (const ChecklistRule& rule :
         game.checklist.empty() ? plainChecklist(exercise.moves > 0) : game.checklist)
        addRule(exercise, rule);
    if (exercise.totals.empty() || !(asked(PromptKind::Play) || asked(PromptKind::Move))) {
        exercise.problem =
            "There is nothing to compare: game.json must name a credit or a score, and a play or move "
            "prompt.";
    }
    return exercise;
}

}  // namespace arcade::marking
