// Finds the lines that say how a round went, and the prints that tell nothing.

#include <algorithm>
#include <tuple>

#include "games/roles.h"
#include "marking/bind/evidence.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

std::optional<Side> meaningOf(const Evidence& evidence, const Line& line) {
    for (const auto& [what, side] : {std::pair("win", Side::Human), std::pair("lose", Side::Computer)}) {
        const std::string* given = corrected(evidence.corrections, what);
        if (given && utf8::lower(line.text).find(utf8::lower(*given)) != std::string::npos) return side;
    }
    return evidence.sideMeant(line.winner, line.words);
}

// Where the winners are Player 1 and Player 2, the human is the one who is asked, or is said to have made
// their move.
void findPlayer(Evidence& evidence) {
    const std::vector<Question>& questions = evidence.binding.questions;
    std::set<int> winners;
    bool namesComputer = false;
    std::array<std::set<bool>, 3> madeMove;  // By number.
    for (const SampleGame& game : evidence.games) {
        const SampleRound& round = game.rounds[0];
        if (round.playedBy >= 0)
            madeMove[playerNumberIn(wordsOf(questions[round.playedBy].prompt))].insert(true);
        for (const Line* line : linesOf(evidence.notebook, round.sincePlayed())) {
            if (line->winner) winners.insert(playerNumberIn(line->words));
            namesComputer |= playerNumberIn(line->words) == 0 &&
                             ownerOf(line->words, false) == Side::Computer && !line->winner;
            for (std::size_t at = 0; at < line->words.size() && !line->winner; ++at) {
                const int symbol = evidence.exercise.names.namedByWord(line->words[at]);
                if (symbol != kNoSymbol)
                    madeMove[playerNumberIn(std::span(line->words).first(at))].insert(symbol == round.move);
            }
        }
    }
    if (!winners.contains(1) || !winners.contains(2) || std::ranges::any_of(questions, &Question::asksRival))
        return;
    const bool first = madeMove[1] == std::set{true} || madeMove[2].contains(false);
    const bool second = madeMove[2] == std::set{true} || madeMove[1].contains(false);
    const std::string* given = corrected(evidence.corrections, "player");
    evidence.playerIsSecond = given ? *given == "2" : second && !first;
    // Beside a computer that goes by that name, the human is taken to come first.
    if (!given && first == second && !namesComputer)
        evidence.doubts.push_back({"Which player is the person who types a move?",
                                   {{"Player 1", {"player", "1"}}, {"Player 2", {"player", "2"}}}});
}

// "I" is the player where its results and scores are set against the computer's, and never against "you".
void findSpeaker(Evidence& evidence) {
    std::set<Voice> voices;
    for (const SampleGame& game : evidence.games) {
        for (const Line* line : linesOf(evidence.notebook, game.rounds[0].sincePlayed())) {
            if (line->winner && line->winner != Side::Neither) voices.insert(voiceOf(line->words));
            for (const PrintedNumber& number : line->numbers) voices.insert(voiceOf(number.before));
        }
    }
    evidence.playerSpeaks = voices.contains(Voice::Computer) && !voices.contains(Voice::Human);
}

// A print that picks its words at random has more of them than the first rounds show. Those count as said,
// but are not read.
void addOtherWordings(Evidence& evidence) {
    auto& sayings = evidence.binding.sayings;
    std::set<NodeId> sayers;
    for (const bool first : {true, false}) {
        for (const SampleGame& game : evidence.games) {
            for (const SampleRound& round :
                 first ? std::span(game.rounds).first(1) : std::span(game.rounds).subspan(1)) {
                for (const Event& event : round.sincePlayed()) {
                    if (event.kind != Event::Kind::Printed || event.node < 0 || sayings.empty()) continue;
                    const std::string saying = sayingOf(evidence.notebook.line(event.id));
                    if (first && sayings.contains(saying)) sayers.insert(event.node);
                    if (!first && sayers.contains(event.node)) sayings.try_emplace(saying);
                }
            }
        }
    }
}

// A line that always names the same side, as "You gave up, so I win" does, is not about the scores.
void findClosingWords(Evidence& evidence) {
    std::set<Side> winners;
    std::map<std::string, std::size_t> times;
    std::size_t partings = 0;
    for (const SampleGame& game : evidence.games) {
        partings += game.parting.empty() ? 0 : 1;
        for (const Line* line : linesOf(evidence.notebook, game.parting)) {
            if (!line->winner || !line->numbers.empty() || evidence.binding.sayings.contains(sayingOf(*line)))
                continue;
            winners.insert(*line->winner);
            ++times[sayingOf(*line)];
        }
    }
    for (const auto& [saying, count] : times) {
        if (winners.size() > 1 && count < partings) evidence.binding.closingWords.insert(saying);
    }
}

}  // namespace

// Only first rounds are read, since a later one may also say who has won a match.
void findSayings(Evidence& evidence) {
    struct Seen {
        std::set<const SampleGame*> games;
        std::optional<Side> winner;
        bool hasNumbers = false;
        bool namesMove = false;  // As the winner.
        bool namesSide = false;  // A bare "Winner" may be a heading.
    };
    findPlayer(evidence);
    findSpeaker(evidence);
    std::map<std::string, Seen> seen;
    std::size_t rounds = 0;
    const bool anyDrew = std::ranges::any_of(evidence.games, &SampleGame::drew);
    for (const SampleGame& game : evidence.games) {
        const bool refused = anyDrew && !game.drew();
        if (evidence.exercise.money || !game.rounds[0].played || game.rounds[0].crashed || refused) continue;
        ++rounds;
        for (const Line* line : linesOf(evidence.notebook, game.rounds[0].sincePlayed())) {
            // To turn a move away is not to say who has won.
            if (!line->winner && hasWord(line->words, "invalid valid")) continue;
            Seen& one = seen[sayingOf(*line)];
            one.games.insert(&game);
            one.hasNumbers = !line->numbers.empty();
            one.namesSide = line->words.size() > 1;
            one.namesMove = line->mentions.size() == 1 && moveSaidToWin(line->words, evidence.exercise.names);
            if (!one.winner) one.winner = meaningOf(evidence, *line);
        }
    }
    std::set<const SampleGame*> told;
    bool anyNamesWinner = false;
    for (const auto& [saying, one] : seen) {
        if (one.games.size() == rounds) continue;
        told.insert(one.games.begin(), one.games.end());
        anyNamesWinner |= one.winner.has_value();
    }
    std::set<const SampleGame*> ties;
    for (const auto& [saying, one] : seen) {
        if (one.winner == Side::Neither && one.games.size() < rounds)
            ties.insert(one.games.begin(), one.games.end());
    }
    for (const auto& [saying, one] : seen) {
        // What comes with a tie too, as "I pick S" does, cannot be saying who has won.
        if (!one.winner && std::ranges::find_first_of(one.games, ties) != one.games.end()) continue;
        // A line that every round prints is a heading or a prompt, unless it is all that some round says.
        const bool standsAlone = !anyNamesWinner || (told.size() < rounds && one.namesSide);
        if (one.games.size() < rounds || ((one.winner || one.namesMove) && !one.hasNumbers && standsAlone))
            evidence.binding.sayings[saying] = one.winner;
    }
    addOtherWordings(evidence);
    findClosingWords(evidence);

    for (const SampleGame& game : evidence.games) {
        std::vector<Effect>& effects = evidence.effects.emplace_back();
        for (const SampleRound& round : game.rounds) {
            Effect& effect = effects.emplace_back();
            for (const Line* line : linesOf(evidence.notebook, round.sincePlayed())) {
                if (evidence.binding.sayings.empty()) break;
                const auto saying = evidence.binding.sayings.find(sayingOf(*line));
                if (!effect.winner && saying != evidence.binding.sayings.end())
                    effect.winner = saying->second;
            }
        }
    }
}

// With no score and no winner that can be read, only the author knows what a line means.
void doubtSayings(Evidence& evidence) {
    FactBinding& binding = evidence.binding;
    const auto namesWinner = [](const auto& saying) {
        return saying.second && saying.second != Side::Neither;
    };
    if (std::ranges::any_of(binding.totals, &TotalSource::found) ||
        std::ranges::any_of(binding.sayings, namesWinner))
        return;

    // The best to ask about is printed after any move, but never on a tie.
    std::map<std::string, std::pair<std::set<int>, const Line*>> movesAfter;
    std::set<std::string> unfit;
    std::set<std::tuple<const Line*, int, int>> meetings;
    for (std::size_t game = 0; game < evidence.symbols.size(); ++game) {
        const SampleRound& round = evidence.games[game].rounds[0];
        const Row& symbols = evidence.symbols[game][0];
        for (const Line* line : linesOf(evidence.notebook, round.sincePlayed())) {
            const std::string saying = sayingOf(*line);
            if (symbols.size == 0 || !binding.sayings.contains(saying) || line->words.empty()) continue;
            if (moveSaidToWin(line->words, evidence.exercise.names)) return;
            meetings.emplace(line, round.move, symbols.items[0]);
            if (meetings.contains({line, symbols.items[0], round.move})) unfit.insert(saying);
            // What is printed whoever had which move does not say who has won.
            if (symbols.items[0] != round.move && meetings.contains({line, symbols.items[0], round.move}))
                binding.sayings.erase(saying);
            movesAfter.try_emplace(saying, std::set<int>(), line).first->second.first.insert(round.move);
        }
    }
    std::erase_if(movesAfter, [&](const auto& entry) { return unfit.contains(entry.first); });
    if (movesAfter.empty()) return;
    const auto breadth = [](const auto& entry) { return entry.second.first.size(); };
    const std::string& text = std::ranges::max_element(movesAfter, {}, breadth)->second.second->text;
    evidence.doubts.push_back({"When your program prints " + quoted(text) + ", who has won the round?",
                               {{"The player", {"win", text}}, {"The computer", {"lose", text}}}});
}

void findIdlePrints(Evidence& evidence) {
    FactBinding& binding = evidence.binding;
    std::set<std::pair<NodeId, int>> printed;
    const auto note = [&](std::span<const Event> events) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Printed && event.node >= 0) printed.emplace(event.node, event.id);
        }
    };
    for (const SampleGame& game : evidence.games) {
        for (const SampleRound& round : game.rounds) note(round.events);
        note(game.parting);
    }
    for (const auto& [node, id] : printed) binding.idlePrints.insert(node);
    for (const auto& [node, id] : printed) {
        const Line& line = evidence.notebook.line(id);
        const auto hasSlot = [&](const TotalSource& total) {
            const auto next = total.slots.lower_bound({line.shape, 0});
            return next != total.slots.end() && next->first == line.shape;
        };
        const bool claims = evidence.exercise.money &&
                            (std::ranges::any_of(line.numbers, claimsCredit) || claimsNoMoney(line.text));
        if (claims || std::ranges::any_of(binding.totals, hasSlot) ||
            binding.sayings.contains(sayingOf(line)) || binding.closingWords.contains(sayingOf(line)))
            binding.idlePrints.erase(node);
    }
}

}  // namespace arcade::marking
