#include "table/chances.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "table/pieces.h"

namespace arcade::table {
namespace {

using tasks::Halt;

constexpr int kSampleGames = 4'000;
constexpr std::size_t kMostPositions = 600;
constexpr std::int64_t kMostExactWork = 12'000'000;
constexpr std::int64_t kMostSampleWork = 40'000'000;
constexpr int kMostDrawsInGame = 2'000;
// A position as unlikely as this changes no figure that is shown.
constexpr double kNegligible = 1e-10;

bool callsHigher(const Key& key) {
    return key.label.starts_with("High");
}

bool callsLower(const Key& key) {
    return key.label.starts_with("Low");
}

}  // namespace

double Chances::mean() const {
    double total = 0;
    double share = 0;
    for (const auto& [result, chance] : results) {
        total += result * chance;
        share += chance;
    }
    return share > 0 ? total / share : 0;
}

ChanceFinder::ChanceFinder(Kind kind, std::shared_ptr<const Tree> tree)
    : kind_(kind), program_(std::move(tree), {}) {
    if (program_.runs()) findHabits();
}

// One game shows what there is to choose.
void ChanceFinder::findHabits() {
    constexpr std::size_t kMostHabits = 3;
    using enum Habit::Way;
    if (kind_ == Kind::Range) {
        habits = {{"Halve", Halve}, {"At random", AnyLeft}, {"Count up", CountUp}};
        return;
    }
    std::int64_t budget = 0;
    habits = {{"Play on"}};
    sampleGame(budget);
    found_ = {};
    for (int question = 0; question < std::ssize(program_.questions); ++question) {
        tasks::Side side = program_.start();
        side.question = question;
        const std::vector<Key> keys = offerAt(program_, side).keys;
        if (keys.empty() || program_.questions[question].asks != tasks::Asks::Choice) continue;
        habits.clear();
        if (std::ranges::any_of(keys, callsHigher) && std::ranges::any_of(keys, callsLower))
            habits.push_back({"Likelier call", TowardsMiddle});
        for (const Key& key : keys) habits.push_back({"Always " + key.label, OneKey, key.label});
        habits.resize(std::min(habits.size(), kMostHabits));
        return;
    }
}

void ChanceFinder::run(Position& position, std::int64_t& budget) {
    constexpr std::int64_t kMostSteps = 50'000;
    constexpr std::int64_t kRunCost = 100;
    budget -= kRunCost;
    program_.run(position.side, kMostSteps, budget);
    for (const int line : program_.heard) {
        const auto [entry, isNew] = beats_.try_emplace(line);
        Beat& beat = entry->second;
        if (isNew) {
            beat = beatOf(program_, line, {});
            // The numbers in the program's own texts, as in "from 1 to 13", are no cards.
            const marking::Words words = marking::wordsOf(beat.text);
            for (std::size_t word = 0; word < words.size() && kind_ == Kind::Cards; ++word) {
                const std::optional<CardInLine> told = cardAt(words, word);
                if (told && (word == 0 || !program_.source.hasPair(words[word - 1], words[word])))
                    beat.pieces = {told->card};
            }
            beat.text.clear();
        }
        if (!beat.pieces.empty()) position.card = beat.pieces[0].value;
        position.standing.take(beat);
    }
    position.standing.said.clear();
    std::vector<Throw>& throws = position.standing.throws;
    if (throws.size() > 1) throws.erase(throws.begin(), throws.end() - 1);
    position.standing.guesses.clear();
}

std::string ChanceFinder::answerFor(const Position& position, const Offer& offer, const Habit& habit) {
    using enum Habit::Way;
    const tasks::Question& question = program_.questions[position.side.question];
    if (question.asks == tasks::Asks::Gate) {
        const bool another =
            position.standing.found || marking::hasWord(question.words, "again another replay");
        return question.options[another ? 1 : 0].text;
    }
    if (question.asks == tasks::Asks::Name) return std::string(tasks::kNames[position.answers % 2]);
    if (offer.number && kind_ == Kind::Range) {
        const auto [lowest, highest] =
            position.standing.guessCount == 0 ? *offer.number : position.standing.left;
        const double width = std::clamp(highest - lowest, 0.0, 1e9);
        const double step = habit.way == Halve ? std::floor(width / 2)
                            : habit.way == AnyLeft
                                ? static_cast<double>(generator_.upTo(static_cast<std::uint64_t>(width)))
                                : 0;
        return marking::plainNumber(lowest + step);
    }
    const Range pack = program_.source.drawn.value_or(Range{1, 13});
    const bool low = position.card <= (pack.lowest + pack.highest) / 2;
    const auto key = std::ranges::find_if(offer.keys, [&](const Key& each) {
        return habit.way == TowardsMiddle ? (low ? callsHigher(each) : callsLower(each))
                                          : each.label == habit.key;
    });
    return key != offer.keys.end() ? key->answer : question.usual;
}

void ChanceFinder::playOn(Position& position, const Habit& habit, std::int64_t& budget) {
    run(position, budget);
    while (position.side.halt == Halt::Asks && !position.standing.found && position.answers < kMostAnswers) {
        const Offer offer = offerAt(program_, position.side);
        const std::string answer = answerFor(position, offer, habit);
        const Meaning verdict = position.standing.verdict;
        position.standing.answer(answer, offer.number);
        // Who has won is still so after "Play again?".
        if (offer.keys.size() == 2) position.standing.verdict = verdict;
        program_.answer(position.side, answer);
        position.side.lines = 0;
        ++position.answers;
        run(position, budget);
    }
}

double ChanceFinder::resultOf(const Standing& standing) const {
    return kind_ == Kind::Range ? standing.guessCount : standing.scores[0].value_or(standing.rightCalls);
}

void ChanceFinder::record(const Position& position) {
    const Standing& standing = position.standing;
    if (position.side.halt == Halt::Crashed) {
        found_.crashes += position.chance;
        found_.crash = *position.side.problem;
    } else if (kind_ == Kind::Range ? !standing.found : position.side.halt != Halt::Finished) {
        found_.unfinished += position.chance;
    } else {
        found_.results[resultOf(standing)] += position.chance;
        if (standing.verdict == Meaning::FirstWins) found_.wins[0] += position.chance;
        if (standing.verdict == Meaning::SecondWins) found_.wins[1] += position.chance;
        for (const int player : {0, 1}) found_.names[player] = standing.nameOf(player);
    }
}

// Takes one waiting position through each value of its draw, and merges those that come to the same.
void ChanceFinder::followDraws(std::int64_t& budget) {
    const auto arrive = [&](Position position) {
        playOn(position, habits[chances.size()], budget);
        if (position.side.halt != Halt::Draws || position.standing.found) return record(position);
        const Standing& standing = position.standing;
        std::string key;
        program_.appendKey(key, position.side);
        for (const double part :
             {standing.left.lowest, standing.left.highest, resultOf(standing),
              static_cast<double>(position.card), static_cast<double>(standing.player),
              static_cast<double>(standing.verdict), static_cast<double>(position.answers)})
            key += bytesOf(part);
        const double chance = std::exchange(position.chance, 0);
        next_.try_emplace(std::move(key), std::move(position)).first->second.chance += chance;
    };
    if (!std::exchange(begun_, true)) return arrive({program_.start()});
    if (waiting_.empty()) {
        for (auto& [key, position] : next_) {
            if (position.chance > kNegligible) waiting_.push_back(std::move(position));
        }
        return next_.clear();
    }
    const Position from = std::move(waiting_.back());
    waiting_.pop_back();
    sampling_ =
        tasks::Performer::isThinned(from.side) || next_.size() > kMostPositions || spent_ > kMostExactWork;
    const std::uint64_t values = sampling_ ? 0 : tasks::Performer::valuesOf(from.side);
    for (std::uint64_t value = 0; value < values; ++value) {
        Position position = from;
        position.chance /= static_cast<double>(values);
        position.side.machine.draw(value);
        arrive(std::move(position));
    }
    if (sampling_) found_ = {};
}

void ChanceFinder::sampleGame(std::int64_t& budget) {
    const Habit& habit = habits[chances.size()];
    Position position{program_.start()};
    playOn(position, habit, budget);
    for (int draws = 0;
         position.side.halt == Halt::Draws && !position.standing.found && draws < kMostDrawsInGame; ++draws) {
        position.side.machine.draw(generator_.upTo(position.side.machine.drawRequest().highest));
        playOn(position, habit, budget);
    }
    record(position);
    ++found_.games;
}

bool ChanceFinder::advance(std::int64_t budget) {
    while (chances.size() < habits.size() && budget > 0) {
        const std::int64_t before = budget--;
        sampling_ |= habits[chances.size()].way == Habit::Way::AnyLeft;
        sampling_ ? sampleGame(budget) : followDraws(budget);
        spent_ += before - budget;
        const bool finished =
            sampling_ ? found_.games == kSampleGames || (found_.games > 0 && spent_ > kMostSampleWork)
                      : waiting_.empty() && next_.empty();
        if (!finished) continue;
        const double games = std::max(found_.games, 1);
        for (auto& [result, chance] : found_.results) chance /= games;
        for (double* chance : {&found_.wins[0], &found_.wins[1], &found_.unfinished, &found_.crashes})
            *chance /= games;
        chances.push_back(std::exchange(found_, {}));
        waiting_.clear();
        next_.clear();
        begun_ = sampling_ = false;
        spent_ = 0;
    }
    return chances.size() == habits.size();
}

float ChanceFinder::progress() const {
    const float part = static_cast<float>(found_.games) / kSampleGames;
    return (static_cast<float>(chances.size()) + part) /
           static_cast<float>(std::max<std::size_t>(habits.size(), 1));
}

}  // namespace arcade::table
