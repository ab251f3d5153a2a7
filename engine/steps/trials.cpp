#include "steps/trials.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "language/spelling.h"
#include "steps/hidden_slips.h"
#include "text/word_lists.h"

namespace arcade::steps {
namespace {

Finding failure(const Tester& tester, const Go& go, std::string sentence) {
    return {.fault = tester.faultAt(go, std::move(sentence)),
            .outcome = go.outcome,
            .drawLine = go.drawLine,
            .blames = go.end == Go::End::Crashed};
}

// Nothing, unless the go crashed or never came to an end.
std::optional<Finding> mishapIn(const Tester& tester, const Go& go, bool always = false) {
    if (go.end == Go::End::Stuck)
        return failure(tester, go, "Your program goes round and round without asking the player anything.");
    if (go.end != Go::End::Crashed) return std::nullopt;
    return failure(tester, go,
                   std::string(always || go.script.draws.empty() ? "Your" : "Sometimes your") +
                       " program stops on line " + std::to_string(go.crash.span.start.line) + ". " +
                       sentences(go.crash));
}

// The symbols that are named once the first draw has been made.
Outcome symbolsShown(const Go& go, const marking::SymbolNames& names, std::map<std::string, Outcome>& read) {
    Outcome shown;
    for (const std::string& line : std::span(go.transcript).subspan(go.firstLineAfterDraw)) {
        const auto [entry, isNew] = read.try_emplace(line);
        if (isNew) entry->second = names.mentions(marking::wordsOf(line));
        shown.insert(shown.end(), entry->second.begin(), entry->second.end());
    }
    return shown;
}

// The places whose symbol does not follow from the symbols before it.
std::vector<std::size_t> freePlaces(const std::vector<Outcome>& rows) {
    const std::size_t width = std::ranges::min(rows, {}, &Outcome::size).size();
    std::vector<std::size_t> places;
    std::size_t ways = 1;
    for (std::size_t place = 0; place < width; ++place) {
        std::set<Outcome> beginnings;
        for (const Outcome& row : rows) beginnings.emplace(row.data(), row.data() + place + 1);
        if (beginnings.size() > std::exchange(ways, beginnings.size())) places.push_back(place);
    }
    return places;
}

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

std::map<Outcome, double> sharesOf(std::span<const Go* const> goes, int move) {
    std::map<Outcome, double> shares;
    double whole = 0;
    for (const Go* go : goes) {
        if (go->script.moves.back() != move) continue;
        shares[go->outcome] += go->chance;
        whole += go->chance;
    }
    for (auto& [outcome, share] : shares) share /= whole;
    return shares;
}

}  // namespace

Trials::Trials(const Guide& guide, std::shared_ptr<const Tree> tree, Binding binding)
    : guide_(guide),
      game_(guide.game()),
      tree_(std::move(tree)),
      credit_(binding[Role::Credit].empty() ? "" : binding[Role::Credit][0]),
      bound_(game_, Tester(game_, tree_, std::move(binding))) {}

void Trials::playUnbound() {
    if (unbound_) return;
    std::vector<std::string> answers;
    for (const PromptRule& rule : game_.binding.prompts)
        answers.push_back(rule.moves.empty() ? rule.play : rule.moves[0]);
    answers.insert(answers.end(), {"y", "yes", "1", "Y", "spin", "s", "r", ""});
    const Script first{.moves = {0}};
    // A word may crash a program that draws and then asks for a number.
    auto answer = answers.end();
    for (auto each = answers.begin(); each != answers.end(); ++each) {
        const Go go = Tester(game_, tree_, *each).play(first);
        if (go.script.draws.empty()) continue;
        if (answer == answers.end() || go.end == Go::End::Played) answer = each;
        if (go.end == Go::End::Played) break;
    }
    unbound_.emplace(game_, tree_, answer != answers.end() ? *answer : answers[0]);
    firstGoes_ = unbound_->playEveryWay(first);
}

Finding Trials::shows(int count) {
    playUnbound();
    if (firstGoes_.empty()) return {};
    const bool moves = hasMoves(game_);
    std::vector<Outcome> rows;
    std::map<std::string, Outcome> read;
    for (const Go& go : firstGoes_) {
        if (std::optional<Finding> mishap = mishapIn(*unbound_, go)) return *mishap;
        rows.push_back(symbolsShown(go, guide_.exercise().names, read));
    }
    const auto fail = [&](std::string sentence) {
        // One go shows what is wrong, and several would only repeat it.
        Go go = firstGoes_.back();
        if (go.script.draws.empty() && go.answers.size() > 1)
            go = unbound_->play({.moves = {0}, .mostAnswers = 1});
        return failure(*unbound_, go, std::move(sentence));
    };
    if (firstGoes_.size() == 1)
        return fail(moves ? "The computer does not pick at random yet." : "Nothing is picked at random yet.");
    const std::vector<std::size_t> places = freePlaces(rows);
    if (places.empty()) {
        return fail(rows[0].empty()
                        ? "Something is picked at random, but no symbol's name is printed after that."
                        : "Something is picked at random, but what is printed never changes.");
    }
    for (int reel = 0; reel < std::min(count, static_cast<int>(places.size())); ++reel) {
        for (int symbol = 0; symbol < static_cast<int>(game_.symbols.size()); ++symbol) {
            if (std::ranges::any_of(rows, [&](const Outcome& row) { return row[places[reel]] == symbol; }))
                continue;
            return fail(
                (moves ? "The computer never plays " : "Reel " + std::to_string(reel + 1) + " never shows ") +
                game_.symbols[symbol].name + ". Is your range of random numbers wide enough?");
        }
    }
    if (static_cast<int>(places.size()) >= count) return {.passed = true};
    const bool drawnEnough = static_cast<int>(firstGoes_[0].script.draws.size()) >= count;
    return fail("Only " + std::to_string(places.size()) + " of the " + std::to_string(count) +
                (drawnEnough ? " random picks" : "") + (places.size() == 1 ? " is" : " are") +
                (drawnEnough ? " printed." : " picked at random. Each needs its own pick."));
}

std::string Trials::nameOf(const Outcome& outcome) const {
    std::vector<std::string> names;
    for (const int symbol : outcome) names.push_back(game_.symbols[symbol].name);
    return hasMoves(game_) ? "Player " + names[0] + ", computer " + names[1] : joined(names);
}

std::int64_t Trials::prizeIn(const Go& go) const {
    return go.after[0] - go.before[0] + guide_.stake();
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
    const std::int64_t prize = prizeIn(due);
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
    if (!guide_.exercise().money || prizeIn(due) <= 0 || prizeIn(go) != 0 || go.after[0] == prizeIn(due))
        return;
    const auto prize = static_cast<double>(prizeIn(due));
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
        const Go* go = prizeIn(*due) == 0 ? withOutcome(goes, due->outcome) : nullptr;
        const std::int64_t won = due->before[0] - guide_.opening() + guide_.stake();
        if (go == nullptr || go->before != due->before || prizeIn(*go) != won) continue;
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
    const auto example = std::ranges::find(dues, step.example, &Go::outcome);
    if (example == dues.end()) return std::nullopt;
    for (const Go* go : bound_.play(first)) {
        const auto due = std::ranges::find(dues, go->outcome, &Go::outcome);
        if (due == dues.end() || !paidRightly(*go, **example, false) || paidRightly(*go, **due, false))
            continue;
        Finding finding = payFailure(*go, **due);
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

Finding Trials::picks(const BuildStep& step, const Scene& scene) {
    constexpr double kNearEnough = 1e-3;
    const std::vector<const Go*> goes = bound_.play(scene);
    const std::vector<const Go*> dues = guide_.due(step, scene);
    const auto choices = [&](const std::map<Outcome, double>& shares) {
        if (shares.size() > 1) return std::string("picks at random");
        return "plays " + game_.symbols[shares.begin()->first.back()].name;
    };
    for (const Go* go : goes) {
        if (std::optional<Finding> mishap = mishapIn(bound_.tester(), *go)) return *mishap;
        if (go->outcome.empty() || std::ranges::count(go->outcome, kNoSymbol) > 0) return {};
    }
    for (const Go* go : goes) {
        const std::vector<int>& moves = go->script.moves;
        const std::map<Outcome, double> found = sharesOf(goes, moves.back());
        std::map<Outcome, double> due = sharesOf(dues, moves.back());
        if (due.empty()) continue;
        const std::string rule = choices(due);
        if (found.at(go->outcome) < due[go->outcome] + kNearEnough) continue;
        std::vector<std::string> history;
        for (const int move : std::span(moves).first(moves.size() - 1))
            history.push_back(game_.symbols[move].name);
        return failure(bound_.tester(), *go,
                       (history.empty() ? "In the first round"
                                        : "After the player has played " + joined(history, ", then ")) +
                           ", the rule " + rule + ". Yours " +
                           (choices(found) == rule ? "has other chances" : choices(found)) + ".");
    }
    return {.passed = !goes.empty() && !dues.empty()};
}

// In each of two games every move is played a different number of times, so only a count of this one agrees
// with both.
Finding Trials::counts(int move) const {
    const auto symbols = static_cast<int>(game_.symbols.size());
    std::vector<Go::Held> fitting;
    for (const bool rising : {true, false}) {
        const auto timesOf = [&](int each) { return rising ? each + 2 : symbols - each; };
        Script script;
        for (int each = 0; each < symbols; ++each)
            script.moves.insert(script.moves.end(), timesOf(each), each);
        const Go go = bound_.tester().play(script);
        if (std::optional<Finding> mishap = mishapIn(bound_.tester(), go)) return *mishap;
        if (go.end != Go::End::Played) return {};
        if (rising) fitting = go.numbers;
        std::erase_if(fitting, [&](Go::Held held) {
            held.number = timesOf(move);
            return std::ranges::count(go.numbers, held) == 0;
        });
        if (!fitting.empty()) continue;
        Finding finding =
            failure(bound_.tester(), go,
                    "The player plays " + game_.symbols[move].name + " " + std::to_string(timesOf(move)) +
                        " times in this game, but no variable has counted that.");
        finding.outcome.clear();
        return finding;
    }
    return {.passed = true};
}

Finding Trials::refusesBlank() {
    playUnbound();
    if (firstGoes_.empty() || firstGoes_[0].script.draws.empty()) return {};
    const Tester blank(game_, tree_, std::string());
    const Go go = blank.play({.moves = {0}});
    if (std::optional<Finding> mishap = mishapIn(blank, go)) return *mishap;
    const auto keepsAsking = [](const Go& one) {
        return one.end == Go::End::Asking && one.script.draws.empty();
    };
    if (keepsAsking(go)) {
        const Go mended = unbound_->play({.moves = {0}, .mostAnswers = 7, .blanks = 1});
        if (!keepsAsking(mended)) return {.passed = true};
        Finding trapped =
            failure(*unbound_, mended,
                    "After a blank it keeps asking, whatever is typed. Is the new answer kept in the "
                    "variable that the loop tests?");
        trapped.firm = true;
        return trapped;
    }
    const bool askedAgain = go.answers.size() > firstGoes_[0].answers.size();
    return failure(blank, go,
                   askedAgain ? "After a blank it asks again, but then it takes a second blank."
                              : "Pressing Enter alone is taken as an answer, and the game goes on.");
}

Finding Trials::plays(const Rehearsal& rehearsal) const {
    if (!bound_.tester().code()) return {};
    const Performance given = perform(bound_.tester(), rehearsal);
    if (std::optional<Finding> mishap = mishapIn(bound_.tester(), given.go)) return *mishap;
    std::string sentence = shortfallOf(given, rehearsal);
    if (sentence.empty()) return {.passed = true};
    return failure(bound_.tester(), given.go, std::move(sentence));
}

std::optional<Finding> Trials::findMishap() {
    const Tester& tester = bound_.tester();
    if (!tester.code()) return std::nullopt;
    for (const BuildStep& step : guide_.steps()) {
        for (const Rehearsal& rehearsal : step.trial.rehearsals) {
            if (auto mishap = mishapIn(tester, perform(tester, rehearsal).go)) return mishap;
        }
    }
    if (guide_.exercise().width == 0) return std::nullopt;
    const Pattern any(outcomeSizeOf(game_));
    bool played = false;
    for (const Scene& scene : {Scene{any}, Scene{any, any}}) {
        const std::vector<const Go*> goes = bound_.play(scene);
        const bool always = std::ranges::count(goes, Go::End::Crashed, &Go::end) == std::ssize(goes);
        for (const Go* go : goes) {
            if (auto mishap = mishapIn(tester, *go, always && scene.size() == 1)) return mishap;
            played |= go->end == Go::End::Played;
        }
    }
    if (played) return std::nullopt;
    playUnbound();
    const bool always = std::ranges::count(firstGoes_, Go::End::Crashed, &Go::end) == std::ssize(firstGoes_);
    for (const Go& go : firstGoes_) {
        if (auto mishap = mishapIn(*unbound_, go, always)) return mishap;
    }
    return std::nullopt;
}

Finding Trials::judge(const BuildStep& step) {
    const Trial& trial = step.trial;
    if (trial.kind == Trial::Kind::Shows) return shows(trial.count);
    if (trial.kind == Trial::Kind::RefusesBlank) return refusesBlank();
    Finding finding;
    for (const Scene& scene : trial.scenes) {
        Finding next = trial.kind == Trial::Kind::Pays ? pays(step, scene) : picks(step, scene);
        // A program with no loop yet cannot be led to a second go, and is none the worse for that.
        if (finding.passed && !next.fault && trial.kind == Trial::Kind::Pays && scene.size() > 1) continue;
        finding = std::move(next);
        if (!finding.passed) return finding;
    }
    if (trial.kind == Trial::Kind::Pays) {
        if (!guide_.exercise().money) return scoredTooOften(step).value_or(finding);
        if (std::optional<Finding> early = paidTooSoon(step)) return *early;
        return paidAgain(step).value_or(finding);
    }
    for (const Rehearsal& rehearsal : trial.rehearsals) {
        finding = plays(rehearsal);
        if (!finding.passed) return finding;
    }
    for (const int move : trial.moves) {
        finding = counts(move);
        if (!finding.passed) return finding;
    }
    return finding;
}

}  // namespace arcade::steps
