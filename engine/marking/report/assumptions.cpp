#include "marking/report/assumptions.h"

#include <algorithm>

#include "text/word_lists.h"

namespace arcade::marking {
namespace {

bool startsRound(const PromptRule& rule) {
    return gateOf(&rule) == Gate::Always;
}

void addRoles(const Evidence& evidence, const Binding& binding, std::vector<Assumption>& list) {
    const Game& game = evidence.exercise.game;
    constexpr std::pair<Role, std::string_view> kLabels[] = {
        {Role::Credit, "The credit is in"},
        {Role::Reels, "The reels are in"},
        {Role::ComputerMove, "The computer's move is in"},
        {Role::HumanScore, "The player's score is in"},
        {Role::ComputerScore, "The computer's score is in"},
    };
    for (const auto& [role, label] : kLabels) {
        if (game.binding[role].empty()) continue;
        list.push_back({std::string(roleName(role)), std::string(label), joined(binding[role], ","),
                        evidence.candidates[static_cast<int>(role)]});
    }
    if (!binding[Role::Credit].empty()) {
        const bool pounds = game.currency.major == "£";
        const std::string large = pounds ? "pounds" : game.currency.major == "€" ? "euros" : "dollars";
        const std::string small = pounds ? "pence" : "cents";
        const double unit = binding.creditUnit;
        list.push_back({"unit",
                        "It is counted in",
                        unit == 1     ? small
                        : unit == 100 ? large
                                      : plainNumber(unit),
                        {small, large}});
    }
    const TotalSource& first = evidence.binding.totals[0];
    if (evidence.exercise.money && first.found() && first.slots.empty())
        list.push_back({"", "No line was found to show the credit, so the evidence is", "its variable"});
    if (!first.pencePlaces.empty())
        list.push_back({"", "The rest of the credit is in", joined(first.pencePlaces, ",")});
    if (first.found() && first.places.empty())
        list.push_back({"", "Totals are read from", "what is printed"});
    if (binding.scoreUnit != 1)
        list.push_back({"", "Points for each 1 of a score", plainNumber(binding.scoreUnit)});
    if (!binding.ties.empty()) list.push_back({"", "Ties are counted apart, in", binding.ties});
}

void addAnswers(const Binding& binding, std::vector<Assumption>& list) {
    const auto rank = [](const PromptRule& rule) {
        return (startsRound(rule) ? 2 : 0) + (rule.quit ? 1 : 0);
    };
    const auto main = std::ranges::max_element(binding.prompts, {}, rank);
    if (main == binding.prompts.end() || !startsRound(*main)) return;
    if (main->kind == PromptKind::Move) {
        list.push_back({"moves", "The moves are typed as", joined(main->moves, ",")});
    } else {
        list.push_back(
            {"play", main->play.empty() ? "To play, press Enter after typing" : "To play, type", main->play});
    }
    const auto leaves =
        main->quit ? main : std::ranges::find_if(binding.prompts, [](auto& rule) { return !!rule.quit; });
    if (leaves != binding.prompts.end()) list.push_back({"quit", "To leave, type", *leaves->quit});

    std::vector<std::string> passing;
    for (const PromptRule& rule : binding.prompts) {
        const std::string answer = rule.play.empty() ? "Enter" : rule.play;
        if (rule.kind == PromptKind::Pause && std::ranges::count(passing, answer) == 0)
            passing.push_back(answer);
    }
    if (!passing.empty()) list.push_back({"", "Other questions are answered with", joined(passing, ", ")});
}

}  // namespace

std::vector<Assumption> assumptionsOf(const Evidence& evidence, const Binding& binding) {
    const Game& game = evidence.exercise.game;
    std::vector<Assumption> list;
    addRoles(evidence, binding, list);
    const bool spelt =
        std::ranges::any_of(binding.spellings, [](auto& spellings) { return !spellings.empty(); });
    for (std::size_t symbol = 0; symbol < binding.spellings.size() && spelt; ++symbol) {
        const std::string& name = game.symbols[symbol].name;
        Words spellings = binding.spellings[symbol];
        std::erase_if(spellings, [](const std::string& one) {
            return one.starts_with("draw ") || one.find('\n') != one.npos;
        });
        list.push_back({name, name + " is written", spellings.empty() ? name : joined(spellings, ",")});
    }
    addAnswers(binding, list);
    for (const Correction& given : evidence.corrections) {
        if (given.what == "win")
            list.push_back({given.what, "The player has won when it prints", given.value});
        if (given.what == "lose")
            list.push_back({given.what, "The computer has won when it prints", given.value});
    }
    if (evidence.playerIsSecond || corrected(evidence.corrections, "player"))
        list.push_back(
            {"player", "The person who types is Player", evidence.playerIsSecond ? "2" : "1", {"1", "2"}});
    if (binding.firstRoundUnasked) list.push_back({"", "The first go is played", "without asking"});
    if (binding.symbolsAtStart) list.push_back({"", "The draw is made", "before the question"});
    return list;
}

}  // namespace arcade::marking
