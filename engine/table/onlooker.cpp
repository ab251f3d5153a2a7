#include "table/onlooker.h"

#include <algorithm>
#include <map>
#include <utility>

#include "table/pieces.h"

namespace arcade::table {
namespace {

using marking::Words;
using tasks::Halt;

constexpr std::int64_t kMostTurnSteps = 2'000'000;
// A twin's other value may send it into a loop that never ends.
constexpr std::int64_t kMostTwinSteps = 20'000;
// Enough for each draw of a shuffled pack, twice over.
constexpr std::size_t kMostTwins = 240;
constexpr std::size_t kMostTurnDraws = 20'000;
constexpr std::size_t kMostBeats = 400;
constexpr std::uint64_t kMostSides = 20;

}  // namespace

Onlooker::Onlooker(Kind kind, std::shared_ptr<const Tree> tree)
    : kind_(kind), program_(std::move(tree), {}) {}

Onlooker::Change Onlooker::follow(const Playthrough& playthrough, std::size_t answers) {
    if (!program_.runs()) return Change::None;
    const auto isPast = [&](const auto& forced) { return forced.first < draws_; };
    const auto sameDraws = [&](const Playthrough& one, const Playthrough& other) {
        return std::ranges::all_of(one.forcedDraws, [&](const auto& forced) {
            const auto same = other.forcedDraws.find(forced.first);
            return !isPast(forced) || (same != other.forcedDraws.end() && same->second == forced.second);
        });
    };
    const bool goesOn =
        side_ && played_.seed == playthrough.seed && played_.answers.size() <= answers &&
        std::equal(played_.answers.begin(), played_.answers.end(), playthrough.answers.begin()) &&
        sameDraws(played_, playthrough) && sameDraws(playthrough, played_);
    if (goesOn && played_.answers.size() == answers) return Change::None;
    const bool oneTurn = goesOn ? played_.answers.size() + 1 == answers : answers == 0;
    played_.forcedDraws = playthrough.forcedDraws;
    if (!goesOn) begin(playthrough);
    while (played_.answers.size() < answers) answer(playthrough.answers[played_.answers.size()]);
    return oneTurn ? Change::OneTurn : Change::Jump;
}

void Onlooker::begin(const Playthrough& playthrough) {
    played_.seed = playthrough.seed;
    played_.answers.clear();
    generator_ = Generator(playthrough.seed);
    draws_ = 0;
    twins_.clear();
    before = {};
    side_ = program_.start();
    side_->machine.setFiles(playthrough.files);
    playTurn();
    before.left = before.whole = offer.number.value_or(before.whole);
}

void Onlooker::answer(const std::string& text) {
    played_.answers.push_back(text);
    if (side_->halt != Halt::Asks) return;
    for (const Beat& beat : beats) before.take(beat);
    if (program_.questions[side_->question].asks == tasks::Asks::Name) before.names.push_back(text);
    before.answer(text, offer.number);
    program_.answer(*side_, text);
    for (Twin& twin : twins_) program_.answer(twin.side, text);
    playTurn();
}

void Onlooker::playTurn() {
    Turn turn;
    side_->lines = 0;
    for (std::int64_t budget = 0; side_->halt == Halt::Running && turn.draws.size() < kMostTurnDraws;) {
        program_.run(*side_, kMostTurnSteps, budget);
        turn.lines.insert(turn.lines.end(), program_.heard.begin(), program_.heard.end());
        if (side_->halt == Halt::Draws) draw(turn);
    }
    offer = side_->halt == Halt::Asks ? offerAt(program_, *side_) : Offer{};
    beats.clear();
    for (const int line : turn.lines) beats.push_back(beatOf(program_, line, before.names));
    // The same words may be a prompt at one time and not at another.
    for (Beat& beat : beats) beat.isPrompt &= &beat == &beats.back() && side_->halt == Halt::Asks;

    std::vector<Parting> partings;
    std::vector<Twin> secret;
    for (Twin& twin : twins_) {
        if (playTwin(twin, turn, partings)) secret.push_back(std::move(twin));
    }
    std::erase_if(secret, [&](const Twin& twin) {
        return std::ranges::count(partings, twin.draw, &Parting::draw) > 0;
    });
    twins_ = std::move(secret);
    kind_ == Kind::Dice ? layDice(partings) : layCards(partings);
    if (beats.size() > kMostBeats) beats.erase(beats.begin(), beats.end() - kMostBeats);
}

// As Play draws.
void Onlooker::draw(Turn& turn) {
    const DrawRequest request = side_->machine.drawRequest();
    const auto forced = played_.forcedDraws.find(draws_++);
    const std::uint64_t offset = forced != played_.forcedDraws.end() && forced->second <= request.highest
                                     ? forced->second
                                     : generator_.upTo(request.highest);
    turn.draws.push_back(offset);
    side_->halt = Halt::Running;
    // One other value might happen to have the same effect.
    for (const std::uint64_t share : {2, 3}) {
        if (kind_ == Kind::Range || twins_.size() == kMostTwins || request.highest == 0) break;
        const std::uint64_t step = request.highest / share + 1;
        Twin& twin = twins_.emplace_back(
            Twin{*side_, draws_, {offset, request}, turn.draws.size(), turn.lines.size()});
        twin.side.machine.draw(offset <= request.highest - step ? offset + step
                                                                : offset - (request.highest - step) - 1);
    }
    side_->machine.draw(offset);
}

bool Onlooker::playTwin(Twin& twin, const Turn& turn, std::vector<Parting>& partings) {
    const auto part = [&](const std::string& instead) {
        const Words told = marking::wordsOf(program_.lines[turn.lines[twin.lines]].text);
        const auto word = std::ranges::mismatch(told, marking::wordsOf(instead)).in1 - told.begin();
        partings.push_back({twin.lines, static_cast<std::size_t>(word), twin.draw, twin.drawn});
        return false;
    };
    twin.side.lines = 0;
    for (std::int64_t budget = 0; twin.side.halt == Halt::Running && twin.draws < kMostTurnDraws;) {
        program_.run(twin.side, kMostTwinSteps, budget);
        for (const int line : program_.heard) {
            if (twin.lines == turn.lines.size()) return false;
            if (line != turn.lines[twin.lines]) return part(program_.lines[line].text);
            ++twin.lines;
        }
        if (twin.side.halt != Halt::Draws) break;
        const std::uint64_t offset = twin.draws < turn.draws.size() ? turn.draws[twin.draws] : twin.draws;
        const std::uint64_t highest = twin.side.machine.drawRequest().highest;
        twin.side.machine.draw(offset <= highest ? offset : offset % (highest + 1));
        twin.side.halt = Halt::Running;
        ++twin.draws;
    }
    if (twin.lines < turn.lines.size()) return part("");
    twin.draws = twin.lines = 0;
    return twin.side.halt == Halt::Asks;
}

void Onlooker::layDice(const std::vector<Parting>& partings) {
    std::map<std::uint64_t, Parting> earliest;
    for (const Parting& parting : partings) {
        Parting& known = earliest.try_emplace(parting.draw, parting).first->second;
        if (parting.line < known.line) known = parting;
    }
    for (const auto& [draw, parting] : earliest) {
        Beat& beat = beats[parting.line];
        const auto& [offset, request] = parting.drawn;
        if (request.highest < kMostSides) {
            const int value = static_cast<int>(offset) + 1;
            beat.pieces.push_back({std::to_string(value), value, {}, static_cast<int>(request.highest) + 1});
        } else if (const std::optional<CardInLine> told = cardAt(marking::wordsOf(beat.text), parting.word)) {
            // Only the program can say what it has made of a real number.
            beat.pieces.push_back({told->card.face, told->card.value, {}, std::max(6, told->card.value)});
        }
    }
}

void Onlooker::layCards(const std::vector<Parting>& partings) {
    const auto openingOf = [](const Words& words, std::size_t end) {
        Words opening(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(end));
        std::erase_if(opening, [](const std::string& word) { return word == "a" || word == "an"; });
        return opening;
    };
    std::optional<Piece> top;
    if (!before.throws.empty()) top = before.throws.back().pieces.back();
    for (std::size_t line = 0; line < beats.size(); ++line) {
        const Words words = marking::wordsOf(beats[line].text);
        std::map<std::size_t, Piece> cards;
        for (const Parting& parting : partings) {
            const std::optional<CardInLine> told =
                parting.line == line ? cardAt(words, parting.word) : std::nullopt;
            if (!told) continue;
            cards.emplace(told->word, told->card);
            cardOpenings_.insert(openingOf(words, told->word));
        }
        // Once a pack has been shuffled, no one draw decides a card.
        for (std::size_t word = 1; word < words.size() && cards.empty() && kind_ == Kind::Cards; ++word) {
            const std::optional<CardInLine> told = cardAt(words, word);
            if (told && told->card != top && cardOpenings_.contains(openingOf(words, told->word)))
                cards.emplace(told->word, told->card);
        }
        for (const auto& [word, card] : cards) top = beats[line].pieces.emplace_back(card);
    }
}

}  // namespace arcade::table
