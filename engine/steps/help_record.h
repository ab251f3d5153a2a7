#pragma once

// The help that a student has asked for.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "steps/guide.h"

namespace arcade::steps {

// In the order in which they are offered.
enum class Help : std::uint8_t { None, Watch, Line, Idea, Cards };

// The furthest stage of each step, by its id.
using HelpTaken = std::map<std::string, Help, std::less<>>;

// A version, then each step: "1 pair=3 stake=1". What cannot be read is passed over.
std::string writeHelpTaken(const HelpTaken& taken);
HelpTaken readHelpTaken(std::string_view note);

// For the teacher: "Spot a pair: the idea". Empty if there was none.
std::vector<std::string> describeHelpTaken(const HelpTaken& taken, const Guide& guide);

}  // namespace arcade::steps
