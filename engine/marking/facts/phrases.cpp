#include "marking/facts/phrases.h"

#include <algorithm>

#include "games/roles.h"
#include "text/slips.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

// English, then Spanish, Portuguese, French, Italian, German, Dutch, Polish, Turkish, Indonesian and Russian.
constexpr std::string_view kHuman =
    "you your yours youve youre u human* player* user* zara* tu tú usted jugador* usuario você voce jogador* "
    "vous "
    "toi joueur giocatore utente du dein* spieler jij je speler gracz sen oyuncu kamu anda pemain вы ты "
    "игрок*";
constexpr std::string_view kComputer =
    "comp com comput* cpu ai ia bot pc opp opponent* machine robo robot console python system enemy program "
    "dealer banker house casino "
    "ordenador maquina "
    "máquina ordi* "
    "rechner komputer* bilgisayar компьютер*";
// These are the computer when it prints them, but either side in a variable's name.
constexpr std::string_view kSpeaker = "i me my ive il eu yo ich io ik";
constexpr std::string_view kWinning =
    "win wins won winner champion victory victorious beat beats defeats gana ganas ganaste ganado ganó "
    "ganador ganh* "
    "venc* "
    "vitória gagn* vint* vinc* gewinn* gewonnen wint wygr* kazan* menang выигр* побед*";
constexpr std::string_view kLosing =
    "lose loses lost loss losses loser loose looses looser defeat defeated beaten pierde* perd* perso "
    "verlor* "
    "verlie* przegr* kaybet* kalah проигр*";
constexpr std::string_view kTying =
    "tie ties tied tye draw draws drawn drew stalemate equality empat* égalité egalité egalite nul pareggio "
    "unentschieden "
    "gelijk* remis berabere seri ничья";
constexpr std::string_view kHedges =
    "if not no never dont didnt cant cannot wont can will shall may must next last far first or overall "
    "series "
    "best "
    "until when let lets to streak rate would could nearly almost hope* wish try maybe might should";

constexpr std::string_view kBeforeResult =
    "a an another big great good nice easy epic congrat* yay wow sorry oops game round match result outcome "
    "have has hai ha avez as hast haben hebt";

constexpr std::string_view kCredit = "credit credits balance money purse cash wallet funds bank saldo";

std::optional<Side> sideNamed(const Words& words, std::size_t at, bool isName) {
    const std::string& word = words[at];
    const bool second = (at + 1 < words.size() && isListed(words[at + 1], "2 two b")) ||
                        (at > 0 && words[at - 1] == "second");
    if (isListed(word, kHuman)) return second && word.starts_with("player") ? Side::Computer : Side::Human;
    if (isListed(word, kComputer) || (!isName && isListed(word, kSpeaker))) return Side::Computer;
    return std::nullopt;
}

// "Ann takes the round", "I got that one" and "Point to you", but not half a point.
bool winsByPhrase(const Words& words, std::size_t at) {
    const auto is = [&](std::size_t index, std::string_view list) {
        return index < words.size() && isListed(words[index], list);
    };
    if (is(at, "point") && is(at + 1, "to")) return !hasWord(words, "half 5 each both");
    return (is(at, "got") && is(at + 1, "this that") && is(at + 2, "one")) ||
           (is(at, "take takes get gets") && is(at + 1, "the") &&
            is(at + 2, "point round game match crown prize trophy title"));
}

std::optional<Side> winnerOfClause(Words words, const SymbolNames& names) {
    constexpr std::size_t kFurthestSubject = 5;
    // "You winnn!"
    for (std::string& word : words) {
        while (word.size() > 3 && word.back() == word[word.size() - 2] && !isListed(word, kLosing) &&
               !isListed(word, kHedges))
            word.pop_back();
    }
    const auto isSymbol = [&](std::size_t at) {
        return at < words.size() && names.namedByWord(words[at]) != kNoSymbol;
    };
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool hasObject =
            at + 1 < words.size() && (words[at + 1] == "the" || sideNamed(words, at + 1, false));
        const bool wins = isListed(words[at], kWinning) || winsByPhrase(words, at) ||
                          (hasObject && isListed(words[at], "defeat defeated beaten"));
        const std::span<const std::string> before(words.data(), at);
        if (wins && (hasWord(before, "nobody neither both") || (hasWord(before, "no") && at <= 2)))
            return Side::Neither;
        // "The winner is: a tie", but not "You win the tie".
        const std::span<const std::string> after = std::span(words).subspan(at + 1);
        if (words[at] == "winner" && (hasWord(after, kTying) || hasWord(after, "nobody none neither")))
            return Side::Neither;
        if (words[at] == "same" && (words.size() == 1 || hasWord(before, "both")) &&
            !hasWord(before, kHedges) && !hasWord(after, "score* point* number"))
            return Side::Neither;
        if (hasWord(before, kHedges) || hasWord(words, "if far overall currently")) break;
        if (isListed(words[at], kTying) && hasWord(before, "scores")) break;
        if (isListed(words[at], kTying) && !isSymbol(at + 1)) return Side::Neither;
        if (!wins && !isListed(words[at], kLosing)) continue;

        std::optional<Side> subject;
        if (isListed(words[at], "ganaste ganas perdiste pierdes gagnez perdez ganhaste perdeste"))
            subject = Side::Human;
        for (std::size_t from = at; from-- > 0 && !subject && at - from <= kFurthestSubject;)
            subject = sideNamed(words, from, false);
        // "Rock beats scissors" names no side, unless it is "your rock".
        const bool ofSymbol = at > 0 && isSymbol(at - 1);
        if (ofSymbol && !(at > 1 && sideNamed(words, at - 2, false))) continue;
        const bool subjectFollows = !isListed(words[at], "beat beats defeats defeated beaten");
        for (std::size_t to = at + 1; to < words.size() && !subject && subjectFollows && wins; ++to)
            subject = sideNamed(words, to, false);
        // With no subject it is said to the player, but "Robo wins" and "Ali won" are not.
        const bool unnamed =
            at == 0 || isListed(words[at - 1], kBeforeResult) || slipsBetween(words[at - 1], "you") <= 1;
        if (!subject && subjectFollows && unnamed &&
            !isListed(
                words[at],
                "wins loses looses gana ganó gagne ganha vince gewinnt wint pierde perd perde verliert") &&
            words.size() <= 3)
            subject = Side::Human;
        if (subject) return wins ? *subject : otherSide(*subject);
    }
    return std::nullopt;
}

bool claimsChange(const PrintedNumber& number, std::string_view verbs) {
    const Words& before = number.before;
    const auto isUnit = [](const std::string& word) {
        return isListed(word, "p pence pound* euro* cents credit* zara more extra bonus");
    };
    return before.size() >= 2 && isListed(before.back(), verbs) &&
           isListed(before[before.size() - 2], "you youve have zara") && !hasWord(before, kHedges) &&
           number.unit != PrintedNumber::Unit::Percent &&
           std::all_of(number.after.begin(), std::ranges::find(number.after, "and"), isUnit);
}

}  // namespace

std::optional<Side> winnerClaimed(std::string_view line, const SymbolNames& names) {
    while (!line.empty()) {
        const std::size_t end = std::min(line.find_first_of(".,!?;|"), line.size() - 1);
        const std::optional<Side> winner =
            line[end] == '?' ? std::nullopt : winnerOfClause(wordsOf(line.substr(0, end + 1)), names);
        if (winner) return winner;
        line.remove_prefix(end + 1);
    }
    return std::nullopt;
}

std::optional<Side> ownerOf(const Words& words, bool isName) {
    if (hasWord(words, kTying)) return Side::Neither;
    std::optional<Side> side;
    for (std::size_t at = 0; at < words.size(); ++at) {
        // "Il y a 2" is about nobody.
        if (const std::optional<Side> named = sideNamed(words, at, isName || words[at] == "il")) side = named;
    }
    if (isName && !side && !words.empty()) {
        if (isListed(words[0], "h hs hscore p ps pscore us uscore") && !hasWord(words, "2"))
            side = Side::Human;
        // Counters may be called c1, c2 and c3.
        if (isListed(words[0], "c cs cp cscore") && !isNumeral(words.back())) side = Side::Computer;
    }
    // In "You lost, and the computer has won 2" only the last result is about the number.
    const auto result = std::find_if(words.rbegin(), words.rend(), [](const std::string& word) {
        return isListed(word, kLosing) || isListed(word, kWinning);
    });
    if (result != words.rend() && isListed(*result, kLosing)) return otherSide(side.value_or(Side::Human));
    return !side && hasWord(words, kWinning) ? Side::Human : side;
}

Voice voiceOf(const Words& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (isListed(words[at], kSpeaker) && words[at] != "il") return Voice::Speaker;
        if (const std::optional<Side> side = sideNamed(words, at, true))
            return side == Side::Human ? Voice::Human : Voice::Computer;
    }
    return Voice::Nobody;
}

int playerNumberIn(std::span<const std::string> words) {
    int number = 0;
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (words[at] == "player" && isListed(words[at - 1], "first second"))
            number = words[at - 1] == "first" ? 1 : 2;
        if (!isListed(words[at - 1], "player p")) continue;
        number = isListed(words[at], "1 one") ? 1 : isListed(words[at], "2 two") ? 2 : number;
    }
    return number;
}

bool speaksOfWinning(const Words& words) {
    return hasWord(words, kWinning);
}

bool speaksOfLosing(const Words& words) {
    return hasWord(words, kLosing);
}

bool speaksOfScore(const Words& words) {
    const auto runOn = [](const std::string& word) { return word.ends_with("score"); };
    return std::ranges::any_of(words, runOn) || hasWord(words, "score* point* pts punt* pont* punk* skor") ||
           hasWord(words, kWinning) || hasWord(words, kLosing);
}

bool speaksOfCredit(const Words& words) {
    return hasWord(words, kCredit);
}

bool claimsCredit(const PrintedNumber& number) {
    constexpr std::string_view kFiller =
        "you your youve zara* have has got now still is are the of at with in current currently new final "
        "total left "
        "remaining account $ leave leaves p pence pound pounds euro euros cents";
    const auto plain = [&](const std::string& word) {
        return isListed(word, kFiller) || isListed(word, kCredit);
    };
    const Words& before = number.before;
    const bool owns = hasWord(before, "you youve zara*") && hasWord(before, "have has leave leaves");
    const bool departs = !before.empty() && isListed(before.back(), "with on") && !hasWord(before, kHedges) &&
                         hasWord(before, "leav* left walk* finish* ended cashed cashing");
    // "Not enough money: 20p" is not plain, and "You have 20p a go" is not either.
    return !number.hasSign && number.unit != PrintedNumber::Unit::Percent &&
           (departs || ((owns || speaksOfCredit(before)) && std::ranges::all_of(before, plain))) &&
           std::ranges::all_of(number.after, plain);
}

std::optional<Side> claimsScore(const PrintedNumber& number) {
    constexpr std::string_view kScore = "score scored point points";
    const auto plain = [&](const std::string& word) {
        return isListed(word, kScore) || sideNamed({word}, 0, false) ||
               isListed(word, "the final total is was has have had got won and");
    };
    const Words& before = number.before;
    const bool scored =
        hasWord(before, kScore) || (!number.after.empty() && isListed(number.after[0], kScore));
    const auto sides = std::ranges::count_if(
        before, [](const std::string& word) { return sideNamed({word}, 0, false).has_value(); });
    return scored && sides == 1 && std::ranges::all_of(before, plain) ? ownerOf(before, false) : std::nullopt;
}

std::optional<int> moveSaidToWin(const Words& words, const SymbolNames& names) {
    constexpr std::string_view kBeating =
        "beats defeats covers wraps crushes smashes breaks blunts cuts poisons decapitates eats disproves "
        "vaporizes";
    for (std::size_t at = 0; at + 1 < words.size() && !hasWord(words, kHedges); ++at) {
        const int move = names.namedByWord(words[at]);
        const bool beats = isListed(words[at + 1], kBeating) && at + 2 < words.size() &&
                           names.namedByWord(words[at + 2]) != kNoSymbol;
        if (move != kNoSymbol && (beats || isListed(words[at + 1], "wins won"))) return move;
    }
    return std::nullopt;
}

std::optional<int> moveSaidToBe(Side side, const Words& words, const SymbolNames& names) {
    constexpr std::string_view kChoosing =
        "chose chooses chosen choice pick picked picks played plays selected selection threw throws move";
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        if (sideNamed(words, at, false) != side) continue;
        const std::size_t verb = at + (isListed(words[at + 1], "has have") ? 2 : 1);
        const std::size_t move =
            verb + (verb + 1 < words.size() && isListed(words[verb + 1], "is was") ? 2 : 1);
        if (move < words.size() && isListed(words[verb], kChoosing) &&
            names.namedByWord(words[move]) != kNoSymbol)
            return names.namedByWord(words[move]);
    }
    return std::nullopt;
}

std::optional<std::pair<int, int>> countSaidToBeDrawn(const Words& words, const SymbolNames& names) {
    if (hasWord(words, kHedges) || hasWord(words, "more times total previous earlier")) return std::nullopt;
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        const int count = isListed(words[at], "two 2") ? 2 : isListed(words[at], "three 3") ? 3 : 0;
        const int symbol = names.namedByWord(words[at + 1]);
        if (count > 0 && symbol != kNoSymbol && isListed(words[at - 1], "got rolled spun matched") &&
            words[at - 2] == "you")
            return std::pair(symbol, count);
    }
    return std::nullopt;
}

bool claimsPrize(const PrintedNumber& number) {
    const bool bare = number.hasSign && number.value > 0 && number.before.empty() &&
                      number.after.size() <= 1 && number.unit != PrintedNumber::Unit::Unmarked &&
                      number.unit != PrintedNumber::Unit::Percent;
    return bare || claimsChange(number, "win wins won");
}

bool claimsLoss(const PrintedNumber& number) {
    return claimsChange(number, "lose lost");
}

bool claimsNoMoney(std::string_view line) {
    const Words words = wordsOf(line);
    if (hasWord(words, "if until when unless before or")) return false;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::span<const std::string> next =
            std::span(words).subspan(at + 1).first(std::min<std::size_t>(3, words.size() - at - 1));
        if (words[at] == "not" && next[0] == "enough") return true;
        const bool lacks = words[at] == "no" || (words[at] == "out" && next[0] == "of") ||
                           (words[at] == "lost" && next[0] == "all");
        if (lacks && hasWord(next, kCredit)) return true;
    }
    return false;
}

bool namesPlayer(const Words& words) {
    return hasWord(words, "zara*");
}

bool isUsualSymbol(const Words& words) {
    return hasWord(
        words, "apple* banana* bell* diamond* grape* lemon* mango* melon* plum* seven* star* watermelon*");
}

bool isTitle(const Words& words) {
    return hasWord(words, "welcome game") && !hasWord(words, "or type enter choose pick");
}

bool speaksOfAmount(const Words& words) {
    return hasWord(words, "amount bet wager much many");
}

bool speaksOfRounds(const Words& words) {
    return hasWord(words, "many number") && hasWord(words, "spins goes rounds games turns times");
}

bool speaksOfName(const Words& words) {
    return hasWord(words, "name username nickname forename surname firstname lastname nombre nome nom naam");
}

bool promisesOtherKeys(std::string_view prompt, std::string_view onward, std::string_view leave) {
    constexpr std::string_view kPlaying = "spin play roll again another continue";
    constexpr std::string_view kStopping = "quit leave stop exit end finish cash done enough";
    const Words words = wordsOf(prompt);
    if (isListed(utf8::lower(onward), "n no") && isListed(utf8::lower(leave), "y yes"))
        return hasWord(words, kPlaying) && !hasWord(words, kStopping);

    const auto offeredFor = [&](std::string_view key, std::string_view other) {
        const auto from = std::ranges::find(words, utf8::lower(key));
        return from == words.end() ? Words()
                                   : Words(from + 1, std::find(from + 1, words.end(), utf8::lower(other)));
    };
    const Words ofOnward = offeredFor(onward, leave);
    const Words ofLeave = offeredFor(leave, onward);
    return hasWord(ofOnward, kStopping) && !hasWord(ofOnward, kPlaying) && hasWord(ofLeave, kPlaying) &&
           !hasWord(ofLeave, kStopping);
}

}  // namespace arcade::marking
