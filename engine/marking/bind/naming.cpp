// Works out which symbol each face stands for, and how the player can tell.

#include <algorithm>

#include "games/roles.h"
#include "marking/bind/carrier.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

bool claimed(const Carrier& carrier, int symbol) {
    return std::ranges::any_of(carrier.naming, [&](const auto& entry) { return entry.second == symbol; });
}

// Offers each face that has no symbol yet to `symbolFor`, which may give one that no other face has.
void nameBy(const Evidence& evidence, Carrier& carrier,
            const std::function<int(int face, const std::string& text)>& symbolFor) {
    for (auto& [face, symbol] : carrier.naming) {
        const int found =
            symbol == kNoSymbol ? symbolFor(face, evidence.notebook.faces.textOf(face)) : kNoSymbol;
        if (found != kNoSymbol && !claimed(carrier, found)) symbol = found;
    }
}

int givenSymbol(const Evidence& evidence, std::string_view text) {
    for (int symbol = 0; symbol < evidence.exercise.names.count(); ++symbol) {
        const std::string* given =
            corrected(evidence.corrections, evidence.exercise.game.symbols[symbol].name);
        if (given && std::ranges::count(trimmedPieces(utf8::lower(*given), ','), utf8::lower(text)) > 0)
            return symbol;
    }
    return kNoSymbol;
}

bool isMove(const Evidence& evidence, const Shown& shown, int symbol) {
    return evidence.exercise.moves > 0 && shown.round->move == symbol;
}

// The symbol that is named more often in the rounds that have the face.
int symbolPrintedWith(const Evidence& evidence, std::span<const Shown> rounds, const Carrier& carrier,
                      int face) {
    // A name that is printed whenever its face comes up gains at least 1. Chance alone gains about a tenth.
    double most = 0.4;
    int found = kNoSymbol;
    for (int symbol = 0; symbol < evidence.exercise.names.count(); ++symbol) {
        double mentions[2] = {};
        double count[2] = {};
        for (std::size_t at = 0; at < rounds.size(); ++at) {
            if (isMove(evidence, rounds[at], symbol)) continue;
            const int has = carrier.rows[at].count(face) > 0 ? 1 : 0;
            // A menu names every move, and only some rounds may lead back to it.
            const int inMenus = evidence.exercise.moves > 0 ? std::ranges::min(rounds[at].mentions) : 0;
            mentions[has] += rounds[at].mentions[symbol] - inMenus;
            ++count[has];
        }
        const double gain =
            count[0] > 0 && count[1] > 0 ? mentions[1] / count[1] - mentions[0] / count[0] : 0;
        if (gain <= most) continue;
        most = gain;
        found = symbol;
    }
    return found;
}

int symbolOfKey(const Evidence& evidence, std::string_view text) {
    for (const Question& question : evidence.binding.questions) {
        for (int move = 0; move < std::ssize(question.moves); ++move) {
            const bool rivals = question.asksRival && text == "draw " + std::to_string(move);
            if (rivals || utf8::lower(question.moves[move]) == utf8::lower(text)) return move;
        }
    }
    return kNoSymbol;
}

// The one move that a face ties with, leaving out those that are other faces'.
int symbolTiedWith(const Evidence& evidence, std::span<const Shown> rounds, const Carrier& carrier,
                   int face) {
    std::set<int> moves;
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        const SampleRound& round = *rounds[at].round;
        if (round.number == 1 && carrier.rows[at].count(face) > 0 &&
            evidence.effects[rounds[at].game][0].winner == Side::Neither &&
            (carrier.naming.at(face) == round.move || !claimed(carrier, round.move)))
            moves.insert(round.move);
    }
    return moves.size() == 1 ? *moves.begin() : kNoSymbol;
}

// A number, an initial or a drawing stands for something. A word or an emoji is itself.
bool isCode(std::string_view text) {
    const Words words = wordsOf(text);
    return words.empty() || isNumeral(words.back()) || text.size() <= 2 || text.find('\n') != text.npos;
}

int timesPrinted(const Shown& shown, const std::string& sign) {
    int times = 0;
    for (const Line* line : shown.lines) {
        // A menu gives every move's key.
        if (line->mentions.size() > 2) continue;
        times += line->text == sign ? 1 : static_cast<int>(std::ranges::count(line->words, sign));
    }
    return times;
}

// Whether some word, picture or line is printed more in every round that has a symbol than in any that lacks
// it.
bool hasSign(const Notebook& notebook, std::span<const Shown* const> with,
             std::span<const Shown* const> without) {
    if (with.empty() || without.empty()) return false;
    const auto isSign = [&](const std::string& sign) {
        int fewest = INT32_MAX;
        for (const Shown* shown : with) {
            if ((fewest = std::min(fewest, timesPrinted(*shown, sign))) == 0) return false;
        }
        return std::ranges::all_of(without,
                                   [&](const Shown* shown) { return timesPrinted(*shown, sign) < fewest; });
    };
    const auto unnamedSign = [&](const std::string& word) {
        return !isNumeral(word) && notebook.exercise.names.namedByWord(word) == kNoSymbol && isSign(word);
    };
    return std::ranges::any_of(with[0]->lines, [&](const Line* line) {
        return (line->numbers.empty() && line->mentions.empty() && isSign(line->text)) ||
               std::ranges::any_of(line->words, unnamedSign);
    });
}

// Drawings may share all their lines, and still differ as wholes.
bool drawsEachMove(std::span<const Shown> rounds, const Carrier& carrier) {
    constexpr std::size_t kFewestLines = 3;
    std::map<std::pair<int, Lines>, Row> drawn;
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        Lines drawing = rounds[at].lines;
        std::erase_if(drawing, [](const Line* line) { return !line->words.empty() || line->text.empty(); });
        if (rounds[at].round->number > 1) continue;
        const Row& earlier =
            drawn.try_emplace({rounds[at].round->move, drawing}, carrier.rows[at]).first->second;
        if (drawing.size() < kFewestLines || earlier != carrier.rows[at]) return false;
    }
    return carrier.naming.size() > 1;
}

}  // namespace

void nameFaces(const Evidence& evidence, std::span<const Shown> rounds, Carrier& carrier) {
    const SymbolNames& names = evidence.exercise.names;
    for (auto& [face, symbol] : carrier.naming) {
        const std::string& text = evidence.notebook.faces.textOf(face);
        symbol = givenSymbol(evidence, text);
        if (symbol == kNoSymbol) symbol = names.named(text);
        carrier.namesItself |= symbol != kNoSymbol;
    }
    std::map<int, int> printed;
    for (const auto& [face, symbol] : carrier.naming) {
        const bool open =
            symbol == kNoSymbol && (isCode(evidence.notebook.faces.textOf(face)) || !carrier.namesItself);
        printed[face] = open ? symbolPrintedWith(evidence, rounds, carrier, face) : kNoSymbol;
    }
    // A wide draw may be cut into ranges, and its move never kept.
    const auto isNamed = [](const auto& entry) { return entry.second != kNoSymbol; };
    if (std::ssize(printed) >= 2 * names.count() && std::ranges::all_of(printed, isNamed))
        carrier.naming = printed;
    // Where two faces are printed alike, the symbol is the one that it ties with.
    nameBy(evidence, carrier, [&](int face, const std::string&) {
        const auto alike = [&](const auto& other) { return other.second == printed[face]; };
        const bool shared = printed[face] != kNoSymbol && std::ranges::count_if(printed, alike) > 1;
        return shared ? symbolTiedWith(evidence, rounds, carrier, face) : kNoSymbol;
    });
    nameBy(evidence, carrier, [&](int face, const std::string&) { return printed[face]; });
    const auto isKey = [&](const auto& entry) {
        return symbolOfKey(evidence, evidence.notebook.faces.textOf(entry.first)) != kNoSymbol;
    };
    if (std::ranges::all_of(carrier.naming, isKey))
        nameBy(evidence, carrier, [&](int, const std::string& text) { return symbolOfKey(evidence, text); });
    // The letters A to D are not short for anything, though Bar and Cherry start with two of them.
    const auto isShort = [&](const auto& entry) {
        return entry.second != kNoSymbol ||
               names.abbreviated(evidence.notebook.faces.textOf(entry.first)) != kNoSymbol;
    };
    if (std::ranges::count_if(carrier.naming, isShort) + (evidence.exercise.moves > 3 ? 2 : 0) >=
        std::ssize(carrier.naming))
        nameBy(evidence, carrier, [&](int, const std::string& text) { return names.abbreviated(text); });
    // A number that is never shown by name can only be the move that it ties with.
    for (int pass = 0;
         pass < evidence.exercise.moves && std::ssize(carrier.naming) == evidence.exercise.moves; ++pass) {
        nameBy(evidence, carrier, [&](int face, const std::string& text) {
            return isCode(text) ? symbolTiedWith(evidence, rounds, carrier, face) : kNoSymbol;
        });
    }
}

void nameTheRest(Evidence& evidence, std::span<const Shown> rounds, Carrier& carrier) {
    const Exercise& exercise = evidence.exercise;
    std::vector<int> open;
    bool declined = false;
    for (int symbol = 0; symbol < exercise.names.count(); ++symbol) {
        const std::string* given = corrected(evidence.corrections, exercise.game.symbols[symbol].name);
        declined |= given && *given == kNoSuchSymbol;
        if (!claimed(carrier, symbol)) open.push_back(symbol);
    }
    Words left;
    for (const auto& [face, symbol] : carrier.naming) {
        if (symbol == kNoSymbol) left.push_back(evidence.notebook.faces.textOf(face));
    }
    std::ranges::sort(left);
    // Words may be the symbols in another language only if none is in ours, and there are as many.
    const auto namedInOurs = [&](const auto& entry) {
        const std::string& text = evidence.notebook.faces.textOf(entry.first);
        return exercise.names.named(text) != kNoSymbol || isUsualSymbol(wordsOf(text));
    };
    const bool translated = left.size() == open.size() && std::ranges::none_of(carrier.naming, namedInOurs) &&
                            std::ranges::none_of(left, isPicture);
    // With none named, a different number of them is another brief, not a code.
    if (left.size() == carrier.naming.size() && left.size() != open.size() && exercise.moves == 0) return;
    // Where every other value is printed by name and ties with its move, a number that does neither is no
    // move.
    const auto fitsOrIsNumber = [&](const auto& entry) {
        const auto [face, symbol] = entry;
        return symbol == symbolPrintedWith(evidence, rounds, carrier, face) &&
               symbol == symbolTiedWith(evidence, rounds, carrier, face) &&
               (symbol != kNoSymbol || isCode(evidence.notebook.faces.textOf(face)));
    };
    if (exercise.moves > 0 && left.size() == 1 && carrier.naming.size() > 2 &&
        std::ranges::all_of(carrier.naming, fitsOrIsNumber))
        return;
    const bool codes =
        std::ranges::all_of(left, isCode) || (exercise.moves > 0 && left.size() == open.size());
    if (left.empty() || left.size() > open.size() || declined || carrier.source.width != exercise.width ||
        !(codes || translated))
        return;

    const auto special = std::ranges::find_if(open, [&](int symbol) { return exercise.singlesOut(symbol); });
    if (open.size() > 1 && (special != open.end() || (!codes && !carrier.namesItself))) {
        const std::string& name = exercise.game.symbols[special == open.end() ? open[0] : *special].name;
        Doubt doubt{"It is not clear which symbol each of your values stands for. Which is " + name + "?"};
        for (const std::string& text : left) doubt.options.push_back({text, {name, text}});
        if (!codes || left.size() < open.size())
            doubt.options.push_back({"None of them", {name, std::string(kNoSuchSymbol)}});
        evidence.doubts.push_back(std::move(doubt));
    }
    // No rule tells the rest apart.
    nameBy(evidence, carrier,
           [&](int, const std::string& text) { return open[std::ranges::find(left, text) - left.begin()]; });
}

std::vector<Sighting> findSightings(const Evidence& evidence, std::span<const Shown> rounds,
                                    const Carrier& carrier) {
    std::vector<Sighting> sightings(evidence.exercise.names.count());
    const bool drawn = evidence.exercise.moves > 0 && drawsEachMove(rounds, carrier);
    for (int symbol = 0; symbol < std::ssize(sightings); ++symbol) {
        std::vector<const Shown*> with;
        std::vector<const Shown*> without;
        std::array<int, 2> usual{INT32_MAX, INT32_MAX};
        std::string code;
        std::optional<bool> stopped;  // Only rounds that end as the first does are compared.
        for (std::size_t at = 0; at < rounds.size(); ++at) {
            const Shown& shown = rounds[at];
            const auto face =
                std::ranges::find(carrier.rows[at], symbol, [&](int one) { return carrier.naming.at(one); });
            const bool has = face != carrier.rows[at].end();
            if (isMove(evidence, shown, symbol)) continue;
            if (has) code = evidence.notebook.faces.textOf(*face);
            int& least = usual[shown.round->stopped ? 0 : 1];
            if (!has) least = std::min(least, shown.mentions[symbol]);
            const bool tie = isMove(evidence, shown, carrier.naming.at(carrier.rows[at].items[0]));
            if (!tie && !stopped) stopped = shown.round->stopped;
            if (!tie && shown.round->stopped == stopped) (has ? with : without).push_back(&shown);
        }
        for (int& least : usual) least = least == INT32_MAX ? 0 : least;
        // A bare number or letter shows a symbol only to someone who has been told what it means.
        const bool known =
            givenSymbol(evidence, code) == symbol || (isCode(code) && symbolOfKey(evidence, code) == symbol);
        const auto sign = [&](const Shown* shown) { return timesPrinted(*shown, code); };
        const bool coded = known && isNumeral(code) && !with.empty() && !without.empty() &&
                           sign(std::ranges::min(without, {}, sign)) < sign(std::ranges::min(with, {}, sign));
        sightings[symbol] = {usual, drawn || coded || hasSign(evidence.notebook, with, without)};
    }
    return sightings;
}

}  // namespace arcade::marking
