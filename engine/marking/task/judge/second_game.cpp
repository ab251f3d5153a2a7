#include "marking/task/judge/second_game.h"

#include <algorithm>
#include <utility>

#include "language/positions.h"
#include "marking/report/checklist.h"
#include "marking/report/prose.h"
#include "marking/report/transcript.h"

namespace arcade::tasks {
namespace {

class Rematch {
public:
    Rematch(Lockstep& lockstep, const Record& game, std::int64_t& budget)
        : lockstep_(lockstep),
          student_(lockstep.student),
          game_(game),
          budget_(budget),
          side_(student_.start()),
          typed_(student_.logIn.answers) {}

    // False unless there was a second game like the first.
    bool play() { return playFirst() && reachSecond() && playSecond(); }

    std::optional<Finding> finding() const {
        const Task& task = lockstep_.task;
        const int chance = task.ruleOn(Topic::Chance);
        const bool wonAgain =
            !firstEnding_.empty() && std::ranges::count(ending_, student_.lines[firstEnding_[0]].shape,
                                                        [&](int id) { return student_.lines[id].shape; }) > 0;
        if (widest_.size != secret_.size) {
            if (wonAgain)
                return findingOf(chance,
                                 "A second game has the same secret as the first. It should pick a new one.");
            if (widest_.size == 0 && cutShort_)
                return findingOf(
                    chance,
                    "It offers a second game and asks for a guess, but picks no new secret and ends.");
            if (widest_.size == 0) return std::nullopt;
            return findingOf(chance,
                             "A second game draws its secret from " + std::to_string(widest_.size) +
                                 " values, where the first has " + std::to_string(secret_.size) + ".",
                             positionAt(student_.tree->source, widest_.offset));
        }
        for (int fact = 0; fact < std::ssize(task.facts); ++fact) {
            const std::vector<Told> first =
                toldIn(task, student_, lockstep_.binding.taps, firstEnding_, fact);
            const std::vector<Told> second = toldIn(task, student_, lockstep_.binding.taps, ending_, fact);
            if (task.facts[fact].sort != Sort::Number || first.empty() || second.empty()) continue;
            // A total over both games may be shown as well.
            const auto showsIt = [&](int id) {
                return std::ranges::count(student_.lines[id].items, first.back().value, &Item::value) > 0;
            };
            if (std::ranges::any_of(ending_, showsIt)) continue;
            return findingOf(task.facts[fact].rule,
                             "A second game, with the same secret and guesses, should tell " +
                                 marking::plainNumber(first.back().value) + " again, but it prints “" +
                                 student_.lines[second.back().line].text + "”.");
        }
        return std::nullopt;
    }

private:
    static constexpr int kMostQuestions = 12;

    // Runs to the next question. False if there is none.
    template <typename Offset>
    bool run(const Offset& offsetFor) {
        constexpr std::int64_t kMostSteps = 20'000;
        constexpr int kMostDraws = 50;
        for (int draws = 0; draws < kMostDraws; ++draws) {
            student_.run(side_, kMostSteps, budget_);
            heard_.insert(heard_.end(), student_.heard.begin(), student_.heard.end());
            if (side_.halt != Halt::Draws) break;
            offsets_.push_back(offsetFor(Performer::siteOf(side_)));
            side_.machine.draw(offsets_.back());
        }
        return side_.halt == Halt::Asks;
    }

    bool runAgain() {
        return run([&](const DrawSite& site) {
            if (site.size == secret_.size || (site.size > widest_.size && widest_.size != secret_.size))
                widest_ = site;
            return site.size == secret_.size ? secretOffset_ : 0;
        });
    }

    const Question& asked() const { return student_.questions[side_.question]; }

    void type(const std::string& text) {
        typed_.push_back(text);
        student_.answer(side_, text);
    }

    bool playFirst() {
        const auto recorded = [&](const DrawSite& site) {
            const std::uint64_t offset =
                offsets_.size() < game_.offsets.size() ? game_.offsets[offsets_.size()] : 0;
            if (lockstep_.linkOf(site) != 0) std::tie(secret_, secretOffset_) = std::pair(site, offset);
            return offset;
        };
        for (std::size_t guesses = 0; guesses < game_.answers.size();) {
            if (!run(recorded) || typed_.size() == game_.typed.size()) return false;
            const std::string& text = game_.typed[typed_.size()];
            if (asked().asks == Asks::Number && !lockstep_.passes(kStudent, side_.question) &&
                text == game_.answers[guesses].text) {
                ++guesses;
                guessSites_.insert(asked().site);
                if (marking::hasWord(asked().words, "guess")) guessPrompts_.insert(asked().prompt);
            } else {
                ownAnswers_[asked().site] = text;
            }
            type(text);
        }
        for (const int id : std::exchange(heard_, {})) firstShapes_.insert(student_.lines[id].shape);
        const bool goesOn = runAgain();
        firstEnding_ = heard_;
        // What is printed after any guess does not show a win.
        std::erase_if(firstEnding_, [&](int id) { return firstShapes_.contains(student_.lines[id].shape); });
        return goesOn && secret_.size > 0;
    }

    // Answers the program's own questions as before. False if it does not come to a guess that way.
    bool reachGuess() {
        for (int questions = 0; questions < kMostQuestions && side_.halt == Halt::Asks; ++questions) {
            const Question& question = asked();
            if (question.hints || guessSites_.contains(question.site) ||
                guessPrompts_.contains(question.prompt))
                return true;
            const auto own = ownAnswers_.find(question.site);
            const auto yes = std::ranges::find_if(question.options, [](const Option& option) {
                return marking::hasWord(option.names, "y yes");
            });
            if (own != ownAnswers_.end()) {
                type(own->second);
            } else if (question.asks <= Asks::Gate) {
                type(question.asks == Asks::Gate ? question.options[0].text : question.usual);
            } else if (yes != question.options.end()) {
                type(yes->text);
            } else {
                return false;
            }
            runAgain();
        }
        return false;
    }

    // A harder level is meant to have another range.
    bool reachSecond() {
        return reachGuess() && std::ranges::none_of(heard_, [&](int id) {
                   return !firstShapes_.contains(student_.lines[id].shape) &&
                          marking::hasWord(student_.shapeOf(id).wording.words, "level* harder stage bonus");
               });
    }

    bool playSecond() {
        for (const Answer& guess : game_.answers) {
            if (!reachGuess()) return cutShort_ = side_.halt == Halt::Finished && widest_.size == 0;
            heard_.clear();
            type(guess.text);
            runAgain();
        }
        ending_ = heard_;
        return true;
    }

    std::optional<Finding> findingOf(int rule, std::string sentence, Position place = {}) const {
        marking::PlainPlay plain =
            marking::playPlainly(student_.tree, offsets_, typed_, student_.logIn.files);
        if (!plain.tookEverything || rule < 0 || lockstep_.binding.needs[rule] != Need::Must)
            return std::nullopt;
        Fault fault{.sentence = std::move(sentence),
                    .playthrough = std::move(plain.playthrough),
                    .transcript = std::move(plain.transcript)};
        marking::blameLine(fault, place);
        return Finding{rule, std::move(fault)};
    }

    const Lockstep& lockstep_;
    Performer& student_;
    const Record& game_;
    std::int64_t& budget_;
    Side side_;
    std::vector<std::string> typed_;
    std::vector<std::uint64_t> offsets_;
    std::vector<int> heard_;

    // Of the first game.
    DrawSite secret_;
    std::uint64_t secretOffset_ = 0;
    std::set<int> guessSites_;
    std::set<std::string> guessPrompts_;
    std::map<int, std::string> ownAnswers_;  // By site.
    std::set<int> firstShapes_;              // Before its last guess.
    std::vector<int> firstEnding_;

    // Of the second.
    DrawSite widest_;
    bool cutShort_ = false;  // It ended before its last guess, with no draw.
    std::vector<int> ending_;
};

}  // namespace

void playSecondGame(Lockstep& lockstep, std::span<const Record> samples, Findings& findings,
                    std::int64_t& budget) {
    constexpr std::size_t kGuesses = 3;
    const auto won = std::ranges::find_if(samples, [](const Record& game) {
        const auto isWin = [](const Record::Turn& turn) { return turn.last && turn.inStep && !turn.excused; };
        const auto isPlain = [](const Answer& answer) {
            return answer.number && !answer.refused && !answer.unusual;
        };
        return game.answers.size() == kGuesses && std::ranges::all_of(game.answers, isPlain) &&
               std::ranges::any_of(game.turns, isWin);
    });
    if (won == samples.end() || lockstep.binding.redraws || lockstep.student.copied != nullptr) return;
    Rematch rematch(lockstep, *won, budget);
    if (!rematch.play()) return;
    if (std::optional<Finding> finding = rematch.finding(); finding && !findings.breaks(finding->rule))
        findings.faults.push_back(std::move(*finding));
}

}  // namespace arcade::tasks
