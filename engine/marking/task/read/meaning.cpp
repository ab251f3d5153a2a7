#include "marking/task/read/meaning.h"

#include <algorithm>

#include "marking/facts/phrases.h"
#include "marking/task/read/glossary.h"
#include "text/slips.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using marking::hasWord;
using marking::isListed;
using marking::Words;

constexpr std::string_view kNegations =
    "not no non isnt arent wasnt cant cannot dont doesnt didnt never neither";

// `phrases` has a comma between its phrases.
bool hasPhrase(const std::string& spaced, std::string_view phrases) {
    return std::ranges::any_of(piecesOf(phrases, ','), [&](std::string_view phrase) {
        return spaced.find(" " + std::string(phrase) + " ") != spaced.npos;
    });
}

// "Your guess is higher" and "Go higher" mean opposite things, and "That's higher" may mean either.
Meaning comparisonIn(Words words) {
    constexpr std::string_view kMore = "higher bigger larger greater above up increase high big large";
    constexpr std::string_view kLess = "lower smaller less lesser below down decrease reduce low small";
    // The 7 in "Your number is less than 7" is the guess, so that number is the secret.
    const auto than = std::ranges::find(words, "than");
    const bool quotesGuess = words.end() - than > 1 && marking::isNumeral(than[1]);
    std::erase_if(words, [](const std::string& word) {
        return marking::isNumeral(word) || marking::isPicture(word) ||
               isListed(word, "just slightly still even");
    });
    const bool more = hasWord(words, kMore);
    if (more == hasWord(words, kLess) || hasWord(words, kNegations) ||
        hasWord(words, "score give gave used times") ||
        (hasWord(words, "time") && !hasWord(words, "this next")))
        return Meaning::None;
    const auto word =
        std::ranges::find_if(words, [&](const auto& each) { return isListed(each, more ? kMore : kLess); });
    const std::string before = " " + joined(Words(words.begin(), word), " ") + " ";
    const std::string after = " " + joined(Words(word, words.end()), " ") + " ";
    // "Your guess should be higher" is advice, and "the number to guess" is the secret.
    const bool urges = hasPhrase(before, "should be,must be,to be,make your,to guess is,need to,have to");
    const bool speaksOfGuess =
        (!quotesGuess && hasPhrase(before, "your number")) ||
        hasPhrase(before,
                  "your guess,guess is,guess was,you guessed,you are,youre,you were,you went,"
                  "your choice,your answer,your input,you entered,guessed number,entered number,"
                  "rolled number,typed number") ||
        hasPhrase(
            after,
            "than my,than mine,than the secret,than the target,than the number,than secret,than target,"
            "than actual,than the actual,than the correct,than the answer,than the hidden,than the random");
    const bool ofGuess = speaksOfGuess && !urges;
    const bool advises =
        urges || hasPhrase(before, "go,try,guess,think,aim,pick,choose,take,enter,type,input,need");
    const bool ofSecret =
        word == words.begin() ||
        hasPhrase(
            before,
            "its,it is,number is,number was,answer is,secret is,mine is,target is,thinking of is,thought of "
            "is,mind is,i chose is,i picked is,secret number,my number") ||
        hasPhrase(after, "than your,than you,than what,than that,than this");
    if (isListed(*word, "high big large low small") && !after.starts_with(" " + *word + " than ")) {
        // "Enter a small number" and "Go low" are advice.
        if (advises && !ofGuess &&
            (hasPhrase(before, "a") || isListed(*(word - 1), "go aim think try bit little")))
            return more ? Meaning::TooLow : Meaning::TooHigh;
        if (!ofGuess && hasPhrase(before, "computer,computers,my number,secret number,actual number"))
            return more ? Meaning::TooLow : Meaning::TooHigh;
        if (!ofGuess && word != words.begin()) return Meaning::None;
        return more ? Meaning::TooHigh : Meaning::TooLow;
    }
    if (!ofGuess && !advises && !ofSecret) return Meaning::None;
    return ofGuess == more ? Meaning::TooHigh : Meaning::TooLow;
}

Meaning hintOf(std::string_view line, const Words& words, const std::string& spaced) {
    // "Aim a little high" is advice.
    const bool advises =
        hasPhrase(spaced, "think a,go a,try a,aim a,think little,go little,try little,aim little,go bit");
    const bool tooHigh = hasPhrase(spaced,
                                   "too high,to high,too big,too large,too much,too many,too "
                                   "great,overshot,just over,bit over,way over,went over,youre over") ||
                         (!advises && hasPhrase(spaced, "bit high,little high"));
    const bool tooLow = hasPhrase(spaced,
                                  "too low,to low,too small,too little,too few,too less,undershot,just "
                                  "under,bit under,way under,went under,youre under") ||
                        (!advises && hasPhrase(spaced, "bit low,little low"));
    if (hasPhrase(spaced, "high or,low or,higher or,lower or")) return Meaning::None;
    if (hasPhrase(spaced,
                  "not low enough,not small enough,not that high,not this high,not that big,not this big,not "
                  "so high,not so big"))
        return Meaning::TooHigh;
    if (hasPhrase(spaced,
                  "not high enough,not big enough,not that low,not this low,not that small,not this "
                  "small,not so low,not so small"))
        return Meaning::TooLow;
    if (tooHigh != tooLow)
        return hasWord(words, "attempt* tries guess*") && hasPhrase(spaced, "too many") ? Meaning::Wrong
               : tooHigh                                                                ? Meaning::TooHigh
                                                                                        : Meaning::TooLow;

    for (std::size_t end = 0; !line.empty(); line.remove_prefix(end + 1)) {
        end = std::min(line.find_first_of(".,!;"), line.size() - 1);
        Words clause = inEnglish(marking::wordsOf(line.substr(0, end + 1)));
        if (const Meaning hint = comparisonIn(clause); hint != Meaning::None) return hint;
        // Advice may follow with no comma, as in "Not it try higher".
        const auto advice = std::find_if(clause.rbegin(), clause.rend(), [](const std::string& word) {
            return isListed(word, "try please");
        });
        if (advice == clause.rend()) continue;
        if (const Meaning hint = comparisonIn({advice.base() - 1, clause.end()}); hint != Meaning::None)
            return hint;
    }
    return Meaning::None;
}

Meaning winnerOf(std::string_view line) {
    static const marking::SymbolNames kNoNames(consoleGame());
    std::string text = utf8::lower(line);
    const bool onlySecond = text.find("player2") != text.npos && text.find("player1") == text.npos;
    // Losing points is not losing the game.
    const Words words = marking::wordsOf(text);
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        if (isListed(words[at], "lose loses lost") && marking::isNumeral(words[at + 1]) &&
            isListed(words[at + 2], "points"))
            return Meaning::None;
    }
    if (hasPhrase(" " + joined(words, " ") + " ", "you win nothing,you won nothing"))
        return Meaning::SecondWins;
    // In "Well done, Yusuf, you win", the second player is spoken to.
    if (const std::size_t you = text.find("you"); you != text.npos && text.find("player2") < you &&
                                                  text.find("player1") == text.npos &&
                                                  !isListed(text.substr(you, 4), "your"))
        text.replace(you, 3, "player 2 ");
    if (const std::size_t first = text.find("player1"); first != text.npos) text.replace(first, 7, "player");
    const std::optional<marking::Side> side = marking::winnerClaimed(text, kNoNames);
    if (!side) return Meaning::None;
    // With no subject, a line is taken to be about the first player, but "Loser: Yusuf" names only the
    // second.
    const bool won = marking::speaksOfWinning(words);
    const bool lost = marking::speaksOfLosing(words);
    if (*side != marking::Side::Neither && won != lost && onlySecond)
        return won ? Meaning::SecondWins : Meaning::FirstWins;
    return *side == marking::Side::Human      ? Meaning::FirstWins
           : *side == marking::Side::Computer ? Meaning::SecondWins
                                              : Meaning::Tie;
}

bool areKin(Meaning one, Meaning other) {
    using enum Meaning;
    const auto are = [&](Meaning a, Meaning b) {
        return (one == a && other == b) || (one == b && other == a);
    };
    return are(FirstWins, Right) || are(SecondWins, Wrong);
}

bool isNegated(const Words& words) {
    const auto sighs = [](const std::string& one, const std::string& next) {
        return one == "oh" && next == "no";
    };
    const auto negates = [](const std::string& word) { return isListed(word, kNegations); };
    return std::ranges::count_if(words, negates) >
           (std::ranges::adjacent_find(words, sighs) == words.end() ? 0 : 1);
}

bool isNegative(const Words& words) {
    // Whoever is too short to ride cannot.
    return isNegated(words) || (hasWord(words, "too") && hasWord(words, "to")) ||
           hasWord(
               words,
               "without nor none nothing false wont wouldnt couldnt shouldnt mustnt hasnt havent werent aint "
               "unavailable unable ineligible excluded denied refused declined invalid impossible");
}

// With "not safe" for "unsafe", if the other has "safe".
Words spelledOut(const Words& words, const Words& other) {
    constexpr std::size_t kShortestRoot = 4;
    Words plain;
    for (std::string word : words) {
        for (const std::string_view prefix : {"un", "in", "im", "il", "ir", "dis", "non"}) {
            if (word.size() < prefix.size() + kShortestRoot || !word.starts_with(prefix) ||
                isListed(word, "discount display income inside") || hasStem(other, word) ||
                !hasStem(other, word.substr(prefix.size())))
                continue;
            plain.emplace_back("not");
            word.erase(0, prefix.size());
        }
        plain.push_back(std::move(word));
    }
    return plain;
}

// What is spoken of, whether it is affirmed or denied.
Words subjectOf(const Words& words) {
    Words subject = contentOf(words);
    std::erase_if(subject,
                  [](const std::string& word) { return isListed(word, "can may did sorry without wont"); });
    return subject;
}

bool isWithin(const Words& part, const Words& whole) {
    return !part.empty() &&
           std::ranges::all_of(part, [&](const std::string& word) { return hasStem(whole, word); });
}

std::vector<Words> clausesOf(std::string_view line) {
    std::vector<Words> clauses;
    for (std::size_t end = 0; !line.empty(); line.remove_prefix(end + 1)) {
        end = std::min({line.find_first_of(".,!;("), line.find(" - "), line.size() - 1});
        clauses.emplace_back();
        for (std::string& word : marking::wordsOf(line.substr(0, end + 1))) {
            if (isListed(word, "but and so because as with at")) clauses.emplace_back();
            clauses.back().push_back(std::move(word));
        }
    }
    return clauses;
}

constexpr int kSharesWord = 1;
constexpr int kHasAllWords = 50;

struct Closeness {
    int rank = 0;
    bool certain = false;
};

Closeness closenessOf(const Wording& line, const Wording& saying, std::span<const Wording* const> sayings) {
    if (!line.words.empty() && utf8::lower(joined(line.words, "")) == utf8::lower(joined(saying.words, "")))
        return {1000, true};
    const std::string spaced = " " + utf8::lower(joined(line.words, " ")) + " ";
    for (const Words& other : saying.others) {
        if (hasPhrase(spaced, joined(other, " "))) return {500 + static_cast<int>(other.size()), true};
    }
    // Between two players, "You win" or "Well done" does not say who has won.
    const auto namesSecond = [](const Wording* each) { return hasWord(each->words, "player2"); };
    const bool vague = std::ranges::any_of(sayings, namesSecond) && playerIn(line.words) == 0 &&
                       line.meaning != Meaning::Tie && !line.againstComputer;
    const Meaning meaning = vague ? Meaning::None : line.meaning;
    if (contradict(meaning, saying.meaning)) return {};
    const bool meansItsOwn = saying.meaning != Meaning::None &&
                             std::ranges::count(sayings, saying.meaning, &Wording::meaning) == 1;
    if (meansItsOwn && meaning == saying.meaning) return {200, true};
    if (meansItsOwn && areKin(meaning, saying.meaning)) return {100, true};
    if (differInNegation(line.words, saying.words)) return {};
    // "Lower" is as often the opposite of "Too low" as the same.
    if (isHint(saying.meaning) && hasWord(line.words, "higher lower") &&
        !hasWord(saying.words, "higher lower"))
        return {};

    const Words content = contentOf(spelledOut(saying.words, line.words));
    const Words spoken = spelledOut(line.words, saying.words);
    int shared = 0;
    int keys = 0;
    int keysShared = 0;
    for (const std::string& word : content) {
        const bool isKey = std::ranges::none_of(
            sayings, [&](const Wording* other) { return other != &saying && hasStem(other->words, word); });
        const auto spellsIt = [&](const std::string& one, const std::string& next) {
            return one + next == word;
        };
        const bool found =
            hasStem(spoken, word) || std::ranges::adjacent_find(spoken, spellsIt) != spoken.end();
        shared += found ? 1 : 0;
        keys += isKey ? 1 : 0;
        keysShared += isKey && found ? 1 : 0;
    }
    // "The bank wins" has all the words of "You win", but names some other winner.
    const bool ofStranger = saying.meaning == Meaning::FirstWins && hasWord(line.words, "wins");
    if (shared > 0 && shared == std::ssize(content))
        return {kHasAllWords + (keys > 0 ? shared : 0), !ofStranger};
    if (keys > 0 && keysShared == keys) return {kHasAllWords, !meansItsOwn};
    return {keysShared > 0 ? 2 + keysShared : shared > 0 ? kSharesWord : 0};
}

}  // namespace

Meaning meaningOf(std::string_view line) {
    const Words words = inEnglish(marking::wordsOf(line));
    const std::string spaced = " " + joined(words, " ") + " ";
    if (hasWord(words, "if whether until")) return Meaning::None;
    for (const std::string_view ending : {" must be higher ", " must be lower "}) {
        if (spaced.ends_with(ending)) return comparisonIn(words);
    }
    if (hasPhrase(
            spaced,
            "invalid,error,not in range,not valid,not a valid,isnt valid,isnt a valid,out of range,out of "
            "bounds,must be,not a number,not allowed,not an option,not possible,impossible,outside,"
            "already guessed,already tried,already entered,already used") ||
        (hasWord(words, "between") && hasWord(words, "please only must not should")))
        return Meaning::Invalid;
    if (const Meaning hint = hintOf(line, words, spaced); hint != Meaning::None) return hint;
    if (const Meaning winner = winnerOf(line); winner != Meaning::None) return winner;
    if (hasPhrase(spaced, "insufficient,cant afford,cannot afford") ||
        (isNegated(words) && hasWord(words, "enough") && marking::speaksOfCredit(words)))
        return Meaning::Lacking;

    if (hasPhrase(spaced,
                  "wrong,incorrect,denied,nope,fail,failed,unlucky,bad luck,hard luck,better luck,not "
                  "right,not correct,not quite,not it,ran out,run out,no more,out of tries,out of "
                  "guesses,out of attempts,out of lives,sorry"))
        return Meaning::Wrong;
    if (isNegated(words) ||
        hasPhrase(spaced, "correct answer was,correct answer is,correct number was,correct number is"))
        return Meaning::None;
    const bool praises = hasWord(words,
                                 "correct correctly right congrat* bingo yay hooray hurray granted success* "
                                 "accepted valid pass passed") ||
                         hasPhrase(spaced,
                                   "well done,got it,guessed it,found it,did it,guessed the,guessed my,good "
                                   "job,great job,spot on,thats it");
    if (!praises) return Meaning::None;
    return hasPhrase(spaced, "player 2") ? Meaning::SecondWins : Meaning::Right;
}

bool contradict(Meaning one, Meaning other) {
    using enum Meaning;
    if (one == None || other == None || one == other || areKin(one, other)) return false;
    if (std::min(one, other) == Invalid && std::max(one, other) == Lacking) return false;
    // A guess that is too high is wrong as well.
    const Meaning beside = one == Wrong ? other : other == Wrong ? one : Right;
    return beside == Right || beside == FirstWins;
}

bool differInNegation(const Words& one, const Words& other) {
    return isNegative(spelledOut(one, other)) != isNegative(spelledOut(other, one));
}

bool saysJust(const Words& line, const Words& saying) {
    const Words own = subjectOf(spelledOut(line, saying));
    const Words due = subjectOf(spelledOut(saying, line));
    return !differInNegation(line, saying) && isWithin(own, due) && isWithin(due, own);
}

bool denies(std::string_view line, std::string_view saying) {
    bool denied = false;
    for (const Words& clause : clausesOf(line)) {
        for (const Words& claim : clausesOf(saying)) {
            const Words spoken = spelledOut(clause, claim);
            const Words own = subjectOf(spoken);
            const Words due = subjectOf(spelledOut(claim, clause));
            if (!differInNegation(clause, claim)) {
                if (isWithin(due, own)) return false;
                continue;
            }
            // "You must be taller to ride" does not deny "You cannot ride".
            denied |= isWithin(own, due) || (isNegative(spoken) && isWithin(due, own));
        }
    }
    return denied;
}

Words headlineOf(std::string_view line) {
    const std::vector<Words> clauses = clausesOf(line);
    return clauses.size() > 1 && subjectOf(clauses[1]).size() > 1 ? clauses[0] : Words();
}

int playerIn(const Words& words) {
    const auto named = std::find_if(words.rbegin(), words.rend(), [](const std::string& word) {
        return word == "player1" || word == "player2";
    });
    return named == words.rend() ? 0 : named->back() - '0';
}

Words contentOf(const Words& words) {
    constexpr std::string_view kFiller =
        "a an the is are was were be been it its that thats this you your youre yours i my me have has had "
        "got "
        "get gets to of in on at for and or so please enter type input what whats too do does will would";
    Words content;
    for (const std::string& word : words) {
        if (!isListed(word, kFiller) && !isListed(word, kNegations)) content.push_back(word);
    }
    return content;
}

bool sameStem(std::string_view one, std::string_view other) {
    if (one.size() > other.size()) std::swap(one, other);
    if (one == other) return true;
    if (one.size() >= 3 && other.starts_with(one) &&
        isAmong(other.substr(one.size()), "s es ed d ing er ly ager ren ic"))
        return true;
    return one.size() >= 7 && one[0] == other[0] && one.back() == other.back() &&
           slipsBetween(one, other) <= 1;
}

bool hasStem(const Words& words, std::string_view word) {
    return std::ranges::any_of(words, [&](const std::string& each) { return sameStem(each, word); });
}

std::optional<Likeness> likenessOf(const Wording& line, std::span<const Wording* const> sayings) {
    std::optional<Likeness> best;
    int highest = 0;
    int claims = 0;
    for (std::size_t saying = 0; saying < sayings.size(); ++saying) {
        const auto [rank, certain] = closenessOf(line, *sayings[saying], sayings);
        claims += rank > kSharesWord ? 1 : 0;
        if (rank == highest) best.reset();
        if (rank <= highest) continue;
        highest = rank;
        best = {saying, certain};
    }
    // "Already booked" has the word of "Booked", but also one that only "Already taken" has.
    if (best && claims > 1 && highest <= kHasAllWords + 1) best->certain = false;
    return best;
}

}  // namespace arcade::tasks
