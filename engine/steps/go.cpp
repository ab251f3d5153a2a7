#include "steps/go.h"

#include <algorithm>
#include <cmath>

#include "games/round_keeper.h"
#include "marking/facts/words.h"
#include "text/utf8.h"

namespace arcade::steps {
namespace {

// A step is judged between two frames, so these are small. Past them the marker decides.
constexpr std::int64_t kWorkOfOneGo = 20'000;
constexpr std::int64_t kWorkOfEveryWay = 400'000;
constexpr std::size_t kMostWays = 1'400;
constexpr std::size_t kMostDrawsInGo = 40;
constexpr std::size_t kMostLinesKept = 60;
constexpr std::size_t kLongestLineKept = 300;
constexpr std::size_t kMostCellsRead = 40;

Holdings holdingsIn(const Readings& readings) {
    const auto hundredths = [](std::optional<double> score) {
        return marking::amountOf(score.value_or(0) * 100);
    };
    if (readings.credit) return {*readings.credit, 0};
    return {hundredths(readings.humanScore), hundredths(readings.computerScore)};
}

}  // namespace

std::vector<Go::Held> numbersHeld(const Machine& machine) {
    std::vector<Go::Held> numbers;
    for (const CallView& call : machine.calls()) {
        for (const auto& [variable, value] : call.variables) {
            if (value.isNumber()) numbers.push_back({variable, 0, value.number()});
            if (!value.holdsList()) continue;
            const std::span<const Value> cells = value.items();
            for (std::size_t cell = 0; cell < std::min(cells.size(), kMostCellsRead); ++cell) {
                if (cells[cell].isNumber()) numbers.push_back({variable, cell, cells[cell].number()});
            }
        }
    }
    return numbers;
}

bool hasMoves(const Game& game) {
    return std::ranges::count(game.binding.prompts, PromptKind::Move, &PromptRule::kind) > 0;
}

std::size_t outcomeSizeOf(const Game& game) {
    return hasMoves(game) ? 2 : static_cast<std::size_t>(game.reelCount);
}

class Tester::Run final : public Observer {
public:
    Run(const Tester& tester, const Script& script)
        : tester_(tester), script_(script), machine_(tester.code_), keeper_(tester.binding_) {
        go_.script.moves = script.moves;
    }

    Go finish(std::int64_t& budget) {
        std::optional<Go::End> end;
        while (!end) {
            const Stop stop = machine_.run(budget, *this);
            if (stop == Stop::Failed) go_.crash = machine_.failure();
            end = stop == Stop::Failed   ? Go::End::Crashed
                  : stop == Stop::Budget ? Go::End::Stuck
                  : stop == Stop::Draw   ? draw()
                                         : pause();
        }
        if (machine_.stop() == Stop::Answer) printed(machine_.prompt());
        printed("\n");
        go_.end = *end;
        go_.numbers = numbersHeld(machine_);
        return std::move(go_);
    }

    void printed(std::string_view text) override {
        printedSinceDraw_ = !go_.script.draws.empty();
        splitter_.add(text, [this](std::string_view line) {
            if (go_.transcript.size() < kMostLinesKept && !utf8::trimmed(line).empty())
                go_.transcript.emplace_back(line.substr(0, utf8::offsetOf(line, kLongestLineKept)));
        });
    }
    void changed(VariableId variable, Value value) override {
        keeper_.changed(tester_.roles_, variable, value);
        followCredit(variable, value);
    }

private:
    void followCredit(VariableId variable, Value value) {
        constexpr double kRoundingError = 1e-3;
        Readings read;
        tester_.roles_.read(variable, value, read);
        if (!read.credit) return;
        if (credit_ && *read.credit > *credit_)
            go_.payments.push_back({machine_.span().start.line, *read.credit - *credit_});
        if (credit_ == read.credit && !go_.payments.empty()) go_.idleLine = machine_.span().start.line;
        credit_ = read.credit;
        const bool odd = value.isNumber() && std::abs(value.number() * tester_.binding_.creditUnit -
                                                      static_cast<double>(*credit_)) > kRoundingError;
        go_.oddCredit =
            odd ? marking::plainNumber(value.number()) + " in " + tester_.tree_->variables[variable].name
                : "";
    }

    std::optional<Go::End> draw() {
        const std::size_t index = go_.script.draws.size();
        if (index == kMostDrawsInGo * script_.moves.size()) return Go::End::Stuck;
        if (index == 0) {
            go_.firstLineAfterDraw = go_.transcript.size();
            go_.drawLine = machine_.span().start.line;
        }
        const std::uint64_t highest = machine_.drawRequest().highest;
        const std::uint64_t offset =
            index < script_.draws.size() ? std::min(script_.draws[index], highest) : 0;
        go_.script.draws.push_back(offset);
        go_.highestDraws.push_back(highest);
        go_.chance /= static_cast<double>(highest) + 1;
        keeper_.drew(false);
        machine_.draw(offset);
        return std::nullopt;
    }

    // At a question, or the end.
    std::optional<Go::End> pause() {
        const bool asks = machine_.stop() == Stop::Answer;
        const PromptRule* rule =
            asks ? tester_.binding_.ruleFor(machine_.prompt(), machine_.span()) : nullptr;
        if (tester_.onlyAnswer_) {
            if (printedSinceDraw_ || (!asks && !go_.script.draws.empty())) return Go::End::Played;
        } else if (const std::optional<Round> round = keeper_.paused(rule)) {
            questions_ = 0;
            if (++played_ == script_.moves.size()) return record(*round);
            go_.payments.clear();
            go_.idleLine = 0;
        }
        if (!asks || (rule == nullptr && !tester_.onlyAnswer_)) return Go::End::Unplayed;
        if (++questions_ > script_.mostAnswers) return Go::End::Asking;

        if (go_.answers.empty()) go_.opening = numbersHeld(machine_);
        const std::string answer = go_.answers.size() < script_.blanks ? ""
                                   : rule != nullptr                   ? answerTo(*rule)
                                                                       : *tester_.onlyAnswer_;
        const bool printedBefore = printedSinceDraw_;
        printed(machine_.prompt() + answer + "\n");
        printedSinceDraw_ = printedBefore;
        go_.answers.push_back(answer);
        keeper_.answered(rule, answer);
        machine_.answer(answer);
        return std::nullopt;
    }

    std::string answerTo(const PromptRule& rule) const {
        return std::string(onwardAnswer(rule, "Sam", static_cast<std::size_t>(script_.moves[played_])));
    }

    Go::End record(const Round& round) {
        const Readings& after = round.after;
        go_.outcome = hasMoves(tester_.game_) ? Outcome{script_.moves.back(), after.computerMove}
                                              : Outcome(after.reels, after.reels + tester_.game_.reelCount);
        go_.before = holdingsIn(round.before);
        go_.after = holdingsIn(after);
        go_.lowestCredit = round.lowestCredit.value_or(0);
        return Go::End::Played;
    }

    const Tester& tester_;
    const Script& script_;
    Machine machine_;
    RoundKeeper keeper_;
    marking::LineSplitter splitter_;
    Go go_;
    std::optional<std::int64_t> credit_;
    std::size_t played_ = 0;
    std::size_t questions_ = 0;
    bool printedSinceDraw_ = false;
};

Tester::Tester(const Game& game, std::shared_ptr<const Tree> tree, Binding binding)
    : game_(game),
      tree_(std::move(tree)),
      binding_(std::move(binding)),
      roles_(game, binding_, *tree_),
      code_(compile(tree_, {.watched = roles_.watched()}).code) {}

Tester::Tester(const Game& game, std::shared_ptr<const Tree> tree, std::string answer)
    : Tester(game, std::move(tree), Binding{}) {
    onlyAnswer_ = std::move(answer);
}

Go Tester::play(const Script& script, std::int64_t& budget) const {
    if (code_ == nullptr) return {};
    std::int64_t own = kWorkOfOneGo;
    Go go = Run(*this, script).finish(own);
    budget -= kWorkOfOneGo - own;
    return go;
}

Go Tester::play(const Script& script) const {
    std::int64_t budget = 0;
    return play(script, budget);
}

std::vector<Go> Tester::playEveryWay(const Script& script) const {
    std::vector<Go> goes;
    std::int64_t budget = kWorkOfEveryWay;
    for (Script next = script; budget > 0 && goes.size() < kMostWays;) {
        const Go& go = goes.emplace_back(play(next, budget));
        if (go.end == Go::End::Stuck) return {go};
        // The draws count up as an odometer does.
        next.draws = go.script.draws;
        while (next.draws.size() > script.draws.size() &&
               next.draws.back() == go.highestDraws[next.draws.size() - 1])
            next.draws.pop_back();
        if (next.draws.size() <= script.draws.size()) return goes;
        if (go.highestDraws[next.draws.size() - 1] >= kMostWays) break;
        ++next.draws.back();
    }
    return {};
}

Fault Tester::faultAt(const Go& go, std::string sentence) const {
    constexpr std::size_t kMostLinesShown = 10;
    Fault fault{.sentence = std::move(sentence),
                .playthrough =
                    Playthrough{.source = tree_->source, .language = tree_->language, .answers = go.answers},
                .place = go.crash.span.start,
                .round = static_cast<int>(go.script.moves.size())};
    for (std::size_t index = 0; index < go.script.draws.size(); ++index)
        fault.playthrough->forcedDraws[index] = go.script.draws[index];
    const auto shown = static_cast<std::ptrdiff_t>(std::min(go.transcript.size(), kMostLinesShown));
    fault.transcript.assign(go.transcript.end() - shown, go.transcript.end());
    return fault;
}

}  // namespace arcade::steps
