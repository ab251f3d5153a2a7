#include "marking/compare/departures.h"

#include <algorithm>

#include "text/word_lists.h"

namespace arcade::marking {
namespace {

bool showsSymbols(const Bench& bench, const Outcome& outcome, std::span<const Line> lines) {
    const FactBinding& binding = bench.program.binding;
    const Row& symbols = outcome.notes.symbols;
    std::vector<int> mentions(bench.exercise.names.count());
    for (const Line& line : lines) {
        // An animation may name any symbols before the line that shows the reels.
        if (symbols.size > 1 && std::ranges::equal(line.mentions, symbols)) return true;
        if (symbols.size > 1 && !line.mentions.empty() && symbols.count(line.mentions[0]) == symbols.size &&
            hasWord(line.words, std::to_string(symbols.size) + (symbols.size == 3 ? " three" : "")))
            return true;
        for (const int symbol : line.mentions) ++mentions[symbol];
    }
    // Another brief's symbol may be kept by name and shown as a picture.
    const auto picturesAll = [&](const Line& line) {
        return std::ranges::count_if(line.words, isPicture) >= symbols.size;
    };
    return std::ranges::all_of(symbols, [&](int symbol) {
        if (symbol < 0) return true;
        if (symbol >= std::ssize(mentions)) {
            const std::string& face = bench.program.faces.textOf(symbol - static_cast<int>(mentions.size()));
            const auto prints = [&](const Line& line) { return line.text.find(face) != std::string::npos; };
            return binding.symbols.range != 0 || isNumeral(face) || std::ranges::any_of(lines, prints) ||
                   std::ranges::any_of(lines, picturesAll);
        }
        const Sighting& sighting = binding.sightings[symbol];
        // To be told of a tie is to be told the computer's move.
        const bool tieIsTold = bench.exercise.moves > 0 && symbol == outcome.leg.move &&
                               (outcome.notes.saidSomething || mentions[symbol] > 0);
        const int usual = sighting.usualMentions[outcome.ending == Ending::Asks ? 0 : 1];
        return sighting.pictured || tieIsTold || mentions[symbol] - usual >= symbols.count(symbol);
    });
}

// The line that gives the player's move to the computer, where none gives it its own. "I" may be either side,
// and a later round may go over earlier ones, so then another line must give the computer's to the player.
const Line* falseMove(const Exercise& exercise, const Outcome& outcome, std::span<const Line> lines) {
    const int drawn = outcome.notes.symbols.items[0];
    const auto saying = [&](Side side, int move) {
        const auto found = std::ranges::find(lines, std::optional(move), [&](const Line& line) {
            return moveSaidToBe(side, line.words, exercise.names);
        });
        return found == lines.end() ? nullptr : &*found;
    };
    if (outcome.notes.symbols.size != 1 || saying(Side::Computer, drawn)) return nullptr;
    const Line* untrue = saying(Side::Computer, outcome.leg.move);
    const bool plain = untrue && outcome.notes.isFirstRound && drawn < exercise.moves &&
                       voiceOf(untrue->words) == Voice::Computer;
    return plain || saying(Side::Human, drawn) ? untrue : nullptr;
}

// The line that says that the losing move has won, by the program's own scores.
const Line* falseVictor(const Exercise& exercise, const Outcome& outcome, std::span<const Line> lines) {
    const Notes& notes = outcome.notes;
    const Amount lead = (notes.settled[0] - notes.before[0]) - (notes.settled[1] - notes.before[1]);
    const int moves[] = {outcome.leg.move, notes.symbols.items[0]};
    const auto isUntrue = [&](const Line& line) {
        const auto played = [&](int move) { return std::ranges::count(moves, move) > 0; };
        return std::ranges::all_of(line.mentions, played) &&
               moveSaidToWin(line.words, exercise.names) == moves[lead > 0 ? 1 : 0];
    };
    const auto found = lead == 0 || notes.resetFirst ? lines.end() : std::ranges::find_if(lines, isUntrue);
    return found == lines.end() ? nullptr : &*found;
}

// The line that says that more of a symbol came up than did.
const Line* falseCount(const Exercise& exercise, const Row& symbols, std::span<const Line> lines) {
    const auto found = std::ranges::find_if(lines, [&](const Line& line) {
        const auto said = countSaidToBeDrawn(line.words, exercise.names);
        return said && symbols.count(said->first) < said->second;
    });
    return found == lines.end() ? nullptr : &*found;
}

// Of a grid, or of another number of reels, it is enough that the player sees faces.
bool showsAnyFace(const Bench& bench, std::span<const Line> lines) {
    const FactBinding& binding = bench.program.binding;
    const auto isFace = [&](const std::string& word) {
        return binding.symbolOf(word, bench.exercise.names) >= 0 ||
               std::ranges::any_of(binding.strangers,
                                   [&](const std::string& face) { return wordsOf(face) == Words{word}; });
    };
    return std::ranges::any_of(lines,
                               [&](const Line& line) { return std::ranges::any_of(line.words, isFace); });
}

// In a first go, winnings may fairly be given with or without the stake, as the new credit, or in parts. A
// list of all the prizes has the true one among them, if there is one.
const Line* falsePrize(const Notes& notes, Amount stake, std::span<const Line> lines) {
    const Amount gain = notes.kept[0] - notes.before[0];
    const Line* untrue = nullptr;
    PrintedNumber sum;
    const auto isFair = [&](const PrintedNumber& number) {
        return number.says(gain + stake, true) || number.says(gain, true) || number.says(notes.kept[0], true);
    };
    const bool wonNothing = gain + stake <= 0;
    for (const Line& line : gain < 0 && !wonNothing ? std::span<const Line>() : lines) {
        for (const PrintedNumber& number : line.numbers) {
            if (gain > 0 && line.mentions.empty() && claimsLoss(number) && number.says(gain + stake, true))
                untrue = &line;
            if (!claimsPrize(number)) continue;
            if (wonNothing && (untrue || number.value <= 0)) return nullptr;
            sum.value += number.unit == PrintedNumber::Unit::Minor ? number.value / 100 : number.value;
            if (!wonNothing && (isFair(number) || isFair(sum))) return nullptr;
            untrue = &line;
        }
    }
    return untrue;
}

// A round that is told wholly in the solution's words must have its numbers too, whatever they are about.
const Line* falseAside(const Bench& bench, const Path& path, std::span<const Line> lines,
                       std::int64_t& budget) {
    const auto isAside = [&](const Line& line) {
        return !line.numbers.empty() && bench.program.tellingOf(line.text) < 0;
    };
    if (bench.findings.failed() || bench.findings.ownWords || std::ranges::none_of(lines, isAside))
        return nullptr;
    const Words due = replay(bench.reference.program(), bench.reference.stake, path, budget).record.lines;
    bench.findings.ownWords = due.size() != lines.size();
    const Line* untrue = nullptr;
    for (std::size_t at = 0; at < lines.size() && !bench.findings.ownWords; ++at) {
        if (lines[at].text == due[at]) continue;
        const Line model(due[at], bench.exercise);
        bench.findings.ownWords = model.shape != lines[at].shape || model.mentions != lines[at].mentions;
        if (isAside(lines[at]) && !std::ranges::equal(lines[at].numbers, model.numbers, {},
                                                      &PrintedNumber::value, &PrintedNumber::value))
            untrue = &lines[at];
    }
    return bench.findings.ownWords ? nullptr : untrue;
}

}  // namespace

void judgeDepartures(const Bench& bench, const Standing& start, const Outcome& first) {
    const Exercise& exercise = bench.exercise;
    const FactBinding& binding = bench.program.binding;
    const auto fail = [&](std::size_t rule, Slip slip, const std::string& text = {}) {
        bench.findings.fail(rule, slip, [&] {
            return Mismatch{.path = start.pathThrough(first.leg),
                            .round = 1,
                            .symbols = first.notes.symbols,
                            .text = text};
        });
    };
    const auto failIfAsked = [&](Topic topic, Slip slip, const std::string& text = {}) {
        if (exercise.asks(topic)) fail(exercise.ruleFor(topic), slip, text);
    };
    std::vector<int> unlike(exercise.width);
    for (int at = 0; at < exercise.width; ++at) unlike[at] = exercise.names.count() + at;

    // Of several numbers that set the stake, such as lines and then a bet on each, the last is the bet.
    for (auto later = binding.questions.rbegin(); later != binding.questions.rend(); ++later) {
        const Question& question = *later;
        if (question.asksStake) fail(exercise.ruleFor(Topic::Pays, unlike), Slip::AsksStake, question.prompt);
        if (question.asksCredit) fail(exercise.ruleFor(Topic::Start), Slip::AsksCredit, question.prompt);
        if (question.implied)
            fail(exercise.ruleFor(exercise.asks(Topic::Quit) ? Topic::Quit : Topic::Ends),
                 Slip::PlaysByItself);
        if (!question.asksRival) continue;
        fail(exercise.ruleFor(Topic::Symbols), Slip::AsksRival);
        failIfAsked(Topic::ShowsSymbols, Slip::AsksRival);
    }
    if (!binding.payingIn.answers.empty())
        fail(exercise.ruleFor(Topic::Start), Slip::AsksCredit, binding.payingIn.prompt);
    if (binding.symbols.width == 0 && exercise.width > 0)
        fail(exercise.ruleFor(Topic::Symbols), Slip::NoSymbols);
    if (binding.symbols.width != 0 && binding.symbols.width != exercise.width)
        fail(exercise.ruleFor(Topic::Symbols), Slip::SymbolCount);
    if (!binding.strangers.empty()) fail(exercise.ruleFor(Topic::Symbols), Slip::OtherSymbols);
    for (std::size_t total = 0; total < exercise.totals.size(); ++total) {
        if (bench.keeps(total)) continue;
        // A game that keeps only one of two scores still starts it rightly.
        if (!bench.keeps(0) && !bench.keeps(1)) fail(exercise.ruleFor(Topic::Start), Slip::NoTotal);
        failIfAsked(Topic::ShowsTotal, Slip::NoTotal);
        if (!exercise.money) fail(exercise.ruleFor(Topic::Ties), Slip::NoTotal);
    }
    if (std::ranges::none_of(binding.questions, &Question::asksName) &&
        std::ranges::count(binding.payingIn.answers, kPlayerName) == 0)
        failIfAsked(Topic::Name, Slip::NoName);
}

void judgeSight(const Bench& bench, const Standing& from, const Outcome& outcome, std::int64_t& budget) {
    const Exercise& exercise = bench.exercise;
    const Path path = from.pathThrough(outcome.leg);
    const Record record = replay(bench.program, bench.reference.stake, path, budget).record;
    std::vector<Line> all;
    for (const std::string& text : record.lines) all.emplace_back(text, exercise);
    const std::span<const Line> sincePlayed = std::span(all).subspan(std::min(record.playedAt, all.size()));
    budget -= 200 * std::ssize(all);
    const auto describe = [&](const std::string& text = {}) {
        return Mismatch{.path = path,
                        .round = from.rounds + 1,
                        .symbols = outcome.notes.symbols,
                        .before = outcome.notes.before,
                        .found = outcome.notes.kept,
                        .text = text};
    };
    const auto judge = [&](Topic topic, Slip slip, bool seen) {
        if (!exercise.asks(topic)) return;
        bench.reach(topic);
        if (!seen) bench.fail(topic, slip, describe);
    };

    if (const int width = bench.program.binding.symbols.width; width >= std::max(exercise.width, 1)) {
        judge(Topic::ShowsSymbols, Slip::SymbolsUnseen,
              showsSymbols(bench, outcome, sincePlayed) ||
                  (width > exercise.width && showsAnyFace(bench, sincePlayed)));
    }
    if (const Line* untrue = exercise.moves > 0 ? falseMove(exercise, outcome, sincePlayed) : nullptr)
        bench.fail(Topic::ShowsSymbols, Slip::FalseAside, [&] { return describe(untrue->text); });
    if (const Line* untrue = bench.findings.failed() ? nullptr
                             : exercise.moves > 0    ? falseVictor(exercise, outcome, sincePlayed)
                                                  : falseCount(exercise, outcome.notes.symbols, sincePlayed))
        bench.findings.fail(exercise.rules.size(), Slip::FalseAside, [&] { return describe(untrue->text); });
    const bool paysRightly = exercise.money && bench.keeps(0) && !bench.findings.has(Slip::Totals) &&
                             !bench.findings.has(Slip::Stake) && !bench.findings.has(Slip::AsksStake) &&
                             !bench.findings.has(Slip::FalsePrize);
    if (const Line* untrue = paysRightly && from.rounds == 0
                                 ? falsePrize(outcome.notes, bench.reference.stake, sincePlayed)
                                 : nullptr) {
        const std::vector<int> symbols(outcome.notes.symbols.begin(), outcome.notes.symbols.end());
        bench.findings.fail(exercise.ruleFor(Topic::Pays, symbols), Slip::FalsePrize,
                            [&] { return describe(untrue->text); });
    }
    if (const Line* untrue = exercise.money ? nullptr : falseAside(bench, path, all, budget))
        bench.findings.fail(exercise.rules.size(), Slip::FalseAside, [&] { return describe(untrue->text); });
    const auto usesName = [](const Line& line) { return namesPlayer(line.words); };
    judge(Topic::Name, Slip::NameUnused, std::ranges::any_of(all, usesName));
    // The numbers in "0 for rock, 1 for paper" are no scores.
    const auto isMenu = [&](const Line& line) {
        return !line.mentions.empty() &&
               bench.program.binding.tree->source.find(line.text) != std::string::npos;
    };
    for (std::size_t total = 0; total < exercise.totals.size() && bench.keeps(total); ++total) {
        const Notes& notes = outcome.notes;
        const auto tells = [&](const Line& line) {
            return !isMenu(line) && std::ranges::any_of(line.numbers, [&](const PrintedNumber& number) {
                return number.says(notes.kept[total], exercise.money) ||
                       number.says(notes.settled[total], exercise.money);
            });
        };
        // To be told that the money has gone is to be told the total.
        const bool gone = exercise.money && notes.kept[0] < bench.reference.stake;
        judge(Topic::ShowsTotal, Slip::TotalUnseen, gone || std::ranges::any_of(sincePlayed, tells));
    }
}

void tryRunningOut(const Bench& bench, const Standing& standing, std::int64_t& budget) {
    Player player = bench.player();
    // Each draw is the one after the last, so nothing matches. Some symbols pay even so.
    Leg losing;
    Amount cost = 0;
    for (std::uint32_t first = 0; first < 4 && cost <= 0; ++first) {
        Branch trial = standing.branch;
        losing.choices = {first, first + 1, first + 2};
        const Notes notes = player.follow(trial, losing, true, budget);
        cost = notes.before[0] - notes.kept[0];
    }
    Branch branch = standing.branch;
    if (cost <= 0 || !bench.program.giveCredit(branch.machine, 2 * cost)) return;
    branch.notes.before = branch.notes.kept = branch.notes.settled = {2 * cost, 0};
    for (const Amount left : {cost, Amount{0}}) {
        const Notes notes = player.follow(branch, losing, false, budget);
        if (notes.kept[0] != left || player.ending > (left > 0 ? Ending::Asks : Ending::Finished)) return;
    }
    if (player.ending == Ending::Finished ||
        (!bench.exercise.asks(Topic::EndsUnasked) &&
         !wasPlayed(bench.program, player.follow(branch, {}, true, budget))))
        bench.reach(Topic::Ends);
}

}  // namespace arcade::marking
