// Gives each program its answers: the model's in the program's own spelling, and any others in passing.

#include <algorithm>
#include <cmath>
#include <utility>

#include "marking/task/play/lockstep.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

// Past this many answers in passing, it goes on for as long as its players like.
constexpr int kMostGoes = 60;
constexpr int kMostPassesInTurn = 150;
constexpr int kPassesForDraw = 3;
constexpr int kMostPassesInOtherGame = 900;

// That number is no guess.
bool setsUpGame(const Question& question) {
    return question.asks == Asks::Number && !question.hints && question.speaksOfCount() &&
           marking::hasWord(question.words,
                            "play players people rounds games chances attempts tries guesses lives");
}

}  // namespace

void Lockstep::answer(Duet& duet, Answer given, std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    Side& side = duet.sides[kModel];
    const Question& question = model.questions[side.question];
    const bool byGate = question.asks == Asks::Gate;
    given.refused = !byGate && !question.hunts && task.loops &&
                    (given.option < 0 || question.asks != Asks::Choice) &&
                    model.refuses(side, given.text, false, budget);
    if (given.refused && given.number && question.asks == Asks::Number) {
        // Adding nothing to a total changes nothing, but is no refusal.
        given.refused = *given.number != 0 || model.refuses(side, "-1", false, budget);
    }
    // A program may turn away a guess that has been made already, or that a hint has ruled out.
    if (task.drawsOnce && given.number && !binding.exact) {
        const std::optional<Range>& range = model.source.drawn;
        const double secret = range && side.secretDraw.size == range->size()
                                  ? range->lowest + static_cast<double>(side.secret)
                                  : *given.number;
        given.unusual |= std::ranges::any_of(duet.guesses, [&](double earlier) {
            return Range{std::min(secret, *given.number), std::max(secret, *given.number)}.holds(earlier);
        });
        duet.guesses.push_back(*given.number);
    }
    duet.refused = given.refused;
    duet.left = given.leaves;
    duet.unusual |= given.unusual && !given.refused;
    duet.negative |= given.unusual && !given.refused && given.number.value_or(0) < 0;
    duet.beyond |= given.number && question.trustsStated && task.drawSizes.empty() && !given.refused &&
                   !question.stated->holds(*given.number);
    duet.decimal |= given.number && *given.number != std::floor(*given.number);
    type(duet, kModel, given.text);
    side.passes = 0;
    duet.sides[kStudent].passes = 0;
    if (record != nullptr) record->answers.push_back(given);
    const Question* asked = questionOf(duet, kStudent);
    if (!byGate || given.leaves || (asked != nullptr && couldAsk(*asked, question)))
        duet.owed.push_back(std::move(given));
    advance(duet);
}

bool Lockstep::canGive(const Duet& duet, const Answer& given) const {
    const Question* asked = questionOf(duet, kStudent);
    return !given.leaves || asked == nullptr || asked->leave ||
           (model.questions[given.question].asks == Asks::Gate &&
            couldAsk(*asked, model.questions[given.question]));
}

bool Lockstep::passes(int who, int question) const {
    const Question& asked = performer(who).questions[question];
    if (asked.asks == Asks::Pause) return true;
    if (who == kModel) return task.passes(asked);
    if (binding.extras.contains(question) || (task.hasSecret() && setsUpGame(asked))) return true;
    const auto isAsked = [&](const Question& due) { return !task.passes(due) && couldAsk(asked, due); };
    return asked.asks != Asks::Gate && std::ranges::none_of(model.questions, isAsked);
}

bool Lockstep::fits(int studentQuestion, int modelQuestion) const {
    if (const auto pin = binding.pins.find(studentQuestion); pin != binding.pins.end())
        return model.questions[pin->second].prompt == model.questions[modelQuestion].prompt;
    const auto isTaken = [&](const auto& pin) { return pin.second == modelQuestion; };
    return couldAsk(student.questions[studentQuestion], model.questions[modelQuestion]) &&
           std::ranges::none_of(binding.pins, isTaken);
}

std::string Lockstep::spelling(const Question& question, const Answer& given) const {
    const Question& asked = model.questions[given.question];
    if (given.junk && question.asks == Asks::Number && question.crashesOnJunk && asked.isMenu())
        return std::to_string(asked.options.size() + 1);
    if (given.junk) return question.crashesOnJunk && asked.asks == Asks::Number ? given.text : question.junk;
    if (given.number && binding.guessShift() != 0)
        return marking::plainNumber(*given.number + binding.guessShift());
    if (given.option < 0 || (asked.asks == Asks::Text && !given.leaves)) return given.text;
    if (given.leaves && question.leave) return *question.leave;
    if (asked.asks == Asks::Gate && question.asks == Asks::Gate) return question.options[0].text;
    if (const auto key = binding.keys.find(given.text); key != binding.keys.end()) return key->second;
    if (asked.options.size() == 1 && std::ranges::count(student.source.keys, given.text) > 0)
        return given.text;
    const Option* option = optionFor(question, asked.options[given.option]);
    return option != nullptr ? option->text : given.text;
}

std::string Lockstep::passingAnswer(int who, Side& side) const {
    const Question& question = performer(who).questions[side.question];
    const auto extra = who == kStudent ? binding.extras.find(side.question) : binding.extras.end();
    if (extra == binding.extras.end() && (question.asks == Asks::Name || question.usual == kNames[0]))
        return std::string(kNames[side.names++ % 2]);
    const std::string& usual = extra != binding.extras.end() ? extra->second : question.usual;
    // A player who always rolls on never scores, so two answers in five are the other one.
    const bool seemsStuck = side.passes > kMostGoes;
    const bool offersHold =
        question.asks == Asks::Choice &&
        (seemsStuck || asksToRoll(question) || marking::hasWord(question.words, "hold stick bank continue"));
    if (who == kModel || !binding.variesChoices || side.passes % 5 < 3) return usual;
    if (seemsStuck && question.asks == Asks::Number) return usual == "1" ? "2" : "1";
    if (!offersHold) return usual;
    const auto other = std::ranges::find_if(question.options, [&](const Option& option) {
        return !option.leaves && !option.text.empty() && utf8::lower(option.text)[0] != utf8::lower(usual)[0];
    });
    return other != question.options.end() ? other->text : question.junk;
}

// Where two players take turns, "Roll? (y/n)" is only a pause.
bool Lockstep::isInMidGame(const Duet& duet) const {
    const Question& question = student.questions[duet.sides[kStudent].question];
    if (!task.twoPlayers || question.asks != Asks::Gate || duet.sides[kStudent].passes > kMostGoes ||
        model.asks(Asks::Gate))
        return false;
    return asksToRoll(question) ||
           (!duet.sides[kStudent].announced &&
            !marking::hasWord(question.words, "again another replay restart rematch"));
}

// Once the winner is named, a menu leads only to another game.
bool Lockstep::isAfterGame(const Duet& duet) const {
    const Side& side = duet.sides[kStudent];
    const Question& question = student.questions[side.question];
    // Another game may name a winner at every roll, and never end.
    if (binding.variesChoices && side.announced && side.passes > kMostGoes && question.asks == Asks::Pause)
        return true;
    return task.twoPlayers && side.announced && student.copied == nullptr && &student != &model &&
           question.asks > Asks::Gate && passes(kStudent, side.question) && !asksToRoll(question);
}

void Lockstep::type(Duet& duet, int who, std::string_view text) {
    if (record != nullptr && who == kStudent) record->typed.emplace_back(text);
    performer(who).answer(duet.sides[who], text);
}

void Lockstep::pass(Duet& duet, int who, std::string_view text) {
    Side& side = duet.sides[who];
    const Question& question = performer(who).questions[side.question];
    side.offeredGame |= joined(question.words, " ").find("play again") != std::string::npos;
    // A game that the model's luck makes long is no sign that the program is stuck.
    const int allowance = who == kStudent ? kPassesForDraw * duet.sides[kModel].draws : 0;
    if (++side.passes <= (binding.variesChoices ? kMostPassesInOtherGame : kMostPassesInTurn + allowance)) {
        if (who == kStudent && question.asks == Asks::Gate && duet.turns > 0)
            duet.gatesInPlay |= bitOf(question.site);
        if (who == kModel && question.asks == Asks::Gate && record != nullptr)
            record->answers.push_back(
                {.text = std::string(text), .question = side.question, .option = 0, .passed = true});
        return type(duet, who, text);
    }
    const bool ignoresAnswer = question.asks == Asks::Pause || question.asks == Asks::Gate;
    side.giveUp(
        "It keeps asking " + quoted(question.shown) +
            (ignoresAnswer ? ", and the game never goes on." : ", and it is not clear what to answer."),
        ignoresAnswer && extrasMet.empty() ? Cause::Mistake : Cause::Limit);
}

bool Lockstep::payOwed(Duet& duet) {
    Side& side = duet.sides[kStudent];
    if (duet.owed.empty() || side.halt != Halt::Asks) return false;
    const Question& question = student.questions[side.question];
    const auto owed = std::ranges::find_if(duet.owed, [&](const Answer& given) {
        return (given.leaves && question.leave) || fits(side.question, given.question);
    });
    if (owed == duet.owed.end()) {
        if (question.asks != Asks::Gate) return false;
        pass(duet, kStudent, question.options[0].text);
        return true;
    }
    for (auto earlier = duet.owed.begin(); earlier != owed; ++earlier)
        duet.delayed |= bitOf(earlier->question);
    const Answer given = std::move(*owed);
    duet.owed.erase(owed);
    const std::string text = spelling(question, given);
    const bool mayRefuse = given.refused || given.unusual || duet.sides[kModel].complained || duet.decimal;
    duet.studentRefused =
        mayRefuse && !question.hunts && student.refuses(side, text, given.refused, *budget_);
    if (given.refused && !duet.studentRefused) {
        const bool ofWords = given.junk && model.questions[given.question].options.size() > 1;
        duet.strayRule = task.ruleOn(ofWords ? Topic::RefusesWords : Topic::Refuses);
    }
    // Its own way to leave, where the model has another.
    duet.left |=
        question.leave == text && (given.refused || given.unusual) && task.ruleOn(Topic::Leaves) >= 0;
    if (question.asks == Asks::Gate && duet.turns > 1) duet.gatesInPlay |= bitOf(question.site);
    type(duet, kStudent, text);
    return true;
}

}  // namespace arcade::tasks
