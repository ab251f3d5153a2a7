#pragma once

// Puts the prompts and roles that were found together into bindings.

#include <span>
#include <string>
#include <vector>

#include "marking/infer.h"
#include "marking/sessions.h"
#include "marking/tour.h"

namespace arcade::marking {

struct Evidence {
    const Game& game;
    const Tree& tree;
    const SymbolNames& names;
    const Habits& habits;
    const Survey& survey;
    std::span<const Session> sessions;
    std::span<const Correction> corrections;
};

struct Conclusions {
    std::vector<Guess> guesses{Guess{}};
    std::vector<std::string> candidates[kRoleCount];
    bool unsureOfPrompts = false;
};

// `rules` are chooseAnswers', one for each site.
Conclusions conclude(const Evidence& evidence, std::vector<PromptRule> rules);

}  // namespace arcade::marking
