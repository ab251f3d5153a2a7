#pragma once

// What words mean. Behaviour cannot tell a win from a loss, since a backwards game would then be read
// backwards, so this is the one place where marking knows any human language. What it cannot read is a doubt.

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "marking/facts/symbol_names.h"

namespace arcade::marking {

// Given wherever a program asks for a name.
inline constexpr std::string_view kPlayerName = "Zara";

enum class Side : std::uint8_t { Human, Computer, Neither };
inline Side otherSide(Side side) {
    return side == Side::Human ? Side::Computer : side == Side::Computer ? Side::Human : side;
}

// Who a line such as "You win!" or "Ganaste" says has won. Neither is a tie.
std::optional<Side> winnerClaimed(std::string_view line, const SymbolNames& names);
// Whose score a label or a variable's name says that a number is. Neither is a count of ties.
std::optional<Side> ownerOf(const Words& words, bool isName);
// Who is named first. Those above take the speaker, "I" or "me", to be the computer.
enum class Voice : std::uint8_t { Nobody, Human, Computer, Speaker };
Voice voiceOf(const Words& words);
// 1 or 2 for the last "Player 1" or "Player 2", or else 0. Those above take the first to be the human.
int playerNumberIn(std::span<const std::string> words);
bool speaksOfWinning(const Words& words);
bool speaksOfLosing(const Words& words);
bool speaksOfScore(const Words& words);

bool speaksOfCredit(const Words& words);
// Whether its sentence says that this is the player's credit, and nothing more.
bool claimsCredit(const PrintedNumber& number);
// Whose total score it says that this is, if it says nothing more. That holds only once a game is over.
std::optional<Side> claimsScore(const PrintedNumber& number);
// The rock of "Rock crushes scissors" and "Rock wins".
std::optional<int> moveSaidToWin(const Words& words, const SymbolNames& names);
// The move that words such as "I chose rock" give to a side.
std::optional<int> moveSaidToBe(Side side, const Words& words, const SymbolNames& names);
// The Bell and the 3 of "You got three Bells".
std::optional<std::pair<int, int>> countSaidToBeDrawn(const Words& words, const SymbolNames& names);
// Whether it says that the player has just won, or lost, this much, and nothing more.
bool claimsPrize(const PrintedNumber& number);
bool claimsLoss(const PrintedNumber& number);
bool claimsNoMoney(std::string_view line);

// Whether it is English for something that is often on a reel.
bool isUsualSymbol(const Words& words);
// Whether it only names the game.
bool isTitle(const Words& words);
bool speaksOfAmount(const Words& words);
bool speaksOfRounds(const Words& words);
// Whether they have kPlayerName, with any ending.
bool namesPlayer(const Words& words);
bool speaksOfName(const Words& words);
// Whether a prompt promises that `leave` plays and `onward` leaves.
bool promisesOtherKeys(std::string_view prompt, std::string_view onward, std::string_view leave);

// Answers that people expect, the most usual first.
inline constexpr std::string_view kOnwardWords = "y yes 1 spin play roll s r p go ok true";
inline constexpr std::string_view kLeavingWords = "n no q quit exit stop 2 leave x e 0 false";

}  // namespace arcade::marking
