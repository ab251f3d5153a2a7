#include "marking/compare/reference.h"

#include <algorithm>

namespace arcade::marking {

bool wasPlayed(const BoundProgram& program, const Notes& notes) {
    if (notes.progress.played == 0) return false;
    if (program.binding.symbols.early)
        return program.exercise.moves > 0 || notes.changed || notes.isFirstRound;
    if (notes.progress.draws > 0 || notes.held.fresh != 0 || (program.binding.drawsOnce && notes.changed))
        return true;
    // A program that has symbols to draw, and draws none, has played nothing.
    if (program.binding.symbols.width > 0 && program.mayDraw()) return false;
    return (program.exercise.moves > 0 || program.exercise.width == 0) &&
           (notes.changed || notes.saidSomething || notes.lastClaim[0] >= 0);
}

Reference::Reference(const Exercise& exercise, std::shared_ptr<const Tree> solution)
    : program_(exercise, declaredBinding(exercise, std::move(solution)), true), finder_(program_) {
    restart();
}

void Reference::restart() {
    finder_.stop();
    states_.clear();
    ids_.clear();
    known_.clear();
    holdings_.clear();
    toPrepare_ = {{kStart, 0}};
    prepared_ = 0;
    if (program_.code) states_.push_back({Player(program_, 0).start(program_.code)});
}

const Reference::Dues* Reference::after(int state, int move, std::int64_t& budget) {
    if (!program_.code) return &(known_[{}] = {.problem = program_.error});
    // Checks may share it, so one's search is finished before another's begins.
    for (const int before = generation_; generation_ == before;) {
        if (const auto found = known_.find({state, move}); found != known_.end()) return &found->second;
        if (!finder_.started()) {
            searching_ = {state, move};
            finder_.start(0, states_[state].branch, {move}, {});
        }
        if (!finder_.advance(budget)) break;
        finishSearch(budget);
    }
    return nullptr;
}

void Reference::finishSearch(std::int64_t& budget) {
    if (program_.betLost) {
        program_.loseBet();
        ++generation_;
        return restart();
    }
    Dues& dues = known_[searching_];
    dues.problem = finder_.limit;
    for (const Outcome& outcome : finder_.outcomes) {
        const Notes& notes = outcome.notes;
        if (outcome.problem) dues.problem = *outcome.problem;
        if (outcome.ending == Ending::NewQuestion)
            dues.problem->message = "game.json does not list this prompt.";
        if (outcome.problem || !wasPlayed(program_, notes)) continue;
        Due& due =
            dues.all.emplace_back(Due{notes.symbols.sorted(), notes.before, notes.kept, outcome.chance});
        if (searching_.first == kStart) {
            if (dues.all.size() > 1 && opening != notes.opening)
                dues.problem =
                    Diagnostic{.message = "It does not always start with the same credit or scores."};
            opening = notes.opening;
            // The stake is the least that the credit ever drops by during a go.
            const Amount drop = exercise().money && notes.lowest < opening[0] ? opening[0] - notes.lowest : 0;
            if (drop > 0 && (stake == 0 || drop < stake)) stake = drop;
        }
        if (outcome.ending != Ending::Asks) continue;
        if (const std::optional<int> known = ids_.find(outcome.state)) {
            due.next = *known;
            continue;
        }
        Branch next = states_[searching_.first].branch;
        Player(program_, 0).follow(next, outcome.leg, false, budget);
        due.next = stateOf(std::move(next));
    }
    std::ranges::stable_sort(dues.all, {}, &Due::symbols);
    finder_.stop();
}

int Reference::stateOf(Branch branch) {
    std::string key(bytesOf(branch.notes.kept));
    program_.placeBets(branch.machine);
    program_.keys.append(key, branch.machine);
    if (const std::optional<int> known = ids_.find(key)) return *known;
    ids_.add(key, static_cast<int>(states_.size()));
    program_.keys.shed(branch.machine);
    states_.push_back({std::move(branch)});
    return static_cast<int>(states_.size()) - 1;
}

bool Reference::playsOn(int state, std::int64_t& budget) {
    if (state == kOver) return false;
    std::optional<bool>& known = states_[state].playsOn;
    if (!known) {
        Branch branch = states_[state].branch;
        Player player(program_, 0);
        known =
            wasPlayed(program_, player.follow(branch, {}, true, budget)) || player.ending == Ending::LostBet;
    }
    return *known;
}

int Reference::holding(int state, Amount credit) {
    if (state < 0) return kLost;
    if (state != kStart && states_[state].branch.notes.kept[0] == credit) return state;
    const auto [entry, isNew] = holdings_.try_emplace({state, credit}, kLost);
    if (!isNew) return entry->second;

    Branch branch = states_[state].branch;
    const bool changed = program_.giveCredit(branch.machine, credit);
    branch.notes.before = branch.notes.kept = branch.notes.settled = {credit, 0};
    return changed ? entry->second = stateOf(std::move(branch)) : kLost;
}

bool Reference::prepare(int rounds, std::int64_t& budget) {
    constexpr std::size_t kMostPrepared = 1000;
    while (prepared_ < std::min(toPrepare_.size(), kMostPrepared) && toPrepare_[prepared_].second < rounds) {
        const auto [state, round] = toPrepare_[prepared_];
        const Dues* dues = after(state, 0, budget);
        if (dues == nullptr) return false;
        ++prepared_;
        for (const Due& due : dues->all) {
            if (due.next != kOver &&
                std::ranges::count(toPrepare_, due.next, &std::pair<int, int>::first) == 0)
                toPrepare_.emplace_back(due.next, round + 1);
        }
    }
    return true;
}

}  // namespace arcade::marking
