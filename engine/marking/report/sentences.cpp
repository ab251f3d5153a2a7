#include "marking/report/sentences.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "language/mend.h"
#include "marking/report/prose.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

constexpr std::string_view kUnnamed = "something else";

std::string points(Amount amount) {
    return plainNumber(static_cast<double>(amount) / 100);
}

std::string howOften(const Fraction& chance) {
    if (chance.sign() == 0) return "never";
    if (chance == Fraction(1)) return "every time";
    const std::string times = chance.numerator().text();
    return times + (times == "1" ? " time in " : " times in ") + chance.denominator().text();
}

std::string breakdown(const Mismatch& mismatch) {
    const int line = mismatch.problem->span.start.line;
    return std::string(mismatch.endless ? "your program gets stuck" : "your program stops with an error") +
           (line > 0 ? " on line " + std::to_string(line) : "") + ". " + sentences(*mismatch.problem);
}

std::string resultText(Side winner) {
    return winner == Side::Neither ? "it is a tie"
           : winner == Side::Human ? "the player wins"
                                   : "the computer wins";
}

std::string neverCalled(const Tree& tree) {
    const Routine* start = unstartedRoutine(tree);
    return start == nullptr ? "" : " It defines " + quoted(start->name) + " but never calls it.";
}

// By symbol: its chance at one position or, with none, at any.
std::map<int, Fraction> chancesAt(const Spread& spread, std::optional<int> position) {
    std::map<int, Fraction> chances;
    for (const auto& [row, chance] : spread) {
        for (int at = 0; at < row.size; ++at) {
            if (position.value_or(at) == at) chances[row.items[at]] += position ? chance : chance / row.size;
        }
    }
    return chances;
}

}  // namespace

std::string Sentences::money(Amount amount) const {
    return formatMoney(amount, exercise_.game.currency);
}

std::string Sentences::symbol(int index) const {
    const int count = exercise_.names.count();
    if (index >= 0 && index < count) return exercise_.game.symbols[index].name;
    const std::string_view face = index < 0 ? std::string_view() : program_.faces.textOf(index - count);
    const bool readable =
        !face.empty() && face.size() < 30 && !face.starts_with("draw ") && face.find('\n') == face.npos;
    return readable ? std::string(face) : std::string(kUnnamed);
}

std::string Sentences::symbols(const Row& row) const {
    Words names;
    for (const int index : row) names.push_back(symbol(index));
    if (row.size < 2 || std::ranges::count(names, kUnnamed) < row.size) return joined(names);
    int alike = 1;
    for (const int index : row) alike = std::max<int>(alike, row.count(index));
    return alike == 1 ? "No match" : std::to_string(alike) + " alike";
}

std::string Sentences::totals(const Totals& totals) const {
    if (exercise_.money) return money(std::max<Amount>(totals[0], 0));
    Words scores;
    if (program_.binding.totals[0].found()) scores.push_back("you on " + points(totals[0]));
    if (program_.binding.totals[1].found()) scores.push_back("the computer on " + points(totals[1]));
    return listed(scores);
}

std::string Sentences::round(int move, const Row& row) const {
    const bool known = row.size == exercise_.width && row.size > 0 && row.count(Row::kBlank) == 0;
    if (exercise_.moves == 0) return known ? symbols(row) : "A go";
    return "Your " + symbol(move) + (known ? " against the computer's " + symbols(row) : "");
}

std::string Sentences::scene(const Mismatch& mismatch) const {
    const Leg& leg = mismatch.path.legs.back();
    const bool withCredit = exercise_.money && program_.binding.totals[0].found();
    return round(leg.move, mismatch.symbols) +
           (leg.spelling.empty() ? "" : ", typed as " + quoted(leg.spelling)) +
           (withCredit ? " with " + totals(mismatch.before) : "") + ": ";
}

std::string Sentences::typing(const Mismatch& mismatch) const {
    const Errand& errand = *mismatch.path.errand;
    if (errand.question == Errand::kPayingIn)
        return "Typing " + quoted(*errand.mistyped) + " for the amount: ";
    const Question& question = program_.binding.questions[errand.question];
    const std::string then = errand.then ? " and then " + quoted(*errand.then) : "";
    if (errand.mistyped && question.asksName) return "Leaving the name blank" + then + ": ";
    const bool withCredit = exercise_.money && mismatch.before[0] > 0;
    const std::string typed = errand.mistyped.value_or(question.leave.value_or(""));
    return (typed.empty() ? "Pressing Enter alone" : "Typing " + quoted(typed)) +
           (errand.mistyped ? then : " to leave") + (withCredit ? " with " + totals(mismatch.before) : "") +
           ": ";
}

std::string Sentences::earlier(int number, int move, const Notes& notes) const {
    const bool kept = std::ranges::any_of(program_.binding.totals, &TotalSource::found);
    return (exercise_.moves > 0 ? "Round " : "Go ") + std::to_string(number) + ": " +
           round(move, notes.symbols) + (kept ? " leaves " + totals(notes.kept) : "") + ".";
}

std::string Sentences::otherSymbols() const {
    constexpr std::size_t kMostListed = 4;
    Words own;
    for (const std::string& face : program_.binding.strangers) {
        if (face.size() < 30 && !face.starts_with("draw ") && face.find('\n') == face.npos)
            own.push_back(face);
    }
    Words due;
    for (const Symbol& one : exercise_.game.symbols) due.push_back(one.name);
    // A number is no symbol in itself. What is wrong is how many there are.
    const std::size_t values = program_.binding.strangers.size() + program_.binding.spellings.size();
    if (values > due.size() && std::ranges::all_of(own, isNumeral)) {
        return std::string(exercise_.moves > 0 ? "The computer's move" : "A reel") + " is drawn from " +
               std::to_string(values) + " values in your game, but this one has " +
               std::to_string(due.size()) + ": " + listed(due) + ".";
    }
    if (exercise_.moves > 0 && own.size() == 1 && (isNumeral(own[0]) || values > due.size())) {
        return "The computer's move can be " + own[0] + ", which " +
               (isNumeral(own[0]) ? "your game takes for" : "is") + " none of " + listed(due) +
               ". Check what it is drawn from.";
    }
    own = abridged(std::move(own), kMostListed);
    return (own.empty() ? "Some of your symbols are" : listed(own) + (own.size() == 1 ? " is" : " are")) +
           " not in this game, so your program follows another brief. This one has " + listed(due) + ".";
}

std::string Sentences::noTotal() const {
    if (exercise_.money) return "Your game keeps no credit: no number goes up and down with the goes.";
    if (program_.binding.totals[0].found()) return "Your game keeps no score for the computer.";
    if (program_.binding.totals[1].found()) return "Your game keeps no score for the player.";
    return "Your game keeps no score. Count the points for each side, and show them after every round.";
}

std::string Sentences::wrongTotals(const Mismatch& mismatch) const {
    const Totals& before = mismatch.before;
    if (!exercise_.money) {
        const auto award = [&](const Totals& after) {
            Words parts;
            if (program_.binding.totals[0].found())
                parts.push_back(points(after[0] - before[0]) + " to the player");
            if (program_.binding.totals[1].found())
                parts.push_back(points(after[1] - before[1]) + " to the computer");
            return listed(parts);
        };
        return "you gave " + award(mismatch.found) + ", the rule gives " + award(mismatch.due) + ".";
    }
    const Amount found = std::max<Amount>(mismatch.found[0], 0);
    const Amount due = mismatch.due[0];
    const Amount staked = before[0] - stake_;
    const std::string left = "you left " + money(found) + ", the rule leaves " + money(due) + ".";
    if (!mismatch.charged && stake_ > 0 && due > 0 && found == due + stake_)
        return left + " Is the " + money(stake_) + " for the go taken?";
    // An untouched credit would read as a prize as large as the stake.
    if (mismatch.otherStake || (found == before[0] && !mismatch.charged) || found < staked || due < staked ||
        due == 0)
        return left;
    return "you paid " + money(found - staked) + ", the rule pays " + money(due - staked) + ".";
}

// It tells of one reel if that is where the fault lies, or else of one symbol, or else of a whole result.
std::string Sentences::wrongChances(const Mismatch& mismatch) const {
    if (mismatch.round > 1 && mismatch.path.legs.back().choices.empty()) {
        return std::string(exercise_.moves > 0 ? "The computer's move is" : "The reels are") +
               " not drawn again, so round " + std::to_string(mismatch.round) + " can only be " +
               symbols(mismatch.symbols) + ". Draw inside the loop.";
    }
    std::map<int, Fraction> due = chancesAt(mismatch.dueSpread, std::nullopt);
    std::optional<int> reel;
    bool anyRight = false;
    for (int at = exercise_.width; exercise_.moves == 0 && at-- > 0;) {
        chancesAt(mismatch.foundSpread, at) == due ? void(anyRight = true) : void(reel = at);
    }
    if (!anyRight) reel.reset();
    std::map<int, Fraction> found = chancesAt(mismatch.foundSpread, reel);
    if (found == due) {
        std::map<Row, std::array<Fraction, 2>> rows;
        for (const auto& [row, chance] : mismatch.foundSpread) rows[row.sorted()][0] += chance;
        for (const auto& [row, chance] : mismatch.dueSpread) rows[row][1] += chance;
        const std::array<Fraction, 2>& both = rows[mismatch.symbols.sorted()];
        return symbols(mismatch.symbols) + " comes up " + howOften(both[0]) + ". The rule says " +
               howOften(both[1]) + ". Does each reel have a draw of its own?";
    }
    int subject = std::ranges::max_element(found, {}, [&](const auto& one) {
                      return one.second - due[one.first];
                  })->first;
    const auto missing = std::ranges::find_if(
        due, [&](const auto& one) { return one.second.sign() > 0 && !found.contains(one.first); });
    if (missing != due.end() && found[subject] != Fraction(1)) subject = missing->first;
    const bool never = found[subject].sign() == 0;
    const std::string rule = ". The rule says " + howOften(due[subject]);
    const std::string how = never ? "" : " " + howOften(found[subject]);
    if (exercise_.moves > 0) {
        return "When you play " + symbol(mismatch.path.legs.back().move) + ", your computer " +
               (never ? "never " : "") + "plays " + symbol(subject) + how + rule + ".";
    }
    if (reel)
        return "Reel " + std::to_string(*reel + 1) + (never ? " never shows " : " shows ") + symbol(subject) +
               how + rule + ".";
    return symbol(subject) +
           (never ? " never comes up" + rule + " on a reel." : " comes up" + how + " on a reel" + rule + ".");
}

std::string Sentences::stopsEarly(const Mismatch& mismatch) const {
    if (!mismatch.text.empty())
        return "After round " + std::to_string(mismatch.round) + " your game keeps asking " +
               quoted(mismatch.text) + ", but the rule plays on.";
    if (!exercise_.money || !program_.binding.totals[0].found())
        return "Your game stops after round " + std::to_string(mismatch.round) + ", but the rule plays on.";
    const double meant = static_cast<double>(mismatch.found[0]) / program_.binding.totals[0].worth;
    const bool drifted = mismatch.exact != meant && std::abs(mismatch.exact - meant) < 1e-6;
    return "With " + totals(mismatch.found) + " left, your game stops, but the rule allows another go." +
           (drifted ? " Your credit has drifted to " + formatReal(mismatch.exact) +
                          ", as real numbers do. Whole numbers never drift."
                    : "");
}

std::string Sentences::of(const Mismatch& mismatch) const {
    const bool moves = exercise_.moves > 0;
    const std::string text = quoted(lastLineOf(mismatch.text));
    // A Scanner may read several answers after one prompt.
    const std::string where = mismatch.text.empty() ? "" : ", at " + text;
    const std::string otherBrief = ", so your program follows another brief. ";
    switch (mismatch.slip) {
        case Slip::AsksStake:
            return "Your game asks for a bet" + where + otherBrief + "In this one a go always costs " +
                   money(stake_) + ".";
        case Slip::AsksCredit:
            return "Your game asks how much to start with" + where + otherBrief +
                   "In this one that is fixed, and so is the cost of a go.";
        case Slip::AsksRival:
            return "Your game asks a second person for a move" + otherBrief +
                   "In this one the computer picks at random.";
        case Slip::OtherSymbols: return otherSymbols();
        case Slip::SymbolCount: {
            const int count = program_.binding.symbols.width;
            const std::string drawn = count == Row::kLongest
                                          ? "a grid of symbols"
                                          : std::to_string(count) + (count == 1 ? " reel" : " reels");
            return std::string("Your game draws ") + (count < exercise_.width ? "only " : "") + drawn +
                   ", but the rule has " + std::to_string(exercise_.width) + " reels.";
        }
        case Slip::NeverGetsPast: return "Your program keeps asking " + text + ", whatever is typed.";
        case Slip::NoRound:
            return (moves ? "Your program ends without playing a move that the player has typed."
                          : "Your program ends without drawing any reels at random.") +
                   neverCalled(*program_.binding.tree);
        case Slip::PlaysByItself:
            return "Your game keeps playing without asking the player again. Ask inside the loop.";
        case Slip::Crash:
            if (mismatch.path.legs.back().choices.empty() && mismatch.round == 1 &&
                mismatch.symbols.size == 0)
                return "Y" + breakdown(mismatch).substr(1);
            return scene(mismatch) + breakdown(mismatch);
        case Slip::NoSymbols:
            if (moves && program_.mayDraw())
                return "None of your game's draws gives the computer one of its " +
                       std::to_string(exercise_.moves) + " moves in each round.";
            if (moves) return "The computer does not pick a move at random.";
            return program_.mayDraw() ? "No reels were found among the things that your game draws at random."
                                      : "No reels are drawn at random.";
        case Slip::Winner:
        case Slip::Totals:
        case Slip::TiePoints: return scene(mismatch) + wrongTotals(mismatch);
        case Slip::Announcement:
            return scene(mismatch) + "your program says " + text + ", but by the rule " +
                   resultText(*mismatch.winner) + ".";
        case Slip::MoveRefused: {
            const int move = mismatch.path.legs.back().move;
            const auto asks = std::ranges::find_if(program_.binding.questions, &Question::plays);
            return "Typing " + quoted(asks->answerFor(move)) + " for " + symbol(move) + " plays no round.";
        }
        case Slip::Chances: return wrongChances(mismatch);
        case Slip::Silent:
            return scene(mismatch) + "the player is not told that " + resultText(*mismatch.winner) + ".";
        case Slip::NoTotal: return noTotal();
        case Slip::Stake: {
            const Amount taken = mismatch.before[0] - mismatch.found[0];
            return scene(mismatch) + "a go costs " + (taken == 0 ? "nothing" : money(taken)) +
                   " in your game, but the rule takes " + money(stake_) + ".";
        }
        case Slip::TotalsChance:
            return scene(mismatch) + "these leave " + totals(mismatch.found) + " with a chance of " +
                   mismatch.foundSpread[0].second.text() + ", the rule says " +
                   mismatch.dueSpread[0].second.text() + ".";
        case Slip::Start:
            return "Your game starts with " + totals(mismatch.found) + ", but the rule starts with " +
                   totals(mismatch.due) + ".";
        case Slip::StartsAgain:
            return std::string("In round ") + std::to_string(mismatch.round) +
                   (exercise_.money ? " the credit goes back to where it started"
                                    : " the scores go back to where they started") +
                   ", but the rule plays on from where the game had got to.";
        case Slip::StopsEarly: return stopsEarly(mismatch);
        case Slip::GoesOn:
            return "With " + totals(mismatch.found) +
                   (exercise_.money ? " left, your game allows another go" : ", your game plays on") +
                   ", but the rule ends it.";
        case Slip::FalseClaim:
            return (mismatch.path.errand ? typing(mismatch) : scene(mismatch)) + "the player is told " +
                   text + ", but your game has " + totals(mismatch.found) + ".";
        case Slip::FalsePrize:
            return scene(mismatch) + "the player is told " + text + ", but your game pays " +
                   money(std::max<Amount>(mismatch.found[0] - mismatch.before[0] + stake_, 0)) + ".";
        case Slip::NoWayOut: return "No answer lets the player leave after a go.";
        case Slip::KeysSwapped:
            return typing(mismatch) + "that does leave, but " + text + " offers it for playing on.";
        case Slip::LeavingChanges:
            return typing(mismatch) + "that leaves " + totals(mismatch.found) +
                   ", but leaving should change nothing.";
        case Slip::FalseGoodbye:
            return typing(mismatch) + "the player is told " + text + ", which is not so.";
        case Slip::CrashOnLeaving:
            return (mismatch.path.errand ? typing(mismatch) : "As the game ends, ") + breakdown(mismatch);
        case Slip::CrashOnMistyping: return typing(mismatch) + breakdown(mismatch);
        case Slip::MistypingPlays:
            return typing(mismatch) + "your game takes it and plays on, but it should ask again.";
        case Slip::MistypingEnds: return typing(mismatch) + "your game ends, but it should ask again.";
        case Slip::MistypingTraps:
            return typing(mismatch) +
                   "your game then keeps asking, even after a right answer. Is the new answer kept in the "
                   "variable that the loop tests?";
        case Slip::MistypingLingers:
            return typing(mismatch) +
                   "your game asks again, but does not act on the new answer. If a subroutine calls itself "
                   "to "
                   "ask again, does it return what that call gives?";
        case Slip::MistypingCosts:
            return typing(mismatch) + "that leaves " + totals(mismatch.found) +
                   ", but a wrong answer should cost nothing.";
        case Slip::AsksWhenOver:
            return "With " + totals(mismatch.found) +
                   " left, your game asks whether to play on, but the rule ends it without asking.";
        case Slip::SymbolsUnseen:
            return scene(mismatch) + (moves ? "the computer's move is not shown."
                                            : "these symbols are not shown, by name or as pictures.");
        case Slip::TotalUnseen:
            return scene(mismatch) + "the player is not told that this leaves " + totals(mismatch.found) +
                   " before the next question.";
        case Slip::FalseAside: return scene(mismatch) + "the player is told " + text + ", which is not so.";
        case Slip::NoName: return "The player is never asked their name.";
        case Slip::NameUnused: return scene(mismatch) + "nothing that this go prints uses the player's name.";
    }
    return {};
}

}  // namespace arcade::marking
