#pragma once

// What a trial makes of a program.

#include <optional>
#include <string>

#include "steps/go.h"

namespace arcade::steps {

// Neither, if the trial cannot tell.
struct Finding {
    bool passed = false;
    std::optional<Fault> fault;
    Outcome outcome;         // That of the go in `fault`, as far as it is known.
    int drawLine = 0;        // Where that go made its first draw.
    bool blames = false;     // The fault's line is surely the one to change.
    std::string advice;      // For this very fault, so of more use than the step's idea.
    bool elsewhere = false;  // It is not in the step's own lines, so writing those again would not help.
    // The step's rules may be met, but only a pass of the whole check sets this fault aside.
    bool firm = false;
};

Finding failure(const Tester& tester, const Go& go, std::string sentence);
// Nothing, unless the go crashed or never came to an end. `always` if every other way does too.
std::optional<Finding> mishapIn(const Tester& tester, const Go& go, bool always = false);

}  // namespace arcade::steps
