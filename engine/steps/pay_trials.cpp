// The trials of what a go pays or scores.

#include <algorithm>
#include <cmath>
#include <set>

#include "language/spelling.h"
#include "steps/hidden_slips.h"
#include "steps/trials.h"
#include "text/word_lists.h"

namespace arcade::steps {
namespace {

std::string pointsText(std::int64_t hundredths) {
    return marking::plainNumber(static_cast<double>(hundredths) / 100);
}

// A debt counts as nothing, as it does for the marker.
bool paidRightly(const Go& go, const Go& due, bool money) {
    if (money && due.after[0] == 0 && go.before[0] >= due.before[0]) return go.after[0] <= 0;
    return go.after[0] - go.before[0] == due.after[0] - due.before[0] &&
           go.after[1] - go.before[1] == due.after[1] - due.before[1];
}

void blamePayment(Finding& finding, int line) {
    finding.fault->place = {.line = line};
    finding.blames = true;
    finding.advice = "A go pays only one prize. Line " + std::to_string(line) +
                     " adds its prize to the money at once, so nothing further down can replace it. Make it "
                     "set a variable for the prize instead, and add that to the money once, at the end.";
}

const Go* withOutcome(const std::vector<const Go*>& goes, const Outcome& outcome) {
    const auto found = std::ranges::find(goes, outcome, &Go::outcome);
    return found == goes.end() ? nullptr : *found;
}

}  // namespace

std::string Trials::nameOf(const Outcome& outcome) const {
    std::vector<std::string> names;
    for (const int symbol : outcome) names.push_back(game_.symbols[symbol].name);
    return hasMoves(game_) ? "Player " + names[0] + ", computer " + names[1] : joined(names);
}

std::string Trials::wrongPay(const Go& go, const Go& due) const {
    if (!guide_.exercise().money) {
        const auto award = [](const Go& one) {
            return pointsText(one.after[0] - one.before[0]) + " to the player and " +
                   pointsText(one.after[1] - one.before[1]) + " to the computer";
        };
        return nameOf(due.outcome) + " should give " + award(due) + ". Yours gives " +
               (go.after == go.before ? "no points" : award(go)) + ".";
    }
    const auto money = [&](std::int64_t amount) { return formatMoney(amount, game_.currency); };
    // A program in which the money never moves has no credit that can be found.
    const bool found = go.before[0] != 0 || go.after[0] != 0;
    const std::int64_t before = found ? go.before[0] : due.before[0];
    const std::int64_t change = due.after[0] - due.before[0];
    const std::int64_t prize = guide_.prizeIn(due);
    const std::string sum = money(before) + " − " + money(guide_.stake()) +
                            (prize == 0 ? "" : (prize > 0 ? " + " : " − ") + money(std::abs(prize)));
    return nameOf(due.outcome) +
           (due.after[0] == 0 ? ", with " + money(before) + " before the go, should leave nothing"
                              : ": " + sum + " should leave " + money(before + change)) +
           ". Yours leaves " + (go.oddCredit.empty() ? money(found ? go.after[0] : before) : go.oddCredit) +
           ".";
}

// Why a go that has won is paid nothing, where that can be told.
void Trials::explainUnpaid(Finding& finding, const Go& go, const Go& due,
                           std::span<const Go* const> ways) const {
    if (!guide_.exercise().money || guide_.prizeIn(due) <= 0 || guide_.prizeIn(go) != 0 ||
        go.after[0] == guide_.prizeIn(due))
        return;
    const auto prize = static_cast<double>(guide_.prizeIn(due));
    const auto held = std::ranges::find_if(go.numbers, [&](const Go::Held& each) {
        // A count of goes, or a reel's number, is the same in some go with no match.
        const auto losesWithIt = [&](const Go* way) {
            return std::set(way->outcome.begin(), way->outcome.end()).size() == way->outcome.size() &&
                   std::ranges::count(way->numbers, each) > 0;
        };
        return (each.number == prize || each.number == prize / 100) &&
               std::ranges::none_of(ways, losesWithIt);
    });
    if (held == go.numbers.end()) {
        if (const std::optional<Diagnostic> never = assignmentNeverRun(*tree_))
            finding.fault->sentence += " " + located(*never);
        return;
    }
    const std::string& holder = tree_->variables[held->variable].name;
    std::vector<std::string_view> atZero;
    for (const Go::Held& each : go.numbers) {
        if (each.number == 0) atZero.push_back(tree_->variables[each.variable].name);
    }
    if (const std::string meant(nearestSpelling(holder, atZero)); !meant.empty()) {
        finding.fault->sentence +=
            " " + holder + " and " + meant + " are two different variables. Spell them alike.";
        finding.fault->place = tree_->variables[held->variable].span.start;
        finding.firm = finding.blames = true;
        return;
    }
    const std::string money = credit_.substr(credit_.find('.') + 1);
    finding.fault->sentence += " The prize is in " + holder + ", but nothing adds it to the money.";
    finding.advice =
        "Setting " + holder +
        " only remembers the prize. Add it to the money after all of the ifs, still inside the loop" +
        (money.empty() ? "." : ": " + money + " = " + money + " + " + holder);
    finding.firm = finding.elsewhere = true;
}

// A prize that was added straight to the credit does no harm until a later step pays for the same reels.
Finding Trials::payFailure(const Go& go, const Go& due) const {
    Finding finding = failure(bound_.tester(), go, wrongPay(go, due));
    if (go.payments.size() != 2 || go.after[0] - go.before[0] < due.after[0] - due.before[0]) return finding;
    const auto paid = [&](const Go::Payment& payment) {
        return formatMoney(payment.amount, game_.currency) + " on line " + std::to_string(payment.line);
    };
    const Go::Payment& first = go.payments[0];
    finding.fault->sentence += " It adds two prizes: " + paid(first) + " and " + paid(go.payments[1]) +
                               ". Keep the prize in a variable, and add it only once.";
    blamePayment(finding, first.line);
    return finding;
}

// The step's prize goes round the line that is there to pay it, and is also paid for the reels of the next
// prize, which will then come on top of it.
std::optional<Finding> Trials::paidTooSoon(const BuildStep& step) {
    const auto next = std::find_if(&step, std::to_address(guide_.steps().end()), [&](const BuildStep& later) {
        return !later.example.empty() && later.rules != step.rules;
    });
    if (step.example.empty() || next == std::to_address(guide_.steps().end())) return std::nullopt;
    const Scene first{Pattern(step.example.size())};
    const std::vector<const Go*> goes = bound_.play(first);
    const Go* own = withOutcome(goes, step.example);
    if (own == nullptr || own->payments.size() != 1 || own->idleLine == 0) return std::nullopt;
    const int line = own->payments[0].line;
    const Go* other = withOutcome(goes, next->example);
    const Go* due = withOutcome(guide_.solutionIn(first), next->example);
    if (other == nullptr || due == nullptr || paidRightly(*other, *due, true) ||
        std::ranges::count(other->payments, line, &Go::Payment::line) == 0)
        return std::nullopt;
    Finding finding = failure(bound_.tester(), *own,
                              "Line " + std::to_string(line) +
                                  " adds the prize to the money itself, but that is the job of line " +
                                  std::to_string(own->idleLine) +
                                  ". Only set the prize here, so that a bigger one can replace it.");
    blamePayment(finding, line);
    finding.firm = true;
    return finding;
}

// The first prize is paid again in a losing go that follows it. Later steps would fail by the same slip.
std::optional<Finding> Trials::paidAgain(const BuildStep& step) {
    const auto wins = [](const BuildStep& each) { return each.reward.starts_with('+'); };
    if (std::to_address(std::ranges::find_if(guide_.steps(), wins)) != &step) return std::nullopt;
    Scene scene(2, Pattern(step.example.size()));
    std::ranges::transform(step.example, scene[0].begin(), [](int symbol) { return Place{symbol}; });
    const std::vector<const Go*> goes = bound_.play(scene);
    for (const Go* due : guide_.solutionIn(scene)) {
        const Go* go = guide_.prizeIn(*due) == 0 ? withOutcome(goes, due->outcome) : nullptr;
        const std::int64_t won = due->before[0] - guide_.opening() + guide_.stake();
        if (go == nullptr || go->before != due->before || guide_.prizeIn(*go) != won) continue;
        Finding finding = failure(bound_.tester(), *go,
                                  "After a win, the next go pays that prize again. " + wrongPay(*go, *due) +
                                      " Set the prize back to 0 inside the loop.");
        finding.advice =
            "A variable keeps its value from one go to the next. Set the prize to 0 inside the loop, before "
            "the ifs, so that each go starts with none.";
        finding.firm = finding.elsewhere = true;
        return finding;
    }
    return std::nullopt;
}

// The step's points are also given in a round that should score otherwise, as when its test is too wide.
std::optional<Finding> Trials::scoredTooOften(const BuildStep& step) {
    const Scene first{Pattern(2)};
    const std::vector<const Go*> dues = guide_.solutionIn(first);
    const Go* example = withOutcome(dues, step.example);
    if (example == nullptr) return std::nullopt;
    for (const Go* go : bound_.play(first)) {
        const Go* due = withOutcome(dues, go->outcome);
        if (due == nullptr || !paidRightly(*go, *example, false) || paidRightly(*go, *due, false)) continue;
        Finding finding = payFailure(*go, *due);
        finding.firm = true;
        return finding;
    }
    return std::nullopt;
}

Finding Trials::pays(const BuildStep& step, const Scene& scene) {
    const std::vector<const Go*> goes = bound_.play(scene);
    const std::vector<const Go*> dues = guide_.due(step, scene);
    for (const Go* due : dues) {
        bool met = false;
        for (const Go* go : goes) {
            if (go->outcome != due->outcome) continue;
            // An earlier go of the scene went wrong, which is another step's business.
            if (scene.size() > 1 && go->before != due->before) return {};
            met = true;
            if (paidRightly(*go, *due, guide_.exercise().money)) continue;
            Finding finding = payFailure(*go, *due);
            explainUnpaid(finding, *go, *due, goes);
            if (guide_.exercise().money && due->before[0] != guide_.opening() &&
                go->after[0] - guide_.opening() == due->after[0] - due->before[0]) {
                finding.advice = "The money starts again in every go. Set it just once, above the loop.";
                finding.fault->sentence += " " + finding.advice;
                finding.firm = finding.elsewhere = true;
            }
            return finding;
        }
        if (met) continue;
        for (const Go* go : goes) {
            if (std::optional<Finding> mishap = mishapIn(bound_.tester(), *go)) return *mishap;
        }
        return {};
    }
    return {.passed = !dues.empty()};
}

}  // namespace arcade::steps
