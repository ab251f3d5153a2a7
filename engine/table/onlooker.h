#pragma once

// Follows a game, a turn at a time, and finds what each line puts on the table.
//
// A draw is a secret until the player is told something that depends on it. To find that line, each draw is
// also played with other values, in copies of the program: the first line that such a twin prints
// differently is where the draw is shown. So a card that is dealt early is never given away.

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "games/playthrough.h"
#include "table/offer.h"
#include "table/standing.h"
#include "table/table.h"

namespace arcade::table {

class Onlooker {
public:
    enum class Change : std::uint8_t { None, OneTurn, Jump };

    Onlooker(Kind kind, std::shared_ptr<const Tree> tree);

    // Comes to where the game stands once the program has dealt with its first `answers` answers.
    Change follow(const Playthrough& playthrough, std::size_t answers);
    // So that the next game is followed from its start, even if it goes as this one did.
    void forget() {
        side_.reset();
        beats.clear();
        offer = {};
    }

    Standing before;          // As the latest turn began.
    std::vector<Beat> beats;  // That turn.
    Offer offer;

private:
    struct Drawn {
        std::uint64_t offset;
        DrawRequest request;
    };
    struct Twin {
        tasks::Side side;
        std::uint64_t draw;  // Which of the game's it made otherwise.
        Drawn drawn;         // As it really fell.
        // How far into the turn it is.
        std::size_t draws = 0;
        std::size_t lines = 0;
    };
    struct Turn {
        std::vector<std::uint64_t> draws;
        std::vector<int> lines;
    };
    // Where a twin first differs.
    struct Parting {
        std::size_t line;
        std::size_t word;
        std::uint64_t draw;
        Drawn drawn;
    };

    void begin(const Playthrough& playthrough);
    void answer(const std::string& text);
    void playTurn();
    void draw(Turn& turn);
    // False once it is of no more use.
    bool playTwin(Twin& twin, const Turn& turn, std::vector<Parting>& partings);
    void layDice(const std::vector<Parting>& partings);
    void layCards(const std::vector<Parting>& partings);

    const Kind kind_;
    tasks::Performer program_;
    std::optional<tasks::Side> side_;
    Playthrough played_;
    Generator generator_;
    std::uint64_t draws_ = 0;
    std::vector<Twin> twins_;
    std::set<marking::Words> cardOpenings_;  // The words that have led up to a card.
};

}  // namespace arcade::table
