#include "marking/task/judge/secret.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "marking/task/judge/patterns.h"
#include "marking/task/judge/telling.h"

namespace arcade::tasks {
namespace {

// The model makes one draw, opens in the same way whatever that is, and then asks for a number.
bool keepsSecret(const Evidence& evidence) {
    const Task& task = evidence.lockstep.task;
    std::set<std::vector<int>> openings;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.game->draws[kModel].size() != 1) return false;
        if (turn.index == 0) openings.insert(turn.turn().lines[kModel]);
    }
    return task.hasSecret() && openings.size() == 1;
}

// A place in a line that shows the program's own draw every time that it is printed while the game goes on.
std::optional<Fault> secretShown(const Evidence& evidence, int who) {
    const Performer& program = evidence.lockstep.performer(who);
    constexpr std::size_t kFewestSecrets = 4;
    struct Showing {
        const SampleTurn* turn = nullptr;
        int line = 0;
        std::set<double> values;
        bool always = true;
    };
    const std::optional<Range> range = who == kModel ? program.source.drawn : evidence.lockstep.ownRange();
    if (!range) return std::nullopt;
    std::map<std::tuple<int, int, int>, Showing> showings;  // By shape, slot and position.
    for (const SampleTurn& turn : evidence.turns) {
        const std::vector<std::uint64_t>& draws = turn.game->draws[who];
        if (turn.turn().last || !turn.turn().inStep || draws.empty() ||
            (who == kStudent && turn.turn().end.draws != 1))
            continue;
        // What follows the last of a few tries is told once that game is over.
        const std::vector<Record::Turn>& turns = turn.game->turns;
        if (turn.index > 0 && (turn.index + 2 >= turns.size() || turns[turn.index + 1].newSecret)) continue;
        const double secret = range->lowest + static_cast<double>(draws[0]);
        for (const int id : turn.turn().lines[who]) {
            for (const Item& item : program.lines[id].items) {
                Showing& showing =
                    showings
                        .try_emplace({program.lines[id].shape, item.slot, item.position}, Showing{&turn, id})
                        .first->second;
                showing.always &= item.value == secret;
                showing.values.insert(item.value);
            }
        }
    }
    for (const auto& [place, showing] : showings) {
        if (!showing.always || showing.values.size() < kFewestSecrets) continue;
        const SampleTurn& turn = *showing.turn;
        if (who == kModel) return Fault{};
        return faultIn(evidence.lockstep, *turn.game, turn.index, turn.turn().end,
                       {.slip = Slip::Reveals, .found = Told{.line = showing.line}});
    }
    return std::nullopt;
}

// The first wrong guess that ends a game, unless the player is ever given a second.
const Record* endedByOneGuess(std::span<const Record> samples) {
    const Record* ended = nullptr;
    for (const Record& game : samples) {
        if (game.turns.size() <= 2 || game.problem) continue;
        const Record::Turn& turn = game.turns[1];
        if (turn.last || turn.refused || turn.excused) continue;
        // A question of its own and then a new secret make another game.
        if (turn.inStep &&
            (!turn.newSecret || !game.turns[0].newSecret || turn.end.typed == game.turns[0].end.typed + 1))
            return nullptr;
        if (ended == nullptr) ended = &game;
    }
    return ended;
}

bool asksForHint(const Question& question) {
    const auto offers = [&](std::string_view names) {
        return std::ranges::any_of(
            question.options, [&](const Option& option) { return marking::hasWord(option.names, names); });
    };
    return question.asks == Asks::Choice && offers("h high*") && offers("l low*") && !offers("m medium") &&
           !marking::hasWord(question.words, "level difficulty");
}

}  // namespace

// It is the only one of the program's numbers that ends the game as a first guess, where the next number does
// not.
std::optional<std::uint64_t> fixedSecretOf(Lockstep& lockstep, std::int64_t& budget) {
    const std::optional<Range>& range = lockstep.model.source.drawn;
    if (lockstep.student.source.draws || !lockstep.task.hasSecret() || !range ||
        range->size() > kMostDrawValues || !lockstep.demands(Topic::Chance))
        return std::nullopt;
    std::vector<std::uint64_t> found;
    for (const double number : lockstep.student.source.numbers) {
        if (!range->holds(number) || number != std::floor(number)) continue;
        Duet duet = lockstep.start(budget);
        const auto value = static_cast<std::uint64_t>(number - range->lowest);
        if (duet.wait != Wait::Draw || value >= lockstep.valuesAt(duet)) continue;
        lockstep.draw(duet, value, budget);
        if (duet.wait != Wait::Answer) continue;
        const auto after = [&](double guess) {
            Duet next = duet;
            const int question = next.sides[kModel].question;
            lockstep.answer(
                next, {.text = marking::plainNumber(guess), .question = question, .number = guess}, budget);
            return next;
        };
        const Duet hit = after(number);
        const Duet miss = after(number > range->lowest ? number - 1 : number + 1);
        if (hit.wait == Wait::Over && !hit.tainted && miss.sides[kStudent].halt == Halt::Asks)
            found.push_back(value);
    }
    lockstep.forgetOpening();
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

std::optional<Finding> redrawingIn(const Lockstep& lockstep, std::span<const Record> samples) {
    if (!lockstep.task.hasSecret() || !lockstep.demands(Topic::Chance)) return std::nullopt;
    for (const Record& game : samples) {
        if (game.differences.empty() || game.differences[0].slip != Slip::Redraws ||
            game.differentTurn > Lockstep::kEarlyTurns)
            continue;
        // A question of its own between two guesses may have been the offer of another game.
        if (game.differentAt.typed > game.turns[0].end.typed + game.differentTurn) continue;
        std::optional<Fault> fault =
            faultIn(lockstep, game, game.differentTurn, game.differentAt, game.differences[0]);
        if (!fault) continue;
        fault->sentence += " The secret should be picked once, before the first guess.";
        return Finding{
            .rule = lockstep.task.ruleOn(Topic::Chance), .fault = std::move(*fault), .foremost = true};
    }
    return std::nullopt;
}

void findSecretFaults(const Evidence& evidence, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    const int chance = lockstep.task.ruleOn(Topic::Chance);
    if (const std::optional<std::uint64_t> fixed = lockstep.binding.fixedSecret) {
        const double secret = lockstep.model.source.drawn->lowest + static_cast<double>(*fixed);
        findings.addFirst(
            {.rule = chance,
             .fault = {"It never picks anything at random, so every game is the same: the secret is always " +
                       marking::plainNumber(secret) + "."},
             .foremost = true});
        findings.rangeIsWrong = true;
        return;
    }
    if (chance < 0 || lockstep.binding.needs[chance] == Need::Never || !keepsSecret(evidence)) return;
    if (lockstep.binding.hasWrongRange()) {
        findings.addFirst({chance, *rangeFault(lockstep, lockstep.binding.secret->site)});
        findings.rangeIsWrong = true;
    }
    if (std::optional<Fault> fault = secretShown(evidence, kStudent); fault && !secretShown(evidence, kModel))
        findings.addFirst({.rule = chance, .fault = std::move(*fault), .foremost = true});
}

void findReversedGame(const Evidence& evidence, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    const std::deque<Question>& questions = lockstep.student.questions;
    const auto asked = std::ranges::find_if(questions, asksForHint);
    const auto isGuess = [](const Record& game) {
        return game.turns.size() > 2 && game.typed.size() > game.turns[0].end.typed;
    };
    if (!lockstep.task.hasSecret() || !lockstep.demands(Topic::Ends) || asked == questions.end() ||
        std::ranges::any_of(evidence.games, isGuess))
        return;
    findings = {.followsOtherBrief = true};
    findings.addFirst({lockstep.task.ruleOn(Topic::Ends),
                       {.sentence = "It seems to follow another brief: it asks " + inQuotes(asked->shown) +
                                    ", but it is the player who should guess.",
                        .place = asked->place}});
}

bool blameOneGuess(const Evidence& evidence, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    if (!lockstep.task.hasSecret() || lockstep.binding.redraws || !lockstep.demands(Topic::Ends) ||
        !findings.fail(lockstep.binding))
        return false;
    const Record* game = endedByOneGuess(evidence.games);
    std::optional<Fault> fault =
        game == nullptr ? std::nullopt : faultIn(lockstep, *game, 1, game->turns[1].end, {Slip::StopsEarly});
    if (!fault) return false;
    fault->sentence += " The player gets only one guess at it.";
    findings.addFirst({lockstep.task.ruleOn(Topic::Ends), std::move(*fault)});
    return true;
}

bool spoilsGame(const Lockstep& lockstep, const Difference& difference) {
    if (lockstep.binding.secret && (difference.slip == Slip::PlaysOn || difference.slip == Slip::Stops))
        return true;
    if (!difference.due || !difference.found) return false;
    const std::set meanings{lockstep.model.shapeOf(difference.due->line).wording.meaning,
                            lockstep.student.shapeOf(difference.found->line).wording.meaning};
    return meanings == std::set{Meaning::TooHigh, Meaning::TooLow};
}

bool Omissions::note(const Evidence& evidence, const Difference& difference) {
    const Task& task = evidence.lockstep.task;
    if (!task.hasSecret() || difference.slip != Slip::Fact || !difference.due || difference.found)
        return true;
    const int fact = difference.due->fact;
    if (seldomTells(evidence, fact)) {
        setAside |= evidence.lockstep.binding.active & bitOf(fact);
        return true;
    }
    // To leave out both hints in one case, such as next to the secret, is one slip.
    return !isHint(task.facts[fact].wording.meaning) || !std::exchange(withheldHint_, true);
}

}  // namespace arcade::tasks
