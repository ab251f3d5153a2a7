#include "marking/task/judge/telling.h"

#include <algorithm>

#include "language/mend.h"
#include "language/positions.h"
#include "marking/report/checklist.h"
#include "marking/report/prose.h"
#include "marking/report/transcript.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using marking::listed;

// "After the answers 3 and 4, it".
std::string occasion(std::span<const Answer> answers, double shift = 0) {
    constexpr std::size_t kMostNamed = 6;
    Words named;
    for (const Answer& answer : answers.last(std::min(answers.size(), kMostNamed)))
        named.push_back(answer.number ? marking::plainNumber(*answer.number + shift) : inQuotes(answer.text));
    if (answers.empty()) return "It";
    const std::string opening = answers.size() == 1 ? "the answer "
                                : answers.size() <= kMostNamed
                                    ? "the answers "
                                    : std::to_string(answers.size()) + " answers, ending with ";
    return "After " + opening + listed(named) + ", it";
}

// The last few that are not prompts.
std::string linesOf(const Performer& program, const std::vector<int>& lines) {
    constexpr std::size_t kMostQuoted = 3;
    Words quotes;
    for (auto id = lines.rbegin(); id != lines.rend() && quotes.size() < kMostQuoted; ++id) {
        if (!program.shapeOf(*id).isPrompt) quotes.insert(quotes.begin(), inQuotes(program.lines[*id].text));
    }
    return listed(quotes);
}

// So that a missing round is not taken for a missing line.
std::string howOften(const Lockstep& lockstep, const Record::Turn& turn, const Told& due,
                     bool untrue = false) {
    const std::size_t told = lockstep.toldIn(turn, kStudent, due.fact).size();
    const std::size_t wanted = lockstep.toldIn(turn, kModel, due.fact).size();
    // Where scores are untrue, some of their lines may not have been found.
    if (told == 0 || (untrue ? 2 * told : told) >= wanted) return "";
    return " It tells " + std::to_string(told) + " of these, where " + std::to_string(wanted) + " are due.";
}

std::ptrdiff_t roundOf(const Lockstep& lockstep, const Record::Turn& turn, const Told& due) {
    const std::vector<Told> scores = lockstep.toldIn(turn, kModel, due.fact);
    return std::ranges::find(scores, due.line, &Told::line) - scores.begin() + 1;
}

// A score that stays the same is passed over, in case it is only being shown again. If the program shows one
// for each round and no more, it was that round's.
int lineFound(const Lockstep& lockstep, const Record::Turn& turn, const Difference& difference) {
    const auto& [slip, due, found, rule] = difference;
    if (!due || !found->loose) return found->line;
    const std::vector<Told> own = lockstep.toldIn(turn, kStudent, due->fact);
    const std::size_t rounds = lockstep.toldIn(turn, kModel, due->fact).size();
    const auto round = static_cast<std::size_t>(roundOf(lockstep, turn, *due));
    return own.size() == rounds && round <= rounds && own[round - 1].value != due->value ? own[round - 1].line
                                                                                         : found->line;
}

// Without a menu that it opened with too.
std::vector<int> newLinesIn(const Record& game, const Record::Turn& turn) {
    std::vector<int> lines = turn.lines[kStudent];
    std::erase_if(lines, [&](int id) { return std::ranges::count(game.turns[0].lines[kStudent], id) > 0; });
    return lines;
}

std::string factSentence(const Lockstep& lockstep, const Record& game, const Record::Turn& turn,
                         const Difference& difference) {
    const auto& [slip, due, found, rule] = difference;
    std::string printed = found ? inQuotes(lockstep.student.lines[lineFound(lockstep, turn, difference)].text)
                                : linesOf(lockstep.student, newLinesIn(game, turn));
    if (printed.empty()) printed = linesOf(lockstep.student, turn.lines[kStudent]);
    if (printed.empty() && due && lockstep.model.shapeOf(due->line).isPrompt && !turn.lines[kStudent].empty())
        printed = inQuotes(lockstep.student.lines[turn.lines[kStudent].back()].text);
    if (!due)
        return " prints " + printed +
               (lockstep.task.facts[found->fact].many ? " once too often."
                                                      : ", which it should not say here.");
    const Line& line = lockstep.model.lines[due->line];
    const int player = lockstep.task.facts[due->fact].player;
    const std::string wanted =
        due->item < 0 ? " should say " + inQuotes(line.text)
        : player > 0 ? " should tell " + line.items[due->item].text + " as Player " + std::to_string(player) +
                           "'s score after round " + std::to_string(roundOf(lockstep, turn, *due))
        : line.items[due->item].text == line.text
            ? " should tell " + inQuotes(line.text)
            : " should tell " + line.items[due->item].text + ", as in " + inQuotes(line.text);
    if (found)
        return wanted + ", but it prints " + printed + "." +
               (player > 0 ? howOften(lockstep, turn, *due, true) : "");
    if (lockstep.task.facts[due->fact].many && !printed.empty())
        return wanted + ", but leaves that out." + howOften(lockstep, turn, *due);
    return wanted + (printed.empty() ? ", but it prints nothing." : ", but it prints " + printed + ".");
}

std::string promptIn(const Performer& program, const std::vector<int>& lines) {
    return !lines.empty() && program.shapeOf(lines.back()).isPrompt
               ? inQuotes(program.lines[lines.back()].text)
               : "for another answer";
}

std::string sentenceFor(const Lockstep& lockstep, const Record& game, const Record::Turn& turn,
                        const Difference& difference) {
    const std::string due = promptIn(lockstep.model, turn.lines[kModel]);
    const std::string asked = promptIn(lockstep.student, turn.lines[kStudent]);
    const std::string told = linesOf(lockstep.model, turn.lines[kModel]);
    switch (difference.slip) {
        case Slip::Stops:
            return (game.problem->cause == Cause::Mistake ? " stops working. " : " does not finish. ") +
                   located(*game.problem);
        case Slip::Fact:
        case Slip::Rounding: return factSentence(lockstep, game, turn, difference);
        case Slip::StopsEarly:
            if (difference.due)
                return " ends too soon: it should go on to " +
                       inQuotes(lockstep.model.lines[difference.due->line].text) + "." +
                       howOften(lockstep, turn, *difference.due);
            return " ends, but it should " + (turn.last ? "go on to tell " + told : "ask " + due) + ".";
        case Slip::PlaysOn:
            return " should end" + (told.empty() ? "" : " with " + told) + ", but it " +
                   (difference.found
                        ? "goes on to " + inQuotes(lockstep.student.lines[difference.found->line].text)
                        : "asks " + asked) +
                   ".";
        case Slip::Redraws:
            return " picks a new number, but the game is not over: it should ask " + due + ".";
        case Slip::OtherQuestion: return " should ask " + due + ", but it asks " + asked + ".";
        case Slip::Accepts: return " plays on, but it should not allow that answer, and should ask again.";
        case Slip::Reveals:
            return " gives the secret away: it prints " +
                   inQuotes(lockstep.student.lines[difference.found->line].text) +
                   " before that has been guessed.";
        case Slip::OutOfTurn:
            return " plays all of Player 1's rounds before any of Player 2's, but they should take turns.";
        case Slip::OtherBrief: {
            Words amounts;
            for (const double amount : lockstep.model.source.addends) {
                if (!lockstep.student.source.addends.contains(amount))
                    amounts.push_back(marking::plainNumber(amount));
            }
            return " seems to follow another brief: its scores are not this game's, and it never adds or "
                   "takes away " +
                   joined(amounts, " or ") + " points.";
        }
        case Slip::Refuses: break;
    }
    return " asks again, but that answer is allowed" +
           (told.empty() ? "" : ", and it should go on to " + told) + ".";
}

void explainEarlyEnd(const Lockstep& lockstep, const Record& game, std::size_t answers, Fault& fault) {
    const Performer& student = lockstep.student;
    const bool beforeGuess = lockstep.task.hasSecret() && answers == 0;
    if (student.questions.empty() && (answers > 0 || beforeGuess)) {
        fault.sentence =
            "It ends without asking anything, but it should ask " +
            inQuotes(lockstep.model.questions[answers > 0 ? game.answers[0].question : 0].shown) + ".";
    } else if (beforeGuess && std::ranges::any_of(student.questions, &Question::hints)) {
        fault.sentence =
            "With some secrets it ends before the first guess. Does the guess start at a number that the "
            "secret can be?";
    }
    const bool neverDraws = beforeGuess && student.source.draws && lockstep.drawsMet.empty();
    if (((fault.transcript.empty() || neverDraws) && student.source.needsCall) ||
        unstartedRoutine(*student.tree) != nullptr)
        fault.sentence += " A subroutine runs only when it is called.";
}

// In a game with hints, if it is plain that both programs had the same one.
std::optional<double> secretOf(const Lockstep& lockstep, const Record& game) {
    const std::optional<Range>& due = lockstep.model.source.drawn;
    const std::optional<Range>& own = lockstep.student.source.drawn;
    const auto hints = [](const Fact& fact) {
        return fact.sort == Sort::Saying && isHint(fact.wording.meaning);
    };
    if (!lockstep.task.hasSecret() || !due || game.draws[kModel].size() != 1 ||
        (lockstep.thinned && !lockstep.binding.secret) || std::ranges::none_of(lockstep.task.facts, hints))
        return std::nullopt;
    const double secret = due->lowest + static_cast<double>(game.draws[kModel][0]);
    if (lockstep.binding.secret) return secret + lockstep.binding.guessShift();
    const auto gives = [&](std::uint64_t draw) { return own->lowest + static_cast<double>(draw) == secret; };
    return !own || std::ranges::any_of(game.draws[kStudent], gives) ? std::optional(secret) : std::nullopt;
}

std::string rangeText(const Range& range) {
    return marking::plainNumber(range.lowest) + " to " + marking::plainNumber(range.highest);
}

std::string chanceText(const Fraction& chance) {
    const std::string exact = chance.text();
    return exact.size() <= 12
               ? exact
               : "about 1 in " + formatFixed(1 / chance.toDouble(), chance.toDouble() > 0.01 ? 1 : 0);
}

}  // namespace

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 70;
    const std::size_t end = utf8::offsetOf(text, kLongest);
    return "“" + std::string(text.substr(0, end)) + (end < text.size() ? "…”" : "”");
}

std::optional<Fault> faultIn(const Lockstep& lockstep, const Record& game, std::size_t index,
                             Record::Moment moment, const Difference& difference) {
    const Tree& tree = *lockstep.student.tree;
    const Record::Turn& turn = game.turns[index];
    marking::PlainPlay plain =
        marking::playPlainly(lockstep.student.tree, std::span(game.offsets).first(moment.draws),
                             std::span(game.typed).first(moment.typed), lockstep.student.logIn.files);
    if (!plain.tookEverything) return std::nullopt;

    const std::size_t answers = index + 1 < game.turns.size() ? turn.answers : game.answers.size();
    Fault fault{.sentence = occasion(std::span(game.answers).first(answers), lockstep.binding.guessShift()) +
                            sentenceFor(lockstep, game, turn, difference),
                .playthrough = std::move(plain.playthrough),
                .round = static_cast<int>(answers),
                .transcript = std::move(plain.transcript)};
    if (difference.slip == Slip::StopsEarly) explainEarlyEnd(lockstep, game, answers, fault);
    const bool turnsOnSecret = difference.slip == Slip::Fact || difference.slip == Slip::StopsEarly ||
                               difference.slip == Slip::PlaysOn;
    if (const std::optional<double> secret = secretOf(lockstep, game); secret && turnsOnSecret && answers > 0)
        fault.sentence += " The secret was " + marking::plainNumber(*secret) + ".";
    if (difference.slip == Slip::Stops) fault.place = game.problem->span.start;
    if (difference.slip == Slip::Reveals && !lockstep.student.shapeOf(difference.found->line).isPrompt)
        marking::blameLine(fault,
                           positionAt(tree.source, lockstep.student.shapeOf(difference.found->line).offset));
    return fault;
}

Fault chanceFault(const Lockstep& lockstep, const Record& game, const Fraction& due, const Fraction& found) {
    const std::string told = linesOf(lockstep.model, game.turns[game.turns.size() - 2].lines[kModel]);
    Fault fault{
        .sentence = occasion(game.answers) + " should come to " + (told.empty() ? "this point" : told) +
                    " with a chance of " + chanceText(due) + ", but " +
                    (found.sign() == 0 ? "it never does." : "its chance is " + chanceText(found) + "."),
        .round = static_cast<int>(game.answers.size())};
    for (const DrawSite& site : lockstep.drawsMet) {
        std::optional<Fault> range = rangeFault(lockstep, site);
        if (!range) continue;
        // The chance of one long game means nothing to a reader.
        constexpr double kLeastQuoted = 1e-4;
        // Nor does that of one guess, once the secret's range has been named.
        const bool quotesGame = due.toDouble() >= kLeastQuoted && !lockstep.task.hasSecret();
        fault.place = range->place;
        fault.sentence = range->sentence + (quotesGame ? " " + fault.sentence : "");
        break;
    }
    return fault;
}

std::optional<Fault> rangeFault(const Lockstep& lockstep, const DrawSite& site) {
    const std::uint64_t link = lockstep.linkOf(site);
    const auto order = lockstep.binding.orders.find(site.size);
    const bool shifted = order != lockstep.binding.orders.end() && std::ranges::count(order->second, -1) > 0;
    const bool guessed = lockstep.binding.hasWrongRange() && site == lockstep.binding.secret->site;
    if (!guessed && (link == 0 || (link == site.size && !shifted) || lockstep.thinned)) return std::nullopt;
    const std::optional<Range> own = lockstep.ownRange();
    const std::optional<Range>& due = lockstep.model.source.drawn;
    const bool known = guessed
                           ? own->size() <= site.size || site.size >= link
                           : (own && due && own != due && own->size() == site.size && due->size() == link);
    const std::string values = known ? rangeText(*own) + ", but it should draw from " + rangeText(*due)
                               : link == site.size ? "the wrong range"
                                                   : std::to_string(site.size) + " values, where " +
                                                         std::to_string(link) + " are needed";
    const Position place = positionAt(lockstep.student.tree->source, site.offset);
    return Fault{.sentence = "Line " + std::to_string(place.line) + " draws from " + values + ".",
                 .place = place};
}

}  // namespace arcade::tasks
