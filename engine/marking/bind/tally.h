#pragma once

// Follows one number through the sample games.

#include "marking/bind/evidence.h"

namespace arcade::marking {

// Some figures taken as one, the latest change counting.
struct Tally {
    // `pence`, if there is one, holds what is left over from the whole pounds of `figures`.
    Tally(const Evidence& evidence, std::set<int> figures, Words places, const Tally* pence = nullptr);

    // Its value, part of the way through a game.
    struct Held {
        double whole;
        double pence = 0;

        double value() const { return whole + pence / 100; }
    };
    // False if the event is about something else.
    bool follow(const Event& event, Held& held) const;

    // Finds the slots that always say it, once `worth` is known.
    void findSlots(const Evidence& evidence);
    // Makes it one of the binding's totals.
    void adoptAs(std::size_t total, Evidence& evidence) const;
    double change(std::size_t game, std::size_t round) const {
        return values[game][round + 1] - values[game][round];
    }

    std::set<int> figures;
    Words places;  // Empty if it is only printed.
    std::set<int> penceFigures;
    Words pencePlaces;
    double worth = 100;
    // By game: its opening value, then its value after each round. NaN before it is set.
    std::vector<std::vector<double>> values;
    double opening;

    bool setAtStart = false;
    bool responds = false;       // The first round's draws make a difference to it.
    bool dependsOnMove = false;  // So does the move.
    bool carries = false;        // It builds up when the same round is played again and again.
    bool counts = false;         // It only rises, whatever happens.
    bool falls = false;
    bool fallsAtFirst = false;  // In a first round, as a record does not.
    bool fallsAgain = false;    // When the same round is played again, as a number on a reel does not.
    bool fallsBelowOpening = false;
    std::set<double> rises;

    std::set<Slot> slots;
    std::vector<const PrintedNumber*> labels;  // A number from each of those.
};

// The words of its variable's name.
Words nameWords(const Tally& tally);
// Every variable and item that holds a number, each name across all its routines, and each pair of names that
// pass a number between them.
std::vector<Tally> keptTallies(const Evidence& evidence);
// The figures of some places, as a correction names them.
Tally tallyOfPlaces(const Evidence& evidence, const Words& places);
// Where one tally holds the pounds and another the pence, puts their sum in place of both.
void joinPence(const Evidence& evidence, std::vector<Tally>& tallies);
// It, and the figures that the same print has in its place in other games, as when a rival's name is drawn.
std::set<int> printedAlike(const Evidence& evidence, int figure);
// A number from each printed figure.
std::map<int, const PrintedNumber*> printedFigures(const Evidence& evidence);

}  // namespace arcade::marking
