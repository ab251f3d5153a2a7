#pragma once

#include "marking/compare/standing.h"

namespace arcade::marking {

// Judges only whether another round can be played: after the last that is covered, or once the rule allows no
// more.
void judgeEnding(const Bench& bench, const Standing& standing, bool ruleGoesOn, std::int64_t& budget);

}  // namespace arcade::marking
