#include "marking/compare/outcomes.h"

namespace arcade::marking {
namespace {

constexpr std::size_t kMostBytes = std::size_t{64} << 20;
constexpr std::int64_t kMostWork = 60'000'000;

void appendState(std::string& key, BoundProgram& program, Branch& branch) {
    program.placeBets(branch.machine);
    program.keysBetweenRounds().append(key, branch.machine);
}

}  // namespace

void appendEnding(std::string& key, BoundProgram& program, const Player& player, Branch& branch) {
    if (player.ending == Ending::Asks) {
        key += bytesOf(branch.notes.kept);
        appendState(key, program, branch);
    } else if (player.ending == Ending::HeldUp) {
        key += bytesOf(branch.notes.progress);
        program.fullKeys.append(key, branch.machine);
    } else if (player.ending > Ending::Refused) {
        key += bytesOf(player.problem.span.start.offset);
    }
}

OutcomeSearch::OutcomeSearch(BoundProgram& program, Amount stake, const Branch& from, Leg leg,
                             Storage& storage, Options options)
    : program_(program),
      from_(from),
      leg_(std::move(leg)),
      options_(options),
      player_(program, stake),
      tree_(storage),
      branch_(from),
      luck_(static_cast<std::uint64_t>(from.notes.kept[0] + 7 * from.notes.kept[1] + leg_.move)) {}

bool OutcomeSearch::advance(std::int64_t& budget) {
    while (!finished_ && budget > 0) {
        const std::int64_t before = budget;
        if (limit || options_.onlyTheLeg) {
            sample(budget);
        } else if (!running_ && (tree_.branches() > options_.mostBranches || tree_.bytes() > kMostBytes ||
                                 work_ > kMostWork)) {
            limit = Diagnostic{.message = kTooManyWays, .cause = Cause::Limit};
            outcomes.clear();
        } else if (!tree_.explored()) {
            takeBranch(budget);
        } else if (tree_.solve(budget)) {
            finish();
        }
        work_ += before - budget;
    }
    return finished_;
}

void OutcomeSearch::takeBranch(std::int64_t& budget) {
    if (!running_) {
        branch_ = tree_.branchAtDraw();
        player_.choose(branch_, tree_.value());
    }
    const std::optional<Player::Halt> halt = player_.run(branch_, leg_, budget);
    running_ = !halt || halt == Player::Halt::Redraw;
    if (!halt) return;
    budget -= tree_.branchCost();
    if (halt == Player::Halt::Choice) {
        key_.assign(1, 'd').append(bytesOf(branch_.notes));
        program_.keys.append(key_, branch_.machine);
        tree_.leadTo(tree_.drawAt(key_, branch_, player_.valuesAt(branch_)));
    } else if (halt == Player::Halt::Redraw) {
        // The next round starts from here, but what this one tells may still be to come.
        Branch next = branch_;
        appendState(state_, program_, next);
    } else if (player_.ending == Ending::LostBet) {
        finished_ = true;
    } else {
        tree_.leadTo(placeOutcome());
    }
}

Outcome OutcomeSearch::outcomeInHand() const {
    Outcome outcome{branch_.notes, player_.ending, player_.question, {}, leg_};
    if (player_.ending > Ending::Refused) outcome.problem = std::make_shared<Diagnostic>(player_.problem);
    return outcome;
}

int OutcomeSearch::placeOutcome() {
    Notes notes = branch_.notes;
    if (!options_.inOrder) notes.symbols = notes.symbols.sorted();
    notes.held.row = {};
    key_.assign(1, static_cast<char>(player_.ending)).append(bytesOf(notes));
    const std::size_t stateAt = key_.size();
    if (player_.ending == Ending::Asks && !state_.empty()) {
        key_.append(bytesOf(notes.kept)).append(state_);
    } else {
        appendEnding(key_, program_, player_, branch_);
    }
    state_.clear();
    const auto [place, isNew] = tree_.exitAt(key_, 2 * sizeof(Outcome));
    if (isNew) {
        Outcome& outcome = outcomes.emplace_back(outcomeInHand());
        outcome.leg.choices = tree_.valuesTaken();
        outcome.state = key_.substr(stateAt);
    }
    ++outcomes[Absorption::wayOut(place)].branches;
    return place;
}

void OutcomeSearch::finish() {
    if (const std::optional<std::vector<std::uint32_t>>& choices = tree_.failedSpotCheck()) {
        Branch branch = from_;
        std::int64_t unlimited = INT64_MAX;
        for (auto choice = choices->begin(); player_.run(branch, leg_, unlimited) && choice != choices->end();
             ++choice)
            player_.choose(branch, *choice);
        limit = drawTooWide(branch.machine, kMostDrawValues);
        outcomes.clear();
        return;
    }
    for (int exit = 0; exit < std::ssize(outcomes); ++exit) outcomes[exit].chance = tree_.chanceOf(exit);
    if (std::optional<EndlessDraws> endless = tree_.endless()) {
        Outcome& outcome =
            outcomes.emplace_back(Outcome{from_.notes, Ending::Endless, -1, endless->chance, leg_});
        outcome.leg.choices = endless->values;
        outcome.problem = std::make_shared<Diagnostic>(endless->problem);
    }
    finished_ = true;
}

void OutcomeSearch::sample(std::int64_t& budget) {
    constexpr std::size_t kSamples = 30;
    constexpr std::size_t kChoices = 100;
    Leg leg = leg_;
    if (!options_.onlyTheLeg) leg.choices.clear();
    while (!options_.onlyTheLeg && leg.choices.size() < kChoices)
        leg.choices.push_back(static_cast<std::uint32_t>(luck_.next()));
    branch_ = from_;
    const Notes notes = player_.follow(branch_, leg, false, budget);
    Outcome& outcome = outcomes.emplace_back(outcomeInHand());
    outcome.notes = notes;
    outcome.leg = std::move(leg);
    outcome.state = bytesOf(notes.kept);
    appendState(outcome.state, program_, branch_);
    budget -= kBranchCost;
    finished_ = options_.onlyTheLeg || program_.betLost || outcomes.size() == kSamples ||
                player_.ending == Ending::Undecided;
}

}  // namespace arcade::marking
