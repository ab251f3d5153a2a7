#include "marking/tour.h"

#include <algorithm>

#include "language/read.h"

namespace arcade::marking {
namespace {

constexpr int kMaxPausesInARow = 20;

}  // namespace

BoundProgram::BoundProgram(const Game& game, Binding chosen, const std::shared_ptr<const Tree>& tree)
    : binding(std::move(chosen)), roles(game, binding, *tree), code(compileForProbe(tree)) {}

Tour::Tour(const BoundProgram& program, std::uint64_t seed, std::vector<std::uint64_t> forced)
    : program_(&program), probe_(program.code, seed, std::move(forced), &program.roles) {
    note(probe_.start());
}

void Tour::note(Stretch stretch) {
    printed += stretch.output;
    shown += stretch.shown();
    draws += stretch.draws;
    cost += stretch.cost;
    if (const std::optional<std::int64_t> lowest = stretch.lowestCredit) {
        lowestCredit = std::min(*lowest, lowestCredit.value_or(*lowest));
    }
    last_ = std::move(stretch);
    last_.changes.clear();
}

const PromptRule* Tour::rule() const {
    return last_.stop == Stop::Answer ? program_->binding.ruleFor(last_.prompt, last_.span) : nullptr;
}

void Tour::answer(std::string_view text) {
    note(probe_.answer(text));
}

void Tour::passPauses(bool opening) {
    for (int i = 0; i < kMaxPausesInARow; ++i) {
        const PromptRule* pause = rule();
        if (pause == nullptr || startsRound(*pause) || (pause->newGame && (!opening || i > 5))) return;
        answer(answerFor(*pause, 0));
    }
}

void Tour::playRound(int move) {
    answer(answerFor(*rule(), move));
    passPauses();
}

void Tour::leave() {
    for (int i = 0; i < kMaxPausesInARow; ++i) {
        const PromptRule* prompt = rule();
        if (prompt == nullptr || (startsRound(*prompt) && !prompt->quit)) return;
        answer(prompt->quit ? std::string_view(*prompt->quit) : answerFor(*prompt, 0));
    }
}

void Tour::forget() {
    printed.clear();
    shown.clear();
    draws = 0;
    lowestCredit.reset();
}

Habits::Habits(const Game& game, const BoundProgram& solution)
    : points(game.symbols.size() * game.symbols.size()) {
    constexpr int kGames = 12;
    constexpr int kRounds = 12;
    const int count = static_cast<int>(game.symbols.size());
    std::vector<std::int64_t> drops;
    for (int seed = 0; seed < kGames; ++seed) {
        Tour tour(solution, seed);
        // With a first round that is not asked for, the credit is read before that round can begin.
        while (!tour.readings().credit && tour.rule() != nullptr && tour.probe().answers().size() < 3) {
            tour.answer(answerFor(*tour.rule(), 0));
        }
        if (!openingCredit && tour.draws == 0) openingCredit = tour.readings().credit;
        tour.passPauses(true);
        for (int round = 0; round < kRounds && tour.rule() != nullptr; ++round) {
            const Readings before = tour.readings();
            const int move = (seed + round) % std::max(count, 1);
            tour.forget();
            tour.playRound(move);
            const Readings& after = tour.readings();
            if (before.credit && after.credit) {
                creditChanges.push_back(*after.credit - *before.credit);
                drops.push_back(*before.credit - tour.lowestCredit.value_or(*before.credit));
            }
            const int computer = solution.binding.symbolsAtStart ? before.computerMove : after.computerMove;
            if (computer != kNoSymbol) {
                points[move * count + computer] =
                    Points{after.humanScore.value_or(0) - before.humanScore.value_or(0),
                           after.computerScore.value_or(0) - before.computerScore.value_or(0)};
            }
        }
    }
    if (!drops.empty())
        stake = std::ranges::max(drops, {}, [&](auto drop) { return std::ranges::count(drops, drop); });
}

std::shared_ptr<const Tree> solutionOf(const Game& game) {
    return readProgram(game.solution, game.language).tree;
}

}  // namespace arcade::marking
