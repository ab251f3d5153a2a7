#pragma once

// The odds of a table's game for a player with a fixed habit. The player goes only by what is printed.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "table/offer.h"
#include "table/standing.h"
#include "table/table.h"

namespace arcade::table {

struct Habit {
    enum class Way : std::uint8_t { Halve, CountUp, AnyLeft, TowardsMiddle, OneKey };

    std::string name;
    Way way = Way::OneKey;
    std::string key;  // Its label. Any other question gets its first key.
};

struct Chances {
    int games = 0;  // How many were sampled, or 0 if every draw was followed.
    // How many guesses were taken, or else the first player's last score or their right calls.
    std::map<double, double> results;
    double wins[2] = {};
    double unfinished = 0;  // Still going after kMostAnswers answers, or stuck.
    double crashes = 0;
    std::optional<Diagnostic> crash;
    std::string names[2];

    double mean() const;
};

class ChanceFinder {
public:
    static constexpr int kMostAnswers = 150;

    ChanceFinder(Kind kind, std::shared_ptr<const Tree> tree);

    // True once it has finished.
    bool advance(std::int64_t budget);
    float progress() const;

    std::vector<Habit> habits;
    std::vector<Chances> chances;  // By habit, as each is finished.

private:
    struct Position {
        tasks::Side side;
        Standing standing;
        double chance = 1;
        int answers = 0;
        int card = 0;  // The last that was shown.
    };

    void findHabits();
    // To the next draw or the end.
    void playOn(Position& position, const Habit& habit, std::int64_t& budget);
    void run(Position& position, std::int64_t& budget);
    std::string answerFor(const Position& position, const Offer& offer, const Habit& habit);
    double resultOf(const Standing& standing) const;
    void record(const Position& position);
    void followDraws(std::int64_t& budget);
    void sampleGame(std::int64_t& budget);

    const Kind kind_;
    tasks::Performer program_;
    Chances found_;
    bool begun_ = false;
    bool sampling_ = false;
    std::int64_t spent_ = 0;
    std::vector<Position> waiting_;
    std::map<std::string, Position> next_;
    std::map<int, Beat> beats_;  // By line.
    Generator generator_{1};
};

}  // namespace arcade::table
