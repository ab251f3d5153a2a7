#include "steps/trials.h"

#include <algorithm>
#include <set>

#include "text/word_lists.h"

namespace arcade::steps {
namespace {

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
