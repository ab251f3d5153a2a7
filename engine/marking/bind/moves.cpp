#include "marking/bind/moves.h"

#include <algorithm>

#include "games/roles.h"
#include "language/whole_tree.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

// Turns "(r)ock" and "spoc[k]" into "r rock" and "k spock".
std::string withKeysSpeltOut(std::string text, const SymbolNames& names) {
    const auto isLetter = [&](std::size_t at) {
        return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
    };
    for (std::size_t open = 0; (open = text.find_first_of("([", open)) != std::string::npos; ++open) {
        const std::size_t close = text.find_first_of(")]", open);
        if (close == std::string::npos || close - open > 3 || !isLetter(open + 1)) continue;
        if (!isLetter(close + 1) && !isLetter(open - 1)) continue;
        const std::string key = text.substr(open + 1, close - open - 1);
        std::size_t start = open;
        while (isLetter(start - 1)) --start;
        // In "rock(r)" and "scissor(c)" the key follows a whole name.
        const bool whole =
            text[start] == key[0] || names.speltBy(text.substr(start, open - start)) != kNoSymbol;
        if (!isLetter(close + 1) && whole) continue;
        text.erase(close, 1).erase(open, 1);
        text.insert(start, key + " ");
    }
    return text;
}

std::ptrdiff_t countGiven(const Words& keys) {
    return std::ssize(keys) - std::ranges::count(keys, "");
}

Words namesOf(const Exercise& exercise) {
    Words names;
    for (const Symbol& symbol : exercise.game.symbols) names.push_back(symbol.name);
    return names;
}

// The ways in which one question might take its moves. Each is a key for every symbol.
class Keyboards {
public:
    Keyboards(const Exercise& exercise, const Site& site) : exercise_(exercise), site_(site) {}

    // The one that the program takes most keys of, with what it offers first. Empty if it takes none.
    Words likeliest(std::span<const Words> elsewhere) const {
        Words best;
        std::ptrdiff_t mostTaken = 0;
        const auto consider = [&](const Words& keys, bool named) {
            const std::ptrdiff_t taken = countTaken(keys);
            if (countGiven(keys) < exercise_.moves ||
                std::pair(taken, countWays(keys)) <= std::pair(mostTaken, countWays(best)))
                return;
            // A menu of other things may happen to use the same letters or numbers.
            if (!named && (taken < 2 || countPlayed(keys) < taken)) return;
            best = keys;
            mostTaken = taken;
        };
        for (const Words& keys : inEachCase(readMenu(site_.question.prompt, exercise_.names)))
            consider(keys, true);
        for (const Words& keys : elsewhere) consider(keys, false);
        const Words menu = readMenu(site_.history, exercise_.names);
        const bool justOffered =
            std::ranges::all_of(menu, [&](const std::string& key) { return site_.offers(key); });
        for (const Words& keys : inEachCase(menu)) consider(keys, justOffered);
        for (const Words& keys : inEachCase(namesOf(exercise_))) consider(asTheProgramSpells(keys), true);
        // A key that is offered but not understood is the program's slip, and no reason to look for other
        // keys.
        if (mostTaken + 1 >= exercise_.moves) return best;
        consider(echoed(), false);
        for (const Words& keys : inEachCase(initials())) consider(keys, false);
        return best;
    }

    std::ptrdiff_t countPlayed(const Words& keys) const {
        return std::ranges::count_if(keys, [&](const std::string& key) { return plays(key); });
    }

    // As many answers as there are moves that each play differently, in the order that the program has them.
    Words nameless(const Tree& tree) const {
        std::vector<Words> lists(2);
        for (int move = 0; move < exercise_.moves; ++move) {
            lists[0].push_back(std::to_string(move + 1));
            lists[1].push_back(std::to_string(move));
        }
        forEachExprIn(tree, [&](const Expr& expr) {
            if (!isListOrTuple(expr) || std::ssize(expr.operands) != exercise_.moves) return;
            Words& list = *lists.emplace(lists.end() - 2);
            for (const Expr& item : expr.operands) list.push_back(item.text);
        });
        Words& anyTaken = lists.emplace_back();
        for (const Reply& reply : site_.replies) {
            if (plays(reply.answers[0])) anyTaken.push_back(reply.answers[0]);
        }
        const auto fits = [&](const Words& keys) {
            return std::ssize(keys) == exercise_.moves && countPlayed(keys) == exercise_.moves &&
                   countWays(keys) == exercise_.moves;
        };
        const auto found = std::ranges::find_if(lists, fits);
        return found == lists.end() ? Words() : *found;
    }

    // What the question offers, where it goes on to a round whatever is typed, and then ignores it or
    // crashes.
    Words offeredInVain() const {
        const Words prompt = wordsOf(site_.question.prompt);
        Words numbers;
        std::ranges::copy_if(prompt, std::back_inserter(numbers), isNumeral);
        const std::vector<int> mentions = exercise_.names.mentions(prompt);
        const bool named = std::ssize(std::set(mentions.begin(), mentions.end())) == exercise_.moves;
        Words keys = readMenu(site_.question.prompt, exercise_.names);
        if (keys.empty()) keys = named ? inEachCase(namesOf(exercise_))[0] : numbers;
        const auto goesOn = [&](const std::string& key) {
            const Reply* reply = site_.replyTo(key);
            return reply != nullptr && reply->draws > 0 && (reply->plays || reply->next.empty());
        };
        return std::ssize(keys) == exercise_.moves && std::ranges::all_of(keys, goesOn) ? keys : Words();
    }

    // A key in another letter case, where the program turns nonsense away but not this.
    std::vector<std::pair<int, std::string>> otherSpellings(const Words& keys) const {
        std::vector<std::pair<int, std::string>> found;
        const Reply& nonsense = *site_.replyTo(kNonsense);
        if (nonsense.tallied || (nonsense.plays && !nonsense.fails)) return found;
        for (const Words& others : inEachCase(keys)) {
            for (int move = 0; move < exercise_.moves; ++move) {
                const bool differs =
                    takes(others[move]) && takes(keys[move]) &&
                    site_.trials.at(others[move]).signature != site_.trials.at(keys[move]).signature;
                if (differs) found.emplace_back(move, others[move]);
            }
        }
        return found;
    }

private:
    bool takes(std::string_view key) const {
        const auto trial = site_.trials.find(key);
        const Trial& nonsense = site_.trials.find(kNonsense)->second;
        // Every number gets past an `int` that nonsense does not.
        const Trial& unlikely = site_.trials.find(isNumeral(key) ? "99" : kNonsense)->second;
        return trial != site_.trials.end() && trial->second.signature != nonsense.signature &&
               trial->second.signature != unlikely.signature;
    }

    bool plays(const std::string& key) const { return takes(key) && site_.trials.at(key).responds; }
    std::ptrdiff_t countTaken(const Words& keys) const {
        return std::ranges::count_if(keys, [&](const std::string& key) { return takes(key); });
    }

    // A program that reads one letter takes any letter, but treats only its own keys differently.
    std::ptrdiff_t countWays(const Words& keys) const {
        std::set<std::uint64_t> ways;
        for (const std::string& key : keys) {
            if (takes(key)) ways.insert(site_.trials.at(key).signature);
        }
        return std::ssize(ways);
    }

    static std::vector<Words> inEachCase(const Words& keys) {
        std::vector<Words> cases(4, keys);
        for (std::size_t at = 0; at < keys.size(); ++at) {
            cases[0][at] = utf8::lower(keys[at]);
            cases[2][at] = titled(keys[at]);
            cases[3][at] = utf8::upper(keys[at]);
        }
        return cases;
    }

    Words initials() const {
        Words keys = namesOf(exercise_);
        for (std::string& key : keys) key.resize(utf8::offsetOf(key, 1));
        for (int move = 0; move < exercise_.moves; ++move) {
            if (exercise_.names.abbreviated(keys[move]) != move) return {};
        }
        return keys;
    }

    // A name that is not taken gives way to one that is, such as "scissor" or "sasso", unless it is the only
    // one that the player is offered.
    Words asTheProgramSpells(Words keys) const {
        Words offer = wordsOf(site_.question.prompt);
        if (exercise_.names.mentions(offer).empty()) {
            for (const std::string& line : trimmedPieces(site_.history, '\n')) {
                const Words words = wordsOf(line);
                if (!isTitle(words)) offer.insert(offer.end(), words.begin(), words.end());
            }
        }
        const auto offered = [&](const std::string& key) {
            return std::ranges::count(offer, utf8::lower(key)) > 0;
        };
        for (int move = 0; move < exercise_.moves; ++move) {
            for (const auto& [answer, trial] : site_.trials) {
                if (takes(keys[move]) || !takes(answer) || exercise_.names.named(answer) != move) continue;
                if (offered(answer) || !offered(keys[move])) keys[move] = answer;
            }
        }
        // So does one that is spelt past knowing, if all the others are known.
        const auto missing =
            std::ranges::find_if_not(keys, [&](const std::string& key) { return takes(key); });
        if (countTaken(keys) + 1 != exercise_.moves || offered(*missing)) return keys;
        for (const auto& [answer, trial] : site_.trials) {
            Words mended = keys;
            mended[missing - keys.begin()] = answer;
            if (offered(answer) && plays(answer) && countWays(mended) == exercise_.moves &&
                !isListed(utf8::lower(answer), kLeavingWords))
                return mended;
        }
        return keys;
    }

    // The keys that make the program print a symbol's name, whatever the luck.
    Words echoed() const {
        Words keys(exercise_.moves);
        for (const auto& [answer, trial] : site_.trials) {
            const auto most = std::ranges::max_element(trial.mentions);
            if (!takes(answer) || *most == 0 || std::ranges::count(trial.mentions, *most) > 1) continue;
            std::string& key = keys[most - trial.mentions.begin()];
            if (key.empty() || (site_.offers(answer) && !site_.offers(key))) key = answer;
        }
        return keys;
    }

    const Exercise& exercise_;
    const Site& site_;
};

// Puts nameless keys in the order that the corrections give, and asks about the first that is still open.
std::optional<Doubt> orderKeys(const Exercise& exercise, std::span<const Correction> corrections,
                               Words& keys) {
    std::vector<int> open;
    for (int move = 0; move < exercise.moves; ++move) {
        const std::string* given = corrected(corrections, exercise.game.symbols[move].name);
        const auto key = given ? std::ranges::find(keys, *given) : keys.end();
        key == keys.end() ? open.push_back(move) : std::swap(*key, keys[move]);
    }
    if (open.size() < 2) return std::nullopt;
    const Words names = namesOf(exercise);
    if (exercise.moves > 3) {
        Doubt doubt{"What do you type to play " + names[open[0]] + "?"};
        for (const int move : open) doubt.options.push_back({keys[move], {names[open[0]], keys[move]}});
        return doubt;
    }
    Doubt doubt{"What do you type to play " + joined(names) + ", in that order?"};
    Words order = keys;
    do {
        doubt.options.push_back({joined(order), {"moves", joined(order, ",")}});
        std::ranges::next_permutation(order);
    } while (order != keys);
    return doubt;
}

}  // namespace

Words readMenu(std::string_view text, const SymbolNames& names) {
    constexpr std::size_t kMostWordsApart = 4;
    const Words words = wordsOf(withKeysSpeltOut(utf8::lower(text), names));
    std::vector<std::pair<std::size_t, int>> items;  // Keys and names, each with its place and its symbol.
    for (std::size_t place = 0; place < words.size(); ++place) {
        const std::string& word = words[place];
        const int symbol = names.namedByWord(word);
        const bool article = isListed(word, "a i") && !items.empty() && items.back().second == kNoSymbol;
        const bool isKey =
            isNumeral(word) || (word.size() == 1 && !article) ||
            (word.size() == 2 && (names.abbreviated(word) != kNoSymbol ||
                                  (place + 1 < words.size() && words[place + 1].starts_with(word) &&
                                   names.namedByWord(words[place + 1]) != kNoSymbol)));
        if (symbol != kNoSymbol || isKey) items.emplace_back(place, symbol);
    }
    // Keys stand before their names or after them. Read the wrong way, a menu leaves a symbol out.
    for (const bool keyFirst : {true, false}) {
        std::vector<std::pair<std::string, int>> pairs;
        for (std::size_t at = 1; at < items.size(); ++at) {
            const auto [key, keySymbol] = items[keyFirst ? at - 1 : at];
            const int symbol = items[keyFirst ? at : at - 1].second;
            const int initialOf = names.abbreviated(words[key]);
            if (keySymbol == kNoSymbol && symbol != kNoSymbol &&
                items[at].first - items[at - 1].first <= kMostWordsApart &&
                (initialOf == kNoSymbol || initialOf == symbol ||
                 words[items[keyFirst ? at : at - 1].first].starts_with(words[key]))) {
                pairs.emplace_back(words[key], symbol);
            }
        }
        // The last is nearest to the question. An earlier one may be a numbered list of the rules.
        for (auto first = std::ssize(pairs) - names.count(); first >= 0; --first) {
            Words keys(names.count());
            for (const auto& [key, symbol] : std::span(pairs).subspan(first, keys.size())) {
                if (std::ranges::count(keys, key) == 0) keys[symbol] = key;
            }
            // The "a" of "play a game" is no key beside a 1 and a 2.
            const auto numbers = std::ranges::count_if(keys, isNumeral);
            if (countGiven(keys) == names.count() && (numbers == 0 || numbers == names.count())) return keys;
        }
    }
    return {};
}

std::optional<Doubt> findMoves(const Notebook& notebook, std::span<const Site> sites,
                               std::span<const Correction> corrections, std::vector<Question>& questions) {
    const Exercise& exercise = notebook.exercise;
    const std::string* given = corrected(corrections, "moves");
    std::vector<Words> found;
    for (std::size_t at = 0; at < sites.size(); ++at) {
        const Keyboards keyboards(exercise, sites[at]);
        Words keys = given ? trimmedPieces(*given, ',') : keyboards.likeliest(found);
        if (keys.empty() || (given && keyboards.countPlayed(keys) < 2)) continue;
        questions[at].otherSpellings = keyboards.otherSpellings(keys);
        questions[at].moves = found.emplace_back(std::move(keys));
    }
    std::optional<Doubt> doubt;
    bool nameless = false;
    for (std::size_t at = 0; at < sites.size() && found.empty(); ++at) {
        questions[at].moves = Keyboards(exercise, sites[at]).nameless(*notebook.tree);
        if (questions[at].moves.empty()) continue;
        nameless = true;
        doubt = orderKeys(exercise, corrections, questions[at].moves);
    }
    for (std::size_t at = 0; at < sites.size() && found.empty() && !nameless; ++at)
        questions[at].moves = Keyboards(exercise, sites[at]).offeredInVain();
    return doubt;
}

}  // namespace arcade::marking
