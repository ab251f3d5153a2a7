#pragma once

#include <vector>

#include "marking/infer.h"
#include "marking/report.h"

namespace arcade::marking {

// A binding in words, with the other choices that the search knows of.
std::vector<Assumption> assumptionsOf(const Game& game, const Binding& binding, const BindingSearch& search);

}  // namespace arcade::marking
