#include "marking/compare/player.h"

#include <algorithm>
#include <utility>

#include "games/place.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

constexpr std::int64_t kMaxRunWork = 2'000'000;

// A draw with too many values is taken at a few, its two ends first.
constexpr std::uint64_t kSpotValues = 5;
std::uint64_t spotValue(std::uint64_t highest, std::uint32_t choice) {
    constexpr std::uint64_t kParts = 61;
    return choice == 1 ? highest : highest / kParts * (std::uint64_t{choice} * 23 % kParts);
}

static_assert(sizeof(Notes) ==
              4 * sizeof(Totals) + 24 + sizeof(RoundProgress) + sizeof(HeldSymbols) + sizeof(Row) + 28);

}  // namespace

Branch Player::start(std::shared_ptr<const Code> code) const {
    Branch branch{Machine(std::move(code))};
    branch.notes.progress.played = program_.binding.opensWithRound ? 1 : 0;
    Notes& notes = branch.notes;
    if (program_.exercise.money) notes.opening[0] = Notes::kUnset;
    if (const std::optional<Amount> unseen = program_.binding.totals[0].unseenOpening)
        notes.opening[0] = notes.before[0] = notes.kept[0] = notes.settled[0] = *unseen;
    return branch;
}

void Player::printed(std::string_view text) {
    lines_.add(text, [this](std::string_view line) { read(line); });
}

void Player::read(std::string_view line) {
    constexpr std::size_t kMostRecorded = 2000;
    if (record_ && record_->lines.size() < kMostRecorded) record_->lines.emplace_back(line);
    const int id = program_.tellingOf(line);
    if (id < 0) return;
    if (onErrand_) toldAlongTheWay.push_back(id);
    const Telling& telling = program_.tellings[id];
    toldTooSoon_ |= branch_->machine.withholding() && (telling.isSaying || !telling.claims.empty());
    for (const int claim : telling.claims) readClaim(claim);
    Notes& notes = branch_->notes;
    if (!telling.isSaying || notes.progress.played == 0) return;
    notes.saidSomething = true;
    if (telling.winningMove) notes.winningMove = static_cast<std::int8_t>(*telling.winningMove);
    if (!telling.winner) return;
    if (notes.saying < 0) notes.saying = id;
    if (!notes.isFirstRound) {
        notes.contradiction = id;
    } else if (notes.contradiction < 0 && telling.winner != program_.tellings[notes.saying].winner) {
        notes.contradiction = id;
    }
}

void Player::readClaim(int id) {
    Notes& notes = branch_->notes;
    const auto& [total, number, line] = program_.claims[id];
    const TotalSource& source = program_.binding.totals[total];
    const bool money = program_.exercise.money;
    if (source.places.empty()) keep(total, number.amount(source.worth));
    if (notes.progress.played != 0) notes.lastClaim[total] = id;
    notes.overtaken = false;
    const bool isSo = notes.opening[total] == Notes::kUnset || number.says(notes.kept[total], money) ||
                      number.says(notes.before[total], money) ||
                      (money && number.says(notes.before[total] - stake_, true));
    if (!isSo && notes.doubtfulClaim < 0) notes.doubtfulClaim = id;
}

void Player::changed(VariableId variable, Value whole) {
    for (const BoundProgram::Use& use : program_.usesOf(variable)) {
        const Value value = itemOf(whole, use.item);
        if (!use.total) {
            const Row row = program_.symbolsOf(program_.faces.read(value));
            branch_->notes.held.set(program_.binding.symbols, use.position, row,
                                    FaceTable::isWhole(value, row));
        } else if (value.isNumber()) {
            toldTooSoon_ |= branch_->machine.withholding();
            Notes& notes = branch_->notes;
            const Amount pounds = use.pence
                                      ? notes.kept[0] - notes.pence
                                      : amountOf(value.number() * program_.binding.totals[*use.total].worth);
            if (use.pence) notes.pence = amountOf(value.number());
            keep(*use.total, pounds + notes.pence);
            if (*use.total == 0) notes.exact = value.number();
        }
    }
}

void Player::keep(std::size_t total, Amount amount) {
    Notes& notes = branch_->notes;
    const bool money = program_.exercise.money;
    const bool drew = notes.progress.draws > 0;
    Amount& opening = notes.opening[total];
    const bool unplayed = notes.progress.played == 0 || (program_.binding.opensWithRound && !drew);
    if (notes.isFirstRound && (unplayed || opening == Notes::kUnset || (money && opening <= 0 && !drew))) {
        // Money may be set up in steps, and the stake taken before the first question.
        opening = notes.before[total] = money ? std::max(opening, amount) : amount;
        notes.kept[total] = notes.settled[total] = amount;
        if (amount > 0) notes.lowest = amount;
        return;
    }
    if (amount == notes.kept[total]) return;
    const bool resets = amount == opening && program_.binding.totals[total].mayRestart &&
                        !program_.isAdjusting(branch_->machine);
    notes.resetFirst |= resets && !notes.changed && (!money || (!drew && amount > notes.kept[total]));
    notes.changed |= !resets || money;
    notes.overtaken = true;
    notes.settled[total] = resets ? notes.kept[total] : amount;
    notes.kept[total] = amount;
    if (money) notes.lowest = std::min(notes.lowest, amount);
}

std::optional<Player::Halt> Player::run(Branch& branch, const Leg& leg, std::int64_t& budget) {
    branch_ = &branch;
    do {
        std::optional<Halt> halt = runSlice(budget);
        if (halt == Halt::Question) halt = pass(leg);
        if (halt) return halt;
    } while (budget > 0);
    return std::nullopt;
}

std::optional<Player::Halt> Player::runSlice(std::int64_t& budget) {
    Machine& machine = branch_->machine;
    const auto take = [this](std::string_view line) { read(line); };
    std::int64_t slice = LoopWatch::kSlice;
    const bool wasAsking = machine.stop() == Stop::Answer;
    const Stop stop = machine.run(slice, *this);
    budget -= LoopWatch::kSlice - slice + 1;
    // A crash is judged once the credit is back.
    if (machine.heldUp() || (stop == Stop::Failed && machine.withholding()))
        return end(toldTooSoon_ || lines_.midLine() ? Ending::Undecided : Ending::HeldUp);
    if (stop == Stop::Budget || stop == Stop::Step) {
        const std::optional<Diagnostic> stuck =
            loops_.stuck(program_.keys, machine, nullptr, kMaxRunWork, budget);
        if (!stuck) return std::nullopt;
        return end(stuck->cause == Cause::Mistake ? Ending::Endless : Ending::Undecided, *stuck);
    }
    loops_.reset();
    if (stop == Stop::Answer && !wasAsking) lines_.add(machine.prompt(), take);
    if (stop != Stop::Draw || !program_.isIdleDraw(machine.span().start.offset)) lines_.flush(take);
    if (stop == Stop::Draw) return atDraw();
    const Words& payingIn = program_.binding.payingIn.answers;
    if (Notes& notes = branch_->notes;
        stop == Stop::Answer && notes.isFirstRound && notes.paidIn < std::ssize(payingIn)) {
        const bool slips = mistypedDeposit && notes.paidIn + 1 == std::ssize(payingIn);
        const std::string typed = slips ? *std::exchange(mistypedDeposit, {}) : payingIn[notes.paidIn++];
        if (record_) record_->answers.push_back(typed);
        machine.answer(typed);
        return std::nullopt;
    }
    if (stop == Stop::Answer) {
        question = program_.questionAt(machine);
        // A prompt that repeats an answer looks new once that has been mistyped.
        const std::vector<Question>& questions = program_.binding.questions;
        const auto alike = std::ranges::find(questions, machine.span().start.offset, &Question::offset);
        if (question < 0 && onErrand_ && alike != questions.end())
            question = static_cast<int>(alike - questions.begin());
        if (question >= 0) return Halt::Question;
        return end(Ending::NewQuestion, {machine.span(), "It is not clear what to answer when asked " +
                                                             quoted(machine.prompt()) + "."});
    }
    if (stop != Stop::Failed) return end(Ending::Finished);
    const bool mayBeUnset = program_.unsetsReels() && record_ == nullptr && !branch_->notes.isFirstRound;
    if (machine.readForgotten() || mayBeUnset) {
        program_.betLost = true;
        return end(Ending::LostBet);
    }
    return end(machine.failure().cause == Cause::Mistake ? Ending::Crashed : Ending::Undecided,
               machine.failure());
}

std::optional<Player::Halt> Player::atDraw() {
    constexpr int kMostOwnDraws = 20'000;
    const Machine& machine = branch_->machine;
    const int site = machine.span().start.offset;
    const bool idle = program_.isIdleDraw(site);
    if (program_.binding.symbols.freshStarts.contains(site)) branch_->notes.held = {};
    if (!idle && !program_.binding.symbols.early) branch_->notes.lastClaim = {-1, -1};
    if (!idle && !drawsItself_) {
        if (!program_.binding.symbols.early || branch_->notes.progress.played == 0) return Halt::Choice;
        drawsItself_ = true;
        return Halt::Redraw;
    }
    if (++ownDraws_ > kMostOwnDraws)
        return end(Ending::Undecided,
                   {.span = machine.span(), .message = kTooManyWays, .cause = Cause::Limit});
    const std::uint64_t highest = machine.drawRequest().highest;
    if (idle) {
        if (record_) record_->draws.push_back(highest);
        branch_->machine.draw(highest);
    } else {
        draw(static_cast<std::uint64_t>(ownDraws_ - 1) % std::max(highest + 1, highest));
    }
    return std::nullopt;
}

std::optional<Player::Halt> Player::pass(const Leg& leg) {
    const std::vector<Question>& questions = program_.binding.questions;
    const Question& asked = questions[question];
    const RoundProgress& progress = branch_->notes.progress;
    if (stopsAt(progress, program_.exercise, questions, question)) return end(Ending::Asks);
    if (progress.refused()) return end(Ending::Refused);
    if (asked.asksRival) return Halt::Choice;
    answer(*branch_, question,
           asked.plays && !leg.spelling.empty() ? leg.spelling : asked.answerFor(leg.move));
    return std::nullopt;
}

void Player::answer(Branch& branch, int asked, std::string_view text) {
    Notes& notes = branch.notes;
    const std::vector<Question>& questions = program_.binding.questions;
    if (questions[asked].plays && notes.progress.played == 0) {
        notes.symbols = notes.held.row;
        if (program_.binding.symbols.early) notes.held.fresh = 0;
        if (record_) record_->playedAt = record_->lines.size();
    }
    notes.progress.answer(questions[asked].plays, asked);
    if (record_ && !questions[asked].implied) record_->answers.emplace_back(text);
    branch.machine.answer(text);
}

DrawValues Player::valuesAt(const Branch& branch) const {
    const Machine& machine = branch.machine;
    if (machine.stop() == Stop::Answer) return {static_cast<std::uint64_t>(program_.exercise.moves)};
    if (const DrawRanges* ranges = program_.rangesAt(machine))
        return {.count = DrawRanges::kParts, .shares = ranges->shares};
    const DrawRequest request = machine.drawRequest();
    const std::uint64_t period =
        request.fraction ? 0 : program_.periodOf(machine.span().start.offset).divisor;
    if (period > 0 && period <= kMostDrawValues && request.highest < INT64_MAX)
        return {request.highest + 1, period};
    return request.fraction || request.highest >= kMostDrawValues ? DrawValues{kSpotValues, 0, true}
                                                                  : DrawValues{request.highest + 1};
}

void Player::choose(Branch& branch, std::uint32_t choice) {
    branch_ = &branch;
    if (const DrawRanges* ranges = program_.rangesAt(branch.machine)) {
        const auto highest = static_cast<double>(branch.machine.drawRequest().highest);
        return draw(static_cast<std::uint64_t>(ranges->middles[choice % ranges->middles.size()] * highest));
    }
    const DrawValues values = valuesAt(branch);
    if (branch.machine.stop() == Stop::Draw) {
        const std::uint64_t highest = branch.machine.drawRequest().highest;
        if (program_.periodOf(branch.machine.span().start.offset).fromTop)
            return draw(highest - choice % values.taken());
        return draw(values.spotCheck ? spotValue(highest, choice) : choice % values.count);
    }
    const int rival = program_.questionAt(branch.machine);
    Row row;
    row.add(static_cast<int>(choice % values.count));
    branch.notes.held.set(program_.binding.symbols, 0, row, true);
    branch.notes.progress.drew(program_.exercise.width);
    answer(branch, rival, program_.binding.questions[rival].moves[row.items[0]]);
}

void Player::draw(std::uint64_t offset) {
    Machine& machine = branch_->machine;
    Notes& notes = branch_->notes;
    const SymbolSource& source = program_.binding.symbols;
    if (source.range != 0 && source.range == machine.drawRequest().highest + 1) {
        Row face;
        face.add(program_.faces.faceOfDraw(offset));
        notes.held.set(source, 0, program_.symbolsOf(face), false);
    }
    if (record_ && program_.binding.opensWithRound && record_->draws.empty())
        record_->playedAt = record_->lines.size();
    if (record_) record_->draws.push_back(offset);
    notes.progress.drew(program_.exercise.width);
    machine.draw(offset);
}

Amount Player::prepaid() const {
    return ending == Ending::Asks ? program_.binding.questions[question].prepaid : 0;
}

Player::Halt Player::end(Ending how, Diagnostic why) {
    Notes& notes = branch_->notes;
    if (!program_.binding.symbols.early || program_.binding.symbols.setLate) notes.symbols = notes.held.row;
    lines_.flush([](std::string_view) {});
    loops_.reset();
    drawsItself_ = false;
    ownDraws_ = 0;
    ending = how;
    if (prepaid() != 0) {
        notes.settled = notes.kept;
        notes.kept[0] += prepaid();
    }
    if (how > Ending::Refused) problem = std::move(why);
    return Halt::Over;
}

Notes Player::follow(Branch& branch, const Leg& leg, bool lastRound, std::int64_t& budget) {
    constexpr std::size_t kMostChoices = 5000;
    if (record_) record_->lines.clear();
    std::optional<Branch> atRedraw;
    Record* const record = record_;
    for (std::size_t chosen = 0;;) {
        std::int64_t unlimited = INT64_MAX;
        const Halt halt = *run(branch, leg, unlimited);
        budget -= INT64_MAX - unlimited + kBranchCost / 5;
        if (halt == Halt::Choice && chosen > leg.choices.size() + kMostChoices)
            end(Ending::Undecided, {.message = kTooManyWays, .cause = Cause::Limit});
        if (halt == Halt::Over || chosen > leg.choices.size() + kMostChoices) break;
        if (halt == Halt::Choice) {
            choose(branch,
                   chosen < leg.choices.size() ? leg.choices[chosen] : static_cast<std::uint32_t>(chosen));
            ++chosen;
        } else if (!lastRound) {
            // The rest is only looked at. The next round makes these draws for itself.
            atRedraw = branch;
            record_ = nullptr;
        }
    }
    record_ = record;
    const Notes notes = branch.notes;
    if (lastRound) return notes;
    if (atRedraw) branch = std::move(*atRedraw);
    branch.notes = {.opening = notes.opening,
                    .before = notes.kept,
                    .kept = {notes.kept[0] - prepaid(), notes.kept[1]},
                    .settled = notes.kept,
                    .pence = notes.pence,
                    .exact = notes.exact,
                    .held = {branch.notes.held.row},
                    .isFirstRound = false};
    return notes;
}

int Player::toQuestion(Branch& branch, std::int64_t& budget) {
    branch_ = &branch;
    drawsItself_ = onErrand_ = true;
    std::optional<Halt> halt;
    while (!halt) halt = runSlice(budget);
    drawsItself_ = onErrand_ = false;
    return halt == Halt::Question ? question : -1;
}

}  // namespace arcade::marking
