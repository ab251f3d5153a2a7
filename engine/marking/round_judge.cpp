#include "marking/round_judge.h"

#include <algorithm>
#include <map>

#include "marking/answers.h"

namespace arcade::marking {
namespace {

using Shown = std::array<std::int8_t, kMaxReels>;

struct Chances {
    Fraction found;
    Fraction due;
    const Branch* example = nullptr;
};

}  // namespace

RoundJudge::RoundJudge(const Bench& bench, const History& history, int move, const Spread& spread,
                       const Reference::Dues& dues)
    : bench_(bench),
      history_(history),
      move_(move),
      spread_(spread),
      dues_(dues),
      width_(bench.student.width()) {}

void RoundJudge::fail(std::size_t line, const Way& way, const std::function<std::string()>& sentence) {
    bench_.checklist.fail(line, [&] {
        return bench_.histories.faultAt({&history_, way, {.move = move_}}, sentence());
    });
}

void RoundJudge::failBroken(std::size_t line, const Way& way) {
    fail(line, way, [&] {
        return bench_.sentences.scene(bench_.histories.sceneOf({&history_, way, {.move = move_}})) + ": " +
               Sentences::broken(*way.result->problem, way.result->ending == Ending::Endless);
    });
}

// The solution plays no more. The student's program may end, or ask and then refuse.
void RoundJudge::judgeGameOver() {
    Checklist& checklist = bench_.checklist;
    checklist.reach(Topic::Ends);
    for (const Branch& branch : spread_.branches) {
        const Way& way = branch.ways[0];
        if (branch.outcome.kind == Outcome::Kind::Broken) {
            failBroken(checklist.lineFor(Topic::Runs), way);
        } else if (branch.outcome.kind == Outcome::Kind::Played && spread_.changesTotals) {
            fail(checklist.lineFor(Topic::Ends), way,
                 [&] { return bench_.sentences.goesOn(history_.totals); });
        } else if (way.result != nullptr && dues_.finished && checklist.asks(Topic::EndsUnasked)) {
            fail(checklist.lineFor(Topic::EndsUnasked), {way.from, nullptr}, [&] {
                return "With " + bench_.sentences.totals(history_.totals) +
                       " left, your game asks whether to play on, but the rule ends it without asking.";
            });
        }
    }
}

bool RoundJudge::judgeEnding() {
    if (dues_.noRound == Fraction(1)) {
        judgeGameOver();
        return false;
    }
    Fraction noRound;
    const Branch* refusal = nullptr;
    for (const Branch& branch : spread_.branches) {
        if (branch.outcome.kind != Outcome::Kind::NoRound) continue;
        noRound += branch.chance;
        refusal = &branch;
    }
    if (noRound == dues_.noRound) return true;

    const Sentences& sentences = bench_.sentences;
    const Way& way = (noRound > dues_.noRound ? refusal : &spread_.branches[0])->ways[0];
    const bool asksAgain = way.result != nullptr && way.result->ending == Ending::Prompt;
    if (choosesMoves(bench_.game) && asksAgain && noRound > dues_.noRound) {
        const PromptRule* rule = bench_.student.explorer().state(history_.student[way.from].state).rule;
        for (const Reference::Due& due : dues_.all) {
            fail(lineFor(due), way, [&] {
                return "Typing " + quoted(answerFor(*rule, move_)) + " for " + sentences.symbol(move_) +
                       " plays no round.";
            });
        }
        return false;
    }
    fail(bench_.checklist.lineFor(Topic::Ends), way, [&] {
        if (noRound < dues_.noRound) return sentences.goesOn(history_.totals);
        const bool drifts = bench_.binding.creditUnit != 1 && history_.totals.credit == bench_.habits.stake &&
                            history_.totals.credit % 100 != 0;
        return sentences.stopsEarly(history_.totals, history_.rounds, drifts);
    });
    return noRound != Fraction(1);
}

RoundJudge::Dues RoundJudge::duesWith(const Outcome& outcome) const {
    const auto shown = [](const Reference::Due& due) -> const Shown& { return due.outcome.symbols; };
    return {std::ranges::lower_bound(dues_.all, outcome.symbols, {}, shown),
            std::ranges::upper_bound(dues_.all, outcome.symbols, {}, shown)};
}

std::size_t RoundJudge::lineFor(const Reference::Due& due) const {
    int symbols[kMaxReels + 1] = {};
    std::ranges::copy(due.outcome.symbols, symbols);
    if (!choosesMoves(bench_.game)) return bench_.checklist.lineFor(Topic::Pays, {symbols, width_});
    symbols[width_] = move_;
    const Totals& after = due.outcome.totals;
    const std::int64_t lead =
        (after.human - history_.totals.human) - (after.computer - history_.totals.computer);
    const Topic topic = lead > 0 ? Topic::Wins : lead < 0 ? Topic::Losses : Topic::Ties;
    return bench_.checklist.lineFor(topic, {symbols, width_ + 1});
}

void RoundJudge::judgeResults() {
    Checklist& checklist = bench_.checklist;
    checklist.reach(Topic::Runs);
    bool allShown = bench_.hasSymbols;
    for (const Branch& branch : spread_.branches) {
        if (branch.outcome.kind == Outcome::Kind::Played) continue;
        const Dues dues = duesWith(branch.outcome);
        allShown &=
            branch.outcome.kind == Outcome::Kind::Broken ? !dues.empty() : branch.chance == dues_.noRound;
        if (branch.outcome.kind != Outcome::Kind::Broken) continue;
        failBroken(checklist.lineFor(Topic::Runs), branch.ways[0]);
        if (!dues.empty()) failBroken(lineFor(dues[0]), branch.ways[0]);
    }
    if (allShown) judgeChances();
    if (!bench_.hasSymbols || !bench_.hasTotals) return;

    for (auto first = spread_.branches.begin(); first != spread_.branches.end();) {
        if (first->outcome.kind != Outcome::Kind::Played) break;
        const auto end = std::find_if(first, spread_.branches.end(), [&](const Branch& branch) {
            return branch.outcome.kind != Outcome::Kind::Played ||
                   branch.outcome.symbols != first->outcome.symbols;
        });
        judgeTotals({first, end});
        first = end;
    }
}

void RoundJudge::judgeChances() {
    bench_.checklist.reach(Topic::Symbols);
    const auto same = [](const Branch& branch, const Reference::Due& due) {
        return branch.outcome.symbols == due.outcome.symbols && branch.chance == due.chance;
    };
    if (std::ranges::equal(spread_.branches, dues_.all, same) || bench_.checklist.failed(Topic::Symbols))
        return;
    const Branch* example = nullptr;
    const std::string sentence = describeChances(example);
    if (example != nullptr)
        fail(bench_.checklist.lineFor(Topic::Symbols), example->ways[0], [&] { return sentence; });
}

// Tells of one symbol if that is where the fault lies, and otherwise of a whole result. It leaves `example`
// null if the chances are right.
std::string RoundJudge::describeChances(const Branch*& example) const {
    std::map<Shown, Chances> results;
    std::map<int, Chances> symbols;
    const auto add = [&](const Shown& shown, const Fraction& chance, const Branch* branch) {
        const auto addTo = [&](Chances& chances, const Fraction& part) {
            (branch == nullptr ? chances.due : chances.found) += part;
            if (chances.example == nullptr) chances.example = branch;
        };
        addTo(results[shown], chance);
        for (std::size_t i = 0; i < width_; ++i)
            addTo(symbols[shown[i]], chance / static_cast<std::int64_t>(width_));
    };
    for (const Branch& branch : spread_.branches) {
        if (branch.outcome.kind != Outcome::Kind::NoRound)
            add(branch.outcome.symbols, branch.chance, &branch);
    }
    for (const Reference::Due& due : dues_.all) add(due.outcome.symbols, due.chance, nullptr);

    const auto tooOften = [](const auto& entry) { return entry.second.found > entry.second.due; };
    const auto result = std::ranges::find_if(results, tooOften);
    if (result == results.end()) return {};
    example = result->second.example;
    const Sentences& sentences = bench_.sentences;
    auto symbol =
        std::ranges::max_element(symbols, {}, [](auto& one) { return one.second.found - one.second.due; });
    if (!tooOften(*symbol)) {
        const std::vector<int> shown(result->first.begin(),
                                     result->first.begin() + static_cast<std::ptrdiff_t>(width_));
        return sentences.wrongChance(move_, sentences.symbols(shown), result->second.found,
                                     result->second.due, false);
    }
    example = symbol->second.example;
    const auto missing =
        std::ranges::find_if(symbols, [](auto& one) { return one.second.found.sign() == 0; });
    if (missing != symbols.end() && symbol->second.found != Fraction(1)) symbol = missing;
    const std::string subject =
        symbol->first == kNoSymbol ? "something that is not in the game" : sentences.symbol(symbol->first);
    return sentences.wrongChance(move_, subject, symbol->second.found, symbol->second.due, true);
}

// The branches all show the same symbols.
void RoundJudge::judgeTotals(std::span<const Branch> branches) {
    const Dues dues = duesWith(branches[0].outcome);
    if (dues.empty()) return;
    const std::size_t line = lineFor(dues[0]);
    bench_.checklist.reach(line);
    Fraction allFound;
    Fraction allDue;
    if (dues.size() > 1) {
        for (const Branch& branch : branches) allFound += branch.chance;
        for (const Reference::Due& due : dues) allDue += due.chance;
    }
    const auto sceneOf = [&](const Branch& branch) {
        return bench_.histories.sceneOf({&history_, branch.ways[0], {.move = move_}});
    };
    for (const Branch& branch : branches) {
        const auto due = std::ranges::find(dues, branch.outcome, &Reference::Due::outcome);
        if (due == dues.end()) {
            fail(line, branch.ways[0],
                 [&] { return bench_.sentences.wrongTotals(sceneOf(branch), dues[0].outcome.totals); });
            continue;
        }
        // The same symbols may pay in more than one way, as when their order matters.
        if (dues.size() > 1 && branch.chance * allDue > due->chance * allFound) {
            fail(line, branch.ways[0], [&] {
                return bench_.sentences.scene(sceneOf(branch)) + ": these leave " +
                       bench_.sentences.totals(branch.outcome.totals) + " with a chance of " +
                       (branch.chance / allFound).text() + ", the rule says " +
                       (due->chance / allDue).text() + ".";
            });
        }
        bench_.histories.add(&history_, {.move = move_}, branch, due->next);
    }
}

}  // namespace arcade::marking
