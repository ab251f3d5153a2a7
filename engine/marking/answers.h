#pragma once

// Chooses, from a survey, the answers that play and leave at each prompt.

#include <span>
#include <vector>

#include "games/game.h"
#include "marking/infer.h"
#include "marking/survey.h"

namespace arcade::marking {

bool choosesMoves(const Game& game);
// The value of the last correction about `what`, or null.
const std::string* corrected(std::span<const Correction> corrections, std::string_view what);

// One rule for each site. Those that ask for neither a move nor a name are all given as pauses, since only
// playing shows which of them start rounds.
std::vector<PromptRule> chooseAnswers(const Game& game, const SymbolNames& names, const Survey& survey,
                                      std::span<const Correction> corrections);

// Whether `retry` is where `first` asks again after an answer that it does not take.
bool asksAgain(const Survey& survey, std::span<const PromptRule> rules, int first, int retry);

// Rules for the sites, as few as will tell them apart.
std::vector<PromptRule> recognisable(std::span<const Site> sites, std::span<const PromptRule> rules);

}  // namespace arcade::marking
