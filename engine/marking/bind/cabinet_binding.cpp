#include "marking/bind/cabinet_binding.h"

#include <algorithm>

#include "games/roles.h"

namespace arcade::marking {
namespace {

// The longest run of a prompt's words that is the same whatever numbers, symbols and name it shows.
std::string fixedPart(const Question& question, const SymbolNames& names) {
    std::string longest;
    std::string run;
    const std::string& prompt = question.prompt;
    for (std::size_t start = 0; start < prompt.size();) {
        const std::size_t end = std::min(prompt.find(' ', start), prompt.size() - 1) + 1;
        const std::string piece = prompt.substr(start, end - start);
        const Words words = wordsOf(piece);
        const bool varies = std::ranges::any_of(words, isNumeral) || !names.mentions(words).empty() ||
                            namesPlayer(words) || hasWord(words, "quill");
        run = varies ? "" : run + piece;
        if (run.size() > longest.size()) longest = run;
        start = end;
    }
    return longest;
}

// The questions at which the cabinet's rounds start.
std::set<int> roundStarts(const Evidence& evidence, bool& firstUnasked) {
    const std::vector<Question>& questions = evidence.binding.questions;
    std::set<int> starts;
    std::set<int> askedLater;
    for (const SampleGame& game : evidence.games) {
        for (const SampleRound& round : std::span(game.rounds).subspan(1)) {
            if (round.questions.empty()) continue;
            starts.insert(round.questions[0]);
            askedLater.insert(round.questions.begin(), round.questions.end());
        }
    }
    const SampleRound& first = evidence.games[0].rounds[0];
    const auto played = std::ranges::find(first.questions, first.playedBy);
    const auto isStart = [&](int question) { return starts.contains(question); };
    const bool asked =
        played != first.questions.end() && std::any_of(first.questions.begin(), played + 1, isStart);
    // A cabinet that waited before the credit was set would show none.
    if (!asked && evidence.creditSetAtStart && first.playedBy >= 0 && !askedLater.contains(first.playedBy) &&
        !questions[first.playedBy].asksName) {
        starts.insert(first.playedBy);
    } else {
        firstUnasked = !asked && first.played;
    }
    // A question that is asked after a wrong answer takes the same keys.
    for (int other = 0; other < std::ssize(questions); ++other) {
        const auto sameKeys = [&](int start) {
            return questions[start].leave && questions[start].leave == questions[other].leave &&
                   questions[start].onward == questions[other].onward;
        };
        if (!askedLater.contains(other) && std::ranges::count(first.questions, other) == 0 &&
            std::ranges::any_of(starts, sameKeys))
            starts.insert(other);
    }
    return starts;
}

void addPrompts(const Evidence& evidence, Binding& binding) {
    const std::vector<Question>& questions = evidence.binding.questions;
    const std::set<int> starts =
        evidence.exercise.moves > 0 ? std::set<int>() : roundStarts(evidence, binding.firstRoundUnasked);
    for (int at = 0; at < std::ssize(questions); ++at) {
        const Question& question = questions[at];
        binding.firstRoundUnasked |= question.implied && evidence.exercise.moves == 0;
        if (question.implied || question.asksRival) continue;
        const bool sharesInput = std::ranges::count(questions, question.offset, &Question::offset) > 1;
        PromptRule& rule = binding.prompts.emplace_back(
            PromptRule{.kind = !question.moves.empty() ? PromptKind::Move
                               : question.asksName     ? PromptKind::Name
                               : starts.contains(at)   ? PromptKind::Play
                                                       : PromptKind::Pause,
                       .contains = sharesInput ? fixedPart(question, evidence.exercise.names) : "",
                       .offset = question.offset,
                       .moves = question.moves,
                       .quit = question.leave});
        if (rule.kind != PromptKind::Move && question.onward != kPlayerName) rule.play = question.onward;
        if (evidence.newGames.contains(at)) {
            rule.kind = PromptKind::Pause;
            rule.newGame = true;
        }
    }
    // The first rule that fits is taken, so the most particular come first.
    std::ranges::stable_sort(binding.prompts, std::greater(),
                             [](const PromptRule& rule) { return rule.contains.size(); });
}

}  // namespace

Binding cabinetBinding(const Evidence& evidence) {
    const Exercise& exercise = evidence.exercise;
    const FactBinding& facts = evidence.binding;
    Binding binding{.symbolsAtStart = facts.symbols.early && !facts.symbols.setLate};
    if (evidence.games.empty()) return binding;
    for (std::size_t total = 0; total < exercise.totals.size(); ++total) {
        const TotalSource& source = facts.totals[total];
        binding[exercise.totals[total]] = source.places;
        if (exercise.money && source.found()) binding.creditUnit = source.worth;
        if (!exercise.money && !source.places.empty()) binding.scoreUnit = source.worth / 100;

        // A score that is worked out as it is printed is usually wins and half the ties.
        const Words& wins = evidence.candidates[static_cast<int>(exercise.totals[total])];
        if (exercise.money || !source.places.empty() || source.slots.empty() || wins.empty() ||
            evidence.tieCounter.empty())
            continue;
        binding[exercise.totals[total]] = {wins[0]};
        binding.ties = evidence.tieCounter;
        binding.tiePoints = 0.5;
    }
    binding[exercise.symbolRole] = facts.symbols.places;
    binding.spellings.resize(exercise.game.symbols.size());
    for (const auto& [text, symbol] : facts.spellings) {
        if (wordsOf(text) != wordsOf(exercise.game.symbols[symbol].name) ||
            text.size() != exercise.game.symbols[symbol].name.size())
            binding.spellings[symbol].push_back(text);
    }
    addPrompts(evidence, binding);
    return binding;
}

}  // namespace arcade::marking
