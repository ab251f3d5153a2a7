#include "marking/sentences.h"

#include <algorithm>

#include "marking/answers.h"

namespace arcade::marking {
namespace {

std::string pointsText(std::int64_t thousandths) {
    return plainNumber(static_cast<double>(thousandths) / 1000);
}

std::string howOften(const Fraction& chance) {
    if (chance == Fraction(1)) return "every time";
    const std::string times = chance.numerator().text();
    return times + (times == "1" ? " time in " : " times in ") + chance.denominator().text();
}

}  // namespace

Sentences::Sentences(const Game& game, std::int64_t stake)
    : game_(game), stake_(stake), hands_(choosesMoves(game)) {}

std::string Sentences::symbol(int index) const {
    return index == kNoSymbol ? "(no symbol)" : game_.symbols[index].name;
}

std::string Sentences::symbols(std::span<const int> indexes) const {
    std::vector<std::string> names;
    for (const int index : indexes) names.push_back(symbol(index));
    return joined(names, ", ");
}

std::string Sentences::totals(const Totals& totals) const {
    if (!game_.binding[Role::Credit].empty()) return money(totals.credit);
    return "you on " + pointsText(totals.human) + " and the computer on " + pointsText(totals.computer);
}

std::string Sentences::scene(const Scene& scene) const {
    if (hands_) {
        const int computer = scene.shown.computerMove;
        return "Your " + symbol(scene.move) +
               (computer == kNoSymbol ? "" : " against the computer's " + symbol(computer));
    }
    const std::span<const int> reels(scene.shown.reels, game_.reelCount);
    const bool shown = std::ranges::any_of(reels, [](int reel) { return reel != kNoSymbol; });
    return (shown ? symbols(reels) : "A go") + " with " + totals(scene.before);
}

std::string Sentences::earlier(int round, const Scene& played) const {
    const std::string shown =
        hands_ ? scene(played) : symbols({played.shown.reels, std::size_t(game_.reelCount)});
    return (hands_ ? "Round " : "Go ") + std::to_string(round) + ": " + shown + " leaves " +
           totals(played.after) + ".";
}

std::string Sentences::wrongStart(const Totals& found, const Totals& due) const {
    return "Your game starts with " + totals(found) + ", but the rule starts with " + totals(due) + ".";
}

std::string Sentences::wrongTotals(const Scene& played, const Totals& due) const {
    const Totals& before = played.before;
    const std::string start = scene(played) + ": ";
    if (game_.binding[Role::Credit].empty()) {
        const auto award = [&](const Totals& after) {
            return pointsText(after.human - before.human) + " to the player and " +
                   pointsText(after.computer - before.computer) + " to the computer";
        };
        return start + "you gave " + award(played.after) + ", the rule gives " + award(due) + ".";
    }
    const std::int64_t staked = before.credit - stake_;
    const std::string left = money(played.after.credit);
    if (!played.charged && stake_ > 0 && due.credit > 0 && played.after.credit == due.credit + stake_) {
        return start + "you left " + left + ", the rule leaves " + money(due.credit) + ". Is the " +
               money(stake_) + " for the go taken?";
    }
    // An untouched credit would read as a prize the size of the stake.
    const bool untouched = !played.charged && played.after.credit == before.credit;
    if (untouched || played.after.credit < staked || due.credit < staked || due.credit == 0) {
        return start + "you left " + left + ", the rule leaves " + money(due.credit) + ".";
    }
    return start + "you paid " + money(played.after.credit - staked) + ", the rule pays " +
           money(due.credit - staked) + ".";
}

std::string Sentences::wrongChance(int move, std::string_view subject, const Fraction& found,
                                   const Fraction& due, bool perReel) const {
    const std::string rule = due.sign() == 0 ? "never" : howOften(due);
    const std::string what(subject);
    if (hands_) {
        return "When you play " + symbol(move) + ", your computer " +
               (found.sign() == 0 ? "never plays " + what : "plays " + what + " " + howOften(found)) +
               ". The rule says " + rule + ".";
    }
    const std::string where = perReel ? " on a reel" : "";
    if (found.sign() == 0) return what + " never comes up. The rule says " + rule + where + ".";
    return what + " comes up " + howOften(found) + where + ". The rule says " + rule + ".";
}

std::string Sentences::stopsEarly(const Totals& held, int rounds, bool drifts) const {
    if (hands_) {
        return rounds == 0
                   ? "Your program ends without asking for a move."
                   : "Your game stops after round " + std::to_string(rounds) + ", but the rule plays on.";
    }
    return "With " + totals(held) + " left, your game stops, but the rule allows another go." +
           (drifts ? " Check the comparison, and that a real number has not drifted just below " +
                         totals(held) + ": whole numbers never do."
                   : "");
}

std::string Sentences::goesOn(const Totals& held) const {
    return "With " + totals(held) + (hands_ ? ", your game plays on" : " left, your game allows another go") +
           ", but the rule ends it.";
}

std::string Sentences::broken(const Diagnostic& problem, bool endless) {
    const int line = problem.span.start.line;
    return std::string(endless ? "your program gets stuck" : "your program stops with an error") +
           (line > 0 ? " on line " + std::to_string(line) : "") + ". " + sentences(problem);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace arcade::marking
