#include "marking/task/judge/excuses.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace arcade::tasks {
namespace {

// A made-up text may happen to be one of the other program's own words, and is then read as its wording.
bool isTakenForWording(const Lockstep& lockstep, const Record::Turn& turn, int who, const Told& told) {
    const Performer& teller = lockstep.performer(who);
    const Performer& other = lockstep.performer(1 - who);
    if (lockstep.task.facts[told.fact].sort != Sort::Text) return false;
    const Line& line = teller.lines[told.line];
    const std::string& text = line.items[told.item].text;
    const auto isOthers = [&](const std::string& word) {
        return other.source.hasWord(word) && !teller.source.hasWord(word);
    };
    const auto shows = [&](int id) {
        std::string shown = other.lines[id].text;
        std::erase(shown, ' ');
        return shown.find(text) != shown.npos;
    };
    return std::ranges::any_of(marking::wordsOf(line.text), isOthers) &&
           std::ranges::any_of(turn.lines[1 - who], shows);
}

struct Nudged {
    std::uint64_t branches = 0;
    std::set<double> told;
};

// The model alone, with each real answer changed by a tiny share of itself.
Nudged playNudged(const Lockstep& lockstep, const Record& game, int fact, double share,
                  std::int64_t& budget) {
    constexpr std::int64_t kMostSteps = 20'000;
    constexpr int kMostPasses = 150;
    Performer& model = lockstep.model;
    Nudged nudged;
    Side side = model.start();
    for (std::size_t given = 0;;) {
        model.run(side, kMostSteps, budget);
        nudged.branches = side.branches;
        tapModel(lockstep.task, model, model.heard, [&](const Told& told) {
            if (told.fact == fact) nudged.told.insert(told.value);
        });
        if (side.halt != Halt::Asks || side.passes > kMostPasses) return nudged;
        const Question& question = model.questions[side.question];
        if (lockstep.passes(kModel, side.question)) {
            ++side.passes;
            model.answer(side, question.usual);
            continue;
        }
        if (given == game.answers.size()) return nudged;
        const Answer& answer = game.answers[given++];
        // By different shares, so that a ratio changes too.
        const double factor = 1 + share * static_cast<double>(1 + given % 3);
        model.answer(side, answer.number && question.takesDecimals
                               ? marking::plainNumber(*answer.number * factor)
                               : answer.text);
    }
}

// 8.025 goes up or down by the order in which it was worked out.
bool isHalfWay(const Lockstep& lockstep, const Record& game, const Told& due, const Told& found,
               std::int64_t& budget) {
    constexpr double kShare = 1e-12;
    const int places = std::max(due.places, found.places);
    if (places == 0 || std::abs(due.value - found.value) > 1.5 * std::pow(10.0, -places) ||
        !game.draws[kModel].empty())
        return false;
    const Nudged plain = playNudged(lockstep, game, due.fact, 0, budget);
    for (const double share : {kShare, -kShare}) {
        const Nudged nudged = playNudged(lockstep, game, due.fact, share, budget);
        if (nudged.branches == plain.branches && nudged.told.contains(found.value) &&
            !plain.told.contains(found.value))
            return true;
    }
    return false;
}

}  // namespace

bool isExcusable(const Lockstep& lockstep, const Record& game, std::int64_t& budget) {
    const Record::Turn& turn = game.turns[game.differentTurn];
    return std::ranges::all_of(game.differences, [&](const Difference& difference) {
        const auto& [slip, due, found, rule] = difference;
        return slip == Slip::Fact && ((due && isTakenForWording(lockstep, turn, kModel, *due)) ||
                                      (found && isTakenForWording(lockstep, turn, kStudent, *found)) ||
                                      (due && found && isHalfWay(lockstep, game, *due, *found, budget)));
    });
}

}  // namespace arcade::tasks
