#pragma once

// Chooses what to answer at each question, from what the answers do.

#include <optional>

#include "marking/bind/survey.h"
#include "marking/correction.h"

namespace arcade::marking {

struct Script {
    std::vector<Question> questions;  // By site.
    bool opensWithRound = false;
    bool drawsOnce = false;
    bool playsByItself = false;
    std::optional<Doubt> doubt;
    // A choice of ways to play, such as a difficulty. It matters only if the chances prove wrong.
    std::optional<Doubt> mode;
    // By site: other answers that also lead to a round, and may give a longer game.
    std::vector<Words> alternatives;
};

Script chooseAnswers(const Notebook& notebook, const Survey& survey, std::span<const Correction> corrections);
// The last of each question's ways to go on, where it offers several, as it might opponents.
Words otherWaysIn(const Survey& survey);
// The shortest way from the start through each question that takes an amount.
std::vector<PayingIn> waysToPayIn(const Survey& survey);

}  // namespace arcade::marking
