// Running the two programs, and handing each its draws and answers. turns.cpp decides when a turn is over.

#include "marking/task/play/lockstep.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

// An answer that keeps the model busy for longer is not tried.
constexpr std::int64_t kMostModelSteps = 20'000;
constexpr int kMostModelLines = 400;
constexpr std::int64_t kMostStudentSteps = 2'000'000;
constexpr int kMostDrawsInTurn = 3'000;
constexpr int kMostPassesInTurn = 150;
constexpr int kMostPassesInOtherGame = 900;
// Of copying and keying two machines.
constexpr std::int64_t kChoiceCost = 150;

void giveUp(Side& side, std::string message, Cause cause) {
    side.halt = cause == Cause::Mistake ? Halt::Endless : Halt::Limit;
    side.problem = std::make_shared<Diagnostic>(
        Diagnostic{.span = side.machine.span(), .message = std::move(message), .cause = cause});
}

// A list of the top five runs out if its file has only the one score that this game put there.
bool mayWantFiles(const Source& source, const Diagnostic& problem) {
    const std::string_view exception = std::string_view(problem.message).substr(0, problem.message.find(':'));
    return problem.cause == Cause::Unsupported ||
           (source.readsFiles && isAmong(exception, "IndexError ValueError KeyError"));
}

}  // namespace

Duet Lockstep::start(std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    Duet duet{{model.start(), student.start()}};
    if (record != nullptr) record->typed = student.logIn.answers;
    advance(duet);
    return duet;
}

void Lockstep::draw(Duet& duet, std::uint64_t value, std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    const int who = duet.drawer();
    if (who == kModel && binding.fixedSecret) {
        giveDraw(duet, who, *binding.fixedSecret);
        return advance(duet);
    }
    const Side& side = duet.sides[who];
    const std::uint64_t size = Performer::valuesOf(side);
    const std::uint64_t link = fixedDraws != nullptr || isSpare(who, side) || performer(who).isDiscarded(side)
                                   ? 0
                               : who == kModel ? size
                                               : linkOf(side);
    const auto order = who == kStudent ? binding.orders.find(size) : binding.orders.end();
    const auto paired =
        order == binding.orders.end()
            ? value
            : static_cast<std::uint64_t>(std::ranges::find(order->second, static_cast<int>(value)) -
                                         order->second.begin());
    if (link != 0 && paired >= link) {
        duet.wait = Wait::Void;
        return;
    }
    const bool inBranch = binding.spares && isInBranch(who, side);
    if (link != 0) duet.dealt[1 - who].push_back({pileOf(who, side, link), paired, inBranch});
    giveDraw(duet, who, value);
    advance(duet);
}

void Lockstep::answer(Duet& duet, Answer given, std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    Side& side = duet.sides[kModel];
    const Question& question = model.questions[side.question];
    const bool byGate = question.asks == Asks::Gate;
    given.refused =
        !byGate && !question.hunts && task.loops && model.refuses(side, given.text, false, budget);
    if (given.refused && given.number && question.asks == Asks::Number) {
        // Adding nothing to a total changes nothing, but is no refusal.
        given.refused = *given.number != 0 || model.refuses(side, "-1", false, budget);
    }
    // A program may turn away a guess that has been made already.
    if (task.drawsOnce && given.number && !binding.exact) {
        given.unusual |= std::ranges::count(duet.guesses, *given.number) > 0;
        duet.guesses.push_back(*given.number);
    }
    duet.refused = given.refused;
    duet.left = given.leaves;
    duet.unusual |= given.unusual && !given.refused;
    duet.negative |= given.unusual && !given.refused && given.number < 0.0;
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

std::uint64_t Lockstep::valuesAt(const Duet& duet) const {
    const int who = duet.drawer();
    std::uint64_t size = Performer::valuesOf(duet.sides[who]);
    if (who == kStudent || fixedDraws != nullptr) return size;
    if (binding.fixedSecret) return 1;
    const std::uint64_t own = size;
    for (const auto& [site, link] : binding.links) {
        if (link != own) continue;
        const auto order = binding.orders.find(site.size);
        std::uint64_t matched = order == binding.orders.end() ? site.size : order->second.size();
        while (order != binding.orders.end() && matched > 1 && order->second[matched - 1] < 0) --matched;
        size = std::min(size, matched);
    }
    return size;
}

bool Lockstep::canGive(const Duet& duet, const Answer& given) const {
    const Question* asked = questionOf(duet, kStudent);
    return !given.leaves || asked == nullptr || asked->leave ||
           (model.questions[given.question].asks == Asks::Gate &&
            couldAsk(*asked, model.questions[given.question]));
}

void Lockstep::appendKey(std::string& key, const Duet& duet) {
    for (const int who : {kModel, kStudent}) {
        performer(who).appendKey(key, duet.sides[who]);
        key += bytesOf(duet.sides[who].asked);
        if (binding.outOfTurn) key += bytesOf(duet.sides[who].plainDraws);
        key += static_cast<char>(duet.dealt[who].size());
        for (const Duet::Drawn& drawn : duet.dealt[who]) key += bytesOf(drawn);
        key += static_cast<char>(duet.sides[who].shown | duet.sides[who].complained << 1 |
                                 duet.sides[who].redrew << 2 | duet.sides[who].announced << 3 |
                                 duet.sides[who].drewPaired << 4);
    }
    if (fixedDraws != nullptr)
        key.append(bytesOf(duet.sides[fixedSide].drawsInAll)).append(bytesOf(duet.turns));
    for (const Answer& owed : duet.owed) key += owed.text + "\n";
    duet.ledger.appendKey(key);
    duet.tapper.appendKey(key);
    key += bytesOf(duet.gatesInPlay);
    key += static_cast<char>(duet.strayRule);
    key += static_cast<char>(duet.tainted | duet.unusual << 1 | duet.negative << 2 | duet.decimal << 3 |
                             duet.refused << 4 | duet.left << 5);
}

const Question* Lockstep::questionOf(const Duet& duet, int who) const {
    const Side& side = duet.sides[who];
    return side.halt == Halt::Asks ? &performer(who).questions[side.question] : nullptr;
}

bool Lockstep::passes(int who, int question) const {
    const Question& asked = performer(who).questions[question];
    if (asked.asks == Asks::Pause) return true;
    if (who == kModel) return asked.asks == Asks::Name && !task.namesMatter;
    if (binding.extras.contains(question)) return true;
    const auto isAsked = [&](const Question& due) {
        return due.asks != Asks::Pause && (due.asks != Asks::Name || task.namesMatter) &&
               couldAsk(asked, due);
    };
    return asked.asks != Asks::Gate && std::ranges::none_of(model.questions, isAsked);
}

bool Lockstep::fits(int studentQuestion, int modelQuestion) const {
    if (const auto pin = binding.pins.find(studentQuestion); pin != binding.pins.end())
        return model.questions[pin->second].prompt == model.questions[modelQuestion].prompt;
    const auto isTaken = [&](const auto& pin) { return pin.second == modelQuestion; };
    return couldAsk(student.questions[studentQuestion], model.questions[modelQuestion]) &&
           std::ranges::none_of(binding.pins, isTaken);
}

std::uint64_t Lockstep::linkOf(const Side& side) const {
    return linkOf(DrawSite{side.machine.span().start.offset, Performer::valuesOf(side)});
}

bool Lockstep::isSpare(int who, const Side& side) const {
    return who == kStudent && binding.spares && student.source.spareDraws.contains(student.placeOfDraw(side));
}

bool Lockstep::isInBranch(int who, const Side& side) const {
    return performer(who).source.branchDraws.contains(performer(who).placeOfDraw(side));
}

std::uint64_t Lockstep::linkOf(const DrawSite& site) const {
    const std::uint64_t size = site.size;
    const auto link = binding.links.find(site);
    return link != binding.links.end()                           ? link->second
           : &model == &student || task.drawSizes.contains(size) ? size
                                                                 : 0;
}

std::uint64_t Lockstep::pileOf(int who, const Side& side, std::uint64_t link) const {
    const bool apart = binding.branchesApart && isInBranch(who, side);
    return 4 * link + (apart ? 1 : 0) + (isSecondPlayers(who, side) ? 2 : 0);
}

// In either order of play a tie-break follows the second player's last go, so its draws count as theirs.
bool Lockstep::isSecondPlayers(int who, const Side& side) const {
    if (!binding.outOfTurn) return false;
    const auto [rounds, draws] = *binding.outOfTurn;
    const std::size_t go = (side.plainDraws - (side.plainDraws > 0 && isInBranch(who, side) ? 1 : 0)) / draws;
    return who == kStudent ? go >= rounds : go % 2 == 1 || go >= 2 * rounds;
}

std::string Lockstep::spelling(const Question& question, const Answer& given) const {
    const Question& asked = model.questions[given.question];
    if (given.junk) return question.crashesOnJunk && asked.asks == Asks::Number ? given.text : question.junk;
    if (given.option < 0 || (asked.asks == Asks::Text && !given.leaves)) return given.text;
    if (given.leaves && question.leave) return *question.leave;
    if (asked.asks == Asks::Gate && question.asks == Asks::Gate) return question.options[0].text;
    if (const auto key = binding.keys.find(given.text); key != binding.keys.end()) return key->second;
    if (asked.options.size() == 1 && std::ranges::count(student.source.keys, given.text) > 0)
        return given.text;
    const Option* option = optionFor(question, asked.options[given.option]);
    return option != nullptr ? option->text : given.text;
}

void Lockstep::advance(Duet& duet) {
    *budget_ -= kChoiceCost;
    for (std::optional<Wait> wait; !wait; duet.wait = wait.value_or(duet.wait)) {
        duet.wait = Wait::Draw;
        runSide(duet, kModel);
        runSide(duet, kStudent);
        const auto has = [&](int who, Halt halt) { return duet.sides[who].halt == halt; };
        if (duet.sides[kModel].halt > Halt::Finished || duet.wait == Wait::Void) {
            wait = Wait::Void;
        } else if (payOwed(duet)) {
            continue;
        } else if (has(kModel, Halt::Draws) || has(kStudent, Halt::Draws)) {
            wait = Wait::Draw;
            const int who = duet.drawer();
            std::optional<Difference> overrun =
                has(1 - who, Halt::Finished) && !duet.tainted && duet.paused < 0
                    ? duet.ledger.overrun(task, binding, who)
                    : std::nullopt;
            if (overrun) overrun->slip = who == kModel ? Slip::StopsEarly : Slip::PlaysOn;
            if (overrun) note(duet, {*overrun});
        } else {
            wait = meet(duet);
        }
    }
}

void Lockstep::runSide(Duet& duet, int who) {
    Side& side = duet.sides[who];
    Performer& program = performer(who);
    while (duet.wait != Wait::Void) {
        if (side.halt == Halt::Running) {
            program.run(side, who == kModel ? kMostModelSteps : kMostStudentSteps, *budget_);
            hear(duet, who);
            if (who == kModel && side.lines > kMostModelLines && !side.problem)
                giveUp(side, "It prints more than " + std::to_string(kMostModelLines) + " lines at once.",
                       Cause::Limit);
        } else if (side.halt == Halt::Draws) {
            if (side.draws > kMostDrawsInTurn)
                return giveUp(side, "This draws again and again, and the game never goes on.",
                              Cause::Mistake);
            if (!drawDealt(duet, who)) return;
        } else if (side.halt == Halt::Asks && who == kStudent && isAfterGame(duet)) {
            side.halt = Halt::Finished;
            endGo(duet);
        } else if (side.halt == Halt::Asks && passes(who, side.question)) {
            const Question& question = program.questions[side.question];
            if (who == kStudent && question.asks > Asks::Name) extrasMet.insert(side.question);
            pass(duet, who, passingAnswer(who, side));
        } else if (side.halt == Halt::Asks && who == kStudent && isInMidGame(duet)) {
            pass(duet, who, program.questions[side.question].options[0].text);
        } else {
            return;
        }
    }
}

std::string Lockstep::passingAnswer(int who, Side& side) const {
    const Question& question = performer(who).questions[side.question];
    const auto extra = who == kStudent ? binding.extras.find(side.question) : binding.extras.end();
    if (extra == binding.extras.end() && (question.asks == Asks::Name || question.usual == kNames[0]))
        return std::string(kNames[side.names++ % 2]);
    const std::string& usual = extra != binding.extras.end() ? extra->second : question.usual;
    // A player who always rolls on never scores, so two answers in five are the other one.
    const bool varies =
        who == kStudent && binding.variesChoices && question.asks == Asks::Choice && side.passes % 5 >= 3 &&
        (asksToRoll(question) || marking::hasWord(question.words, "hold stick bank continue"));
    if (!varies) return usual;
    const auto other = std::ranges::find_if(question.options, [&](const Option& option) {
        return !option.leaves && !option.text.empty() && utf8::lower(option.text)[0] != utf8::lower(usual)[0];
    });
    return other != question.options.end() ? other->text : question.junk;
}

// Where two players take turns, "Roll? (y/n)" is only a pause.
bool Lockstep::isInMidGame(const Duet& duet) const {
    // Past this many, it goes on for as long as its players like.
    constexpr int kMostGoes = 60;
    const Question& question = student.questions[duet.sides[kStudent].question];
    if (!task.twoPlayers || question.asks != Asks::Gate || duet.sides[kStudent].passes > kMostGoes ||
        std::ranges::count(model.questions, Asks::Gate, &Question::asks) > 0)
        return false;
    return asksToRoll(question) ||
           (!duet.sides[kStudent].announced &&
            !marking::hasWord(question.words, "again another replay restart rematch"));
}

// Once the winner is named, a menu leads only to another game.
bool Lockstep::isAfterGame(const Duet& duet) const {
    const Side& side = duet.sides[kStudent];
    const Question& question = student.questions[side.question];
    return task.twoPlayers && side.announced && student.copied == nullptr && &student != &model &&
           question.asks > Asks::Gate && passes(kStudent, side.question) && !asksToRoll(question);
}

void Lockstep::hear(Duet& duet, int who) {
    const Performer& program = performer(who);
    for (const int id : program.heard) {
        if (record != nullptr) record->turns.back().lines[who].push_back(id);
        const Line& line = program.lines[id];
        if (who == kStudent) {
            duet.tapper.hear(task, program, binding.taps, id, tellings_);
            if (!program.shapeOf(id).isPrompt) duet.ledger.spell(program.shapeOf(id).spelt);
        } else if (line.shape < std::ssize(task.taps)) {
            tapLine(task.taps[line.shape], line, id, [&](const Told& told) { tellings_.push_back(told); });
        }
    }
    enter(duet, who);
    Side& side = duet.sides[who];
    if (who == kModel || side.halt < Halt::Finished) return;
    endGo(duet);

    // A table of top scores may need a file that was not handed in. The game itself is over by then.
    if (side.problem == nullptr || task.drawSizes.empty() || !mayWantFiles(student.source, *side.problem))
        return;
    const bool toldAll = duet.sides[kModel].halt == Halt::Finished && duet.ledger.toldBy(kStudent) != 0 &&
                         duet.ledger.differences(task, binding).empty();
    if (!toldAll && !(task.twoPlayers && side.announced)) return;
    unrun = std::exchange(side.problem, nullptr);
    side.halt = Halt::Finished;
}

void Lockstep::endGo(Duet& duet) {
    duet.tapper.endGo(task, tellings_);
    enter(duet, kStudent);
}

void Lockstep::enter(Duet& duet, int who) {
    for (const Told& told : tellings_) {
        if ((binding.active & bitOf(told.fact)) == 0) continue;
        const std::optional<Difference> clash = duet.ledger.tell(task, who, told);
        if (!clash) continue;
        duet.clashed |= clash->slip == Slip::Fact ? bitOf(clash->due->fact) : 0;
        note(duet, {*clash});
    }
    tellings_.clear();
}

bool Lockstep::drawsSecretAgain(const Duet& duet) const {
    const Side& side = duet.sides[kStudent];
    if (&student == &model || side.secretDraw.size != Performer::valuesOf(side) || side.redrew ||
        (!binding.redraws && duet.turns > kEarlyTurns) || !task.hasSecret())
        return false;
    const std::map<int, VariableId>& into = student.source.drawnInto;
    const int offset = side.machine.span().start.offset;
    const int earlier = side.secretDraw.offset;
    // It may be drawing until it has a number that it likes.
    if (offset == earlier) return !side.drewPaired;
    return into.contains(offset) && into.contains(earlier) && into.at(offset) == into.at(earlier);
}

bool Lockstep::drawDealt(Duet& duet, int who) {
    const Side& side = duet.sides[who];
    const std::uint64_t size = Performer::valuesOf(side);
    if (performer(who).source.pauseDraws.contains(side.machine.span().start.offset)) {
        if (record != nullptr && who == kStudent) record->offsets.push_back(0);
        duet.sides[who].machine.draw(0);
        duet.sides[who].halt = Halt::Running;
        return true;
    }
    if (who == kStudent && drawsSecretAgain(duet)) {
        Side& drawer = duet.sides[who];
        drawer.secretDraw.offset = side.machine.span().start.offset;
        giveDraw(duet, who, side.secret);
        drawer.drewPaired = true;
        drawer.redrew = duet.turns > 0;
        return true;
    }
    std::uint64_t value = size;
    if (fixedDraws != nullptr) {
        if (who != fixedSide) return false;
        if (pausesAfterThem && side.drawsInAll == fixedDraws->size()) {
            duet.paused = who;
            return false;
        }
        if (side.drawsInAll < fixedDraws->size()) value = (*fixedDraws)[side.drawsInAll];
    } else {
        std::vector<Duet::Drawn>& dealt = duet.dealt[who];
        const auto drawn = std::ranges::find(dealt, pileOf(who, side, who == kModel ? size : linkOf(side)),
                                             &Duet::Drawn::pile);
        if (drawn == dealt.end() || performer(who).isDiscarded(side)) return false;
        if (!drawn->inBranch && isSpare(who, side)) return false;
        const auto order = who == kStudent ? binding.orders.find(size) : binding.orders.end();
        value = order == binding.orders.end() || drawn->value >= order->second.size()
                    ? drawn->value
                    : static_cast<std::uint64_t>(order->second[drawn->value]);
        dealt.erase(drawn);
    }
    if (value < size) {
        giveDraw(duet, who, value);
    } else {
        duet.wait = Wait::Void;
    }
    return true;
}

void Lockstep::giveDraw(Duet& duet, int who, std::uint64_t value) {
    Side& side = duet.sides[who];
    const std::uint64_t offset = Performer::offsetOf(side, value);
    thinned |= Performer::isThinned(side);
    const DrawSite site{side.machine.span().start.offset, Performer::valuesOf(side)};
    if (who == kStudent) drawsMet.insert(site);
    if (who == kStudent && duet.turns == 0 && task.drawsOnce) openingDraws.insert(site.offset);
    if (binding.outOfTurn && !isInBranch(who, side) && !performer(who).isDiscarded(side)) ++side.plainDraws;
    side.drewPaired |= task.drawsOnce && linkOf(site) != 0;
    if (side.drawsInAll == 0) side.firstDraw = site;
    if (task.drawsOnce && task.drawSizes.size() == 1 &&
        (linkOf(site) != 0 || (side.secretDraw.size == 0 && task.drawSizes.contains(site.size)))) {
        side.secretDraw = site;
        side.secret = value;
    }
    side.redrew |= side.drawsInAll > static_cast<std::uint32_t>(side.draws) && site == side.firstDraw;
    if (record != nullptr) record->draws[who].push_back(value);
    if (record != nullptr && who == kStudent) record->offsets.push_back(offset);
    side.machine.draw(offset);
    side.halt = Halt::Running;
    side.announced = false;
    ++side.draws;
    ++side.drawsInAll;
}

void Lockstep::type(Duet& duet, int who, std::string_view text) {
    if (record != nullptr && who == kStudent) record->typed.emplace_back(text);
    performer(who).answer(duet.sides[who], text);
}

void Lockstep::pass(Duet& duet, int who, std::string_view text) {
    Side& side = duet.sides[who];
    const Question& question = performer(who).questions[side.question];
    if (++side.passes <= (binding.variesChoices ? kMostPassesInOtherGame : kMostPassesInTurn)) {
        if (who == kStudent && question.asks == Asks::Gate && duet.turns > 0)
            duet.gatesInPlay |= bitOf(question.site);
        if (who == kModel && question.asks == Asks::Gate && record != nullptr)
            record->answers.push_back(
                {.text = std::string(text), .question = side.question, .option = 0, .passed = true});
        return type(duet, who, text);
    }
    const bool ignoresAnswer = question.asks == Asks::Pause || question.asks == Asks::Gate;
    giveUp(side,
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
