#pragma once

// What a table's keys should offer at one of a program's prompts.

#include <optional>
#include <string>
#include <vector>

#include "marking/task/play/performer.h"

namespace arcade::table {

struct Key {
    std::string label;  // Empty for one that only goes on.
    std::string answer;
};

struct Offer {
    std::vector<Key> keys;               // None if the answer has to be typed.
    std::optional<tasks::Range> number;  // If it wants one, the range to choose from.
};

// `side` is waiting for an answer.
Offer offerAt(const tasks::Performer& program, const tasks::Side& side);

}  // namespace arcade::table
